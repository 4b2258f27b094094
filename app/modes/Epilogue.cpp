#include "app/modes/Epilogue.h"

#include "app/modes/LevelContent.h"
#include "app/records/Progress.h"
#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"

void Epilogue::describe(const PlayStatus &status, PanelContent &content) const
{
    const RecordBook &records = host().records();
    const WorldState &state = status.model.world();
    const auto meals = state.meals + state.board.food().size();
    content.title = caption({titleOf(epilogue().level), Tr::tr("Adventure")});
    content.target = QStringLiteral("/ %L1").arg(meals);
    content.links.clear();
    content.rules.clear();
    // The worlds come back to mind one by one as the snake eats.
    for (const World &world : std::span(worlds()).first(state.meals * worlds().size() / meals))
        content.lines.push_back({.title = Tr::tr(world.title),
                                 .picture = rewardOf(world),
                                 .badge = QStringLiteral("%L1 ★").arg(starsIn(records, world.stages))});
    if (!content.summary) {
        content.note = Tr::tr(epilogue().idea);
        return;
    }

    int tries = 0;
    Milliseconds time{};
    for (const CategorySummary &games : records.categories()) {
        if (!games.category.isTurnBased() && starredLevelOf(games.category)) {
            tries += games.games;
            time += games.time;
        }
    }
    content.summary = {
        .headline = Tr::tr("The End"),
        .figure = QStringLiteral("%L1 ★").arg(starsIn(records, stages())),
        .comparison = QStringLiteral("/ %L1").arg(stages().size() * maxStars),
        .detail = Tr::tr("Home at last, after %Ln game(s) and %1 on the road. Thank you for playing!",
                         nullptr, tries)
                      .arg(clockText(time)),
        .picture = icon("trophy"),
        .praises = true};
    content.choices = {host().makeChoice(ChoiceId::Next, Tr::tr("Map"), Command::Map),
                       host().makeChoice(ChoiceId::Navigate, Tr::tr("Puzzles"), Command::Puzzles),
                       host().makeChoice(ChoiceId::Leave, Tr::tr("Games"), Command::NewGame)};
}

Picture rewardOf(const World &world)
{
    return sampleOf(Theme::load(world.look()).wearing({.pattern = world.pattern}), world.pattern);
}

ModeInfo Epilogue::info() const
{
    return {.list = Command::Map,
            .locks = SettingLocks::lockRules(Tr::tr("This level has its own rules.")),
            .themeKey = epilogue().headers.look};
}

constinit const ModeType modeTypeEpilogue{.key = "epilogue", .restore = Epilogue::restore};
