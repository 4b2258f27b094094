#include "app/modes/Modes.h"

#include "app/modes/Expedition.h"
#include "app/modes/OwnLevel.h"
#include "app/modes/Solo.h"
#include "app/modes/Versus.h"

/// `ROW(Solo)` names `modeTypeSolo`, which is defined in the mode's own file. Tiles are shown in this order.
// clang-format off
#define SNAKE_MODES(ROW) \
    ROW(Solo) ROW(Expedition) ROW(DailyChallenge) ROW(Adventure) ROW(BuiltInPuzzle) ROW(Versus) ROW(TimeTrial) \
    ROW(OwnLevel) ROW(Epilogue) ROW(Race) ROW(TakeOver) ROW(LevelTrial)
// clang-format on

#define SNAKE_DECLARE_MODE(name) extern const ModeType modeType##name;
#define SNAKE_MODE_ROW(name) modeType##name,
SNAKE_MODES(SNAKE_DECLARE_MODE)

std::span<const ModeType> modeTypes()
{
    static const std::array table{SNAKE_MODES(SNAKE_MODE_ROW)};
    return table;
}

std::vector<Link> createLinks(const Mode &current, ModeHost &host)
{
    constexpr std::size_t maxLinkCount = 3;
    std::vector<Link> links;
    for (const ModeType &type : modeTypes()) {
        if (!type.isLinked || QLatin1String(type.key) == QLatin1String(current.type().key)
            || links.size() == maxLinkCount)
            continue;
        const ModeEntry entry = type.createEntry(host);
        links.push_back({entry.tile, [&host, target = entry.target] {
                             if (const auto *mode = std::get_if<SharedMode>(&target))
                                 host.start(*mode);
                             else
                                 host.trigger(std::get<Command>(target));
                         }});
    }
    return links;
}

QJsonObject saveMode(const Mode &mode)
{
    QJsonObject saved = mode.save();
    saved["key"] = mode.type().key;
    return saved;
}

SharedMode restoreMode(ModeHost &host, const QJsonObject &saved)
{
    const ModeType *row = rowWithKey(modeTypes(), saved["key"].toString());
    try {
        SharedMode mode = row ? row->restore(host, saved) : nullptr;
        return mode && isPlayable(mode->category()) ? mode : nullptr;
    } catch (const Refusal &) {
        return {};
    }
}

SharedMode modeFor(ModeHost &host, const Game &game, const QJsonObject &saved)
{
    const Category &category = game.category();
    if (SharedMode mode = restoreMode(host, saved); mode && mode->category().snakes == category.snakes)
        return mode;
    if (category.isRun())
        return Expedition::create(host, category);
    if (category.rules.objectiveId != ObjectiveId::Score && !category.rules.objective().needsSeveralSnakes)
        return std::make_shared<OwnLevel>(host, Challenge::of(category));
    if (category.snakes == 1)
        return Solo::usual(host);
    std::vector<Player> players = category.players;
    players.resize(category.snakes, Player::Wary);
    players.front() = Player::Person;
    return std::make_shared<Versus>(
        host,
        Versus::Config{.lineUp = Versus::plainLineUp(players), .objectiveId = category.rules.objectiveId},
        category.level, category.rules.wrap);
}
