#include "app/modes/Expedition.h"

#include "app/records/RunProgress.h"
#include "model/base/Tr.h"
#include "model/expedition/Edition.h"
#include "model/formats/CategoryFormat.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"
#include "view/board/RunPictures.h"

SharedMode Expedition::restore(ModeHost &host, const QJsonObject &saved)
{
    Config config{saved["rank"].toInt(1), saved["starter"].toInt(), saved["daily"].toBool()};
    if (saved.contains("seed"))
        config.seed = seedFromJson(saved);
    if (saved.contains("tickMs"))
        config.tickMs = std::clamp(saved["tickMs"].toInt(), tickRule.min, tickRule.max);
    return std::make_shared<Expedition>(host, config);
}

SharedMode Expedition::create(ModeHost &host, const Category &category)
{
    const Rules &rules = category.rules;
    return std::make_shared<Expedition>(
        host, Config{rules.rank, rules.starter, category.day.isValid(), category.seed,
                     category.seed ? std::optional(rules.tickMs) : std::nullopt});
}

QJsonObject Expedition::save() const
{
    QJsonObject saved{{"rank", m_config.rank}, {"starter", m_config.starter}, {"daily", m_config.isDaily}};
    if (m_config.seed)
        saved["seed"] = qint64{*m_config.seed};
    if (m_config.tickMs)
        saved["tickMs"] = *m_config.tickMs;
    return saved;
}

Category Expedition::baseCategory() const
{
    if (m_config.isDaily)
        return makeDailyRun(host().today()).category;
    const Category category = makeRunCategory(m_config.tickMs.value_or(host().settings().tickMs()),
                                              m_config.rank, m_config.starter);
    return m_config.seed ? category.racedOn(*m_config.seed) : category;
}

ModeInfo Expedition::info() const
{
    const QString reason =
        Tr::tr("An expedition has its own rooms and rules. Only its speed can be changed.");
    SettingLocks locks{.wrap = reason, .twists = reason};
    if (m_config.isDaily || m_config.tickMs)
        locks = SettingLocks::lockRules(m_config.isDaily
                                            ? Tr::tr("The daily challenge has the same rules for everyone.")
                                            : Tr::tr("A race has the rules of its ghost."));
    return {.list = Command::Expedition,
            .locks = locks,
            .seed = m_config.isDaily ? makeDailyRun(host().today()).seed : m_config.seed};
}

void Expedition::describe(const PlayStatus &status, PanelContent &content) const
{
    setLeaveChoice(content, Tr::tr("Camp"), Command::Expedition);
    if (!status.result || !status.result->isRanked)
        return;
    const WorldState &world = status.model.world();
    const int formerRoomCount = status.result->previousBest / Run::pointsPerRoom;
    const int roomCount = world.run->getFinishedRoomCount();
    std::vector<TileContent> opened;
    for (int index = 0; const Starter &starter : getStarters()) {
        if (starter.requiredRoomCount > formerRoomCount && starter.requiredRoomCount <= roomCount)
            opened.push_back({.title = Tr::tr("Open: %1").arg(Tr::tr(starter.title)),
                              .picture = makeStarterPicture(index),
                              .isGain = true});
        ++index;
    }
    if (roomCount == Run::roomCount && formerRoomCount < roomCount && world.rules.rank < rankCount)
        opened.push_back({.title = Tr::tr("Open: %1").arg(formatRunRank(world.rules.rank + 1)),
                          .picture = icon("trophy"),
                          .isGain = true});
    content.lines.insert_range(content.lines.begin(), opened);
}

static ModeEntry createExpeditionEntry(ModeHost &host)
{
    const RunProgress progress(host.records());
    TileContent tile{.title = Tr::tr("Expedition"),
                     .text = Tr::tr("Coil, choose, survive"),
                     .picture = pictureOf(TileArt::Expedition)};
    if (progress.bestRoomCount > 0)
        tile.text = Tr::tr("Room %L1 of %L2")
                        .arg(std::min(progress.bestRoomCount + 1, Run::roomCount))
                        .arg(Run::roomCount);
    const QString description = Tr::tr("Catch creatures in your coils, pick perks, and beat three bosses.");
    // A first run needs no choice.
    if (progress.runCount == 0 && host.records().hasGames())
        return {tile, description, std::make_shared<Expedition>(host, Expedition::Config())};
    return {tile, description, Command::Expedition};
}

constinit const ModeType modeTypeExpedition{.key = "expedition",
                                            .restore = Expedition::restore,
                                            .isLasting = true,
                                            .createEntry = createExpeditionEntry,
                                            .isLinked = true};
