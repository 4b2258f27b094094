#include "app/pages/GameChoices.h"

#include "app/levels/LevelFiles.h"
#include "app/modes/BuiltInPuzzle.h"
#include "app/modes/ModeTiles.h"
#include "app/modes/Modes.h"
#include "app/modes/OwnLevel.h"
#include "app/modes/Solo.h"
#include "app/modes/TimeTrial.h"
#include "app/records/Progress.h"
#include "model/base/Tr.h"
#include "model/rules/TrialTimes.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"

namespace {

/// It begins on the game that is being played, if that is among them.
GameChoices listOf(const QString &title, const std::vector<GameChoice> &choices, const Mode &current,
                   int otherwise = 0)
{
    const QJsonObject played = current.type().isLasting ? saveMode(current) : QJsonObject();
    const auto first = std::ranges::find_if(choices, [&](const GameChoice &choice) {
        return choice.mode() && saveMode(*choice.mode()) == played;
    });
    return {title, static_cast<int>(choices.size()), [choices](int index) { return choices[index]; },
            first == choices.end() ? otherwise : static_cast<int>(first - choices.begin())};
}

GameChoice scoredChoice(const ChoiceContext &context, const QString &title, const QString &description,
                        const SharedMode &mode)
{
    const Category category = mode->category();
    GameChoice choice{{.title = title, .picture = context.thumbnails.pictureOf(category)}, description, mode};
    addBest(choice.tile, category, context.host.records());
    return choice;
}

GameChoice soloChoice(const ChoiceContext &context, const QString &title, const QString &description,
                      const Solo::Ground &ground)
{
    return scoredChoice(context, title, description, std::make_shared<Solo>(context.host, ground));
}

GameChoice presetChoice(const ChoiceContext &context, const Preset &preset)
{
    GameChoice choice = soloChoice(context, Tr::tr(preset.title), Tr::tr(preset.description), {&preset});
    choice.description =
        (choice.description + u' ' + choice.mode()->describeSettingLock(RuleSetting::Speed)).trimmed();
    return choice;
}

GameChoices mainChoices(const ChoiceContext &context)
{
    std::vector<GameChoice> choices;
    for (const ModeType &type : modeTypes()) {
        if (!type.createEntry)
            continue;
        const ModeEntry entry = type.createEntry(context.host);
        std::visit([&](const auto &target) { choices.push_back({entry.tile, entry.description, target}); },
                   entry.target);
    }
    choices.push_back(
        {{Tr::tr("More Classics"), Tr::tr("Other boards, and mazes"), pictureOf(TileArt::MoreClassics)},
         Tr::tr("Other boards and speeds, each with its own look."),
         Command::Classics});
    choices.push_back({{Tr::tr("My Levels"), Tr::tr("Draw and play"), pictureOf(TileArt::OwnLevels)},
                       Tr::tr("Draw a maze of your own. The levels that you save appear here."),
                       Command::OwnLevels});
    // A game that is not on this list is on the one that a tile leads to.
    const auto home = std::ranges::find_if(choices, [&](const GameChoice &choice) {
        const auto *list = std::get_if<Command>(&choice.target);
        return list && *list == context.current.info().list;
    });
    return listOf(Tr::tr("Games"), choices, context.current,
                  home == choices.end() ? 0 : static_cast<int>(home - choices.begin()));
}

GameChoices classicChoices(const ChoiceContext &context)
{
    std::vector<GameChoice> choices;
    for (const Preset &preset : presets().subspan(1)) {
        choices.push_back(presetChoice(context, preset));
        choices.back().tile.picture = sampleOf(Theme::load(preset.theme), preset.theme);
    }
    choices.push_back(
        soloChoice(context, Tr::tr("Custom"),
                   Tr::tr("A board, a snake and as much food as you like. Set them under Rules."), {}));
    choices.back().tile.picture = pictureOf(TileArt::Custom);
    for (const BuiltInLevel &maze : mazes()) {
        choices.push_back(soloChoice(context, titleOf(maze.level),
                                     Tr::tr("No goal: play on at your own difficulty, with your twists."),
                                     {.level = maze.level, .wrap = maze.headers.wrap}));
        if (isOpen(context.host.records(), maze))
            choices.back().builtIn = &maze;
        else
            choices.back() = {{.title = titleOf(maze.level),
                               .text = Tr::tr("Locked"),
                               .picture = choices.back().tile.picture,
                               .badgeIcon = icon("lock"),
                               .isDimmed = true},
                              Tr::tr("Reach this maze in the adventure to open it.")};
    }
    return listOf(Tr::tr("More Classics"), choices, context.current);
}

GameChoices timeTrialChoices(const ChoiceContext &context)
{
    std::vector<GameChoice> choices;
    for (const int goal : trialGoals) {
        const SharedMode mode = std::make_shared<TimeTrial>(context.host, goal);
        choices.push_back({timeTrialTile(mode->category(), context.host.records()),
                           Tr::tr("The least game time wins. F2 starts again at once."), mode});
    }
    return listOf(Tr::tr("Time Trial"), choices, context.current);
}

GameChoices puzzleChoices(const ChoiceContext &context)
{
    const RecordBook &records = context.host.records();
    std::vector<GameChoice> choices;
    for (const BuiltInLevel &puzzle : puzzles()) {
        choices.push_back(
            {{puzzle.numberedTitle(std::ssize(choices)), starsText(records.stars(puzzle), maxStars),
              context.thumbnails.pictureOf(puzzle.category(), puzzle.headers.look)},
             Tr::tr(puzzle.idea),
             std::make_shared<BuiltInPuzzle>(context.host, puzzle),
             {},
             &puzzle});
        if (records.stars(puzzle) > 0)
            choices.back().tile.badgeIcon = icon("star");
    }
    return listOf(Tr::tr("Puzzles"), choices, context.current,
                  static_cast<int>(&nextIn(records, puzzles()) - puzzles().data()));
}

GameChoices ownLevelChoices(const ChoiceContext &context)
{
    const QFileInfoList files = levelFilesIn(context.levelsFolder);
    const auto at = [context, files](int index) -> GameChoice {
        if (index == 0)
            return {{Tr::tr("Level Editor"), Tr::tr("Draw a new level"), pictureOf(TileArt::OwnLevels)},
                    Tr::tr("Draw a maze of your own. The levels that you save appear here."),
                    Command::LevelEditor};
        const QFileInfo &file = files[index - 1];
        try {
            const Challenge challenge = loadChallenge(file.filePath());
            GameChoice choice = scoredChoice(context, titleOf(challenge.level),
                                             caption({bylineOf(challenge), file.fileName()}),
                                             std::make_shared<OwnLevel>(context.host, challenge));
            choice.file = file.filePath();
            return choice;
        } catch (const Refusal &refusal) {
            return {{file.baseName(), Tr::tr("Draft"), icon("pencil")},
                    refusal.message(),
                    Command::LevelEditor,
                    file.filePath()};
        }
    };
    return {Tr::tr("My Levels"), static_cast<int>(files.size()) + 1, at, files.isEmpty() ? 0 : 1};
}

} // namespace

GameChoices choicesOn(Command list, const ChoiceContext &context)
{
    switch (list) {

    case Command::Classics:
        return classicChoices(context);
    case Command::Puzzles:
        return puzzleChoices(context);
    case Command::TimeTrials:
        return timeTrialChoices(context);
    case Command::OwnLevels:
        return ownLevelChoices(context);
    default:
        return mainChoices(context);
    }
}
