#include "app/modes/BuiltInPuzzle.h"

#include "app/modes/LevelContent.h"
#include "app/modes/ModeTiles.h"
#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"

SharedMode BuiltInPuzzle::restore(ModeHost &host, const QJsonObject &saved)
{
    const BuiltInLevel *puzzle = levelWithKey(puzzles(), saved["puzzle"].toString());
    return puzzle ? std::make_shared<BuiltInPuzzle>(host, *puzzle) : nullptr;
}

QJsonObject BuiltInPuzzle::save() const
{
    return {{"puzzle", m_isSolved && nextPuzzle() ? nextPuzzle()->key : m_puzzle.key}};
}

Game BuiltInPuzzle::createGame()
{
    m_isSolved = false;
    return Mode::createGame();
}

void BuiltInPuzzle::describe(const PlayStatus &status, PanelContent &content) const
{
    content.title =
        caption({titleOf(m_puzzle.level), Tr::tr("Puzzle"),
                 Tr::tr("%L1 of %L2").arg(&m_puzzle - puzzles().data() + 1).arg(puzzles().size())});
    describeBuiltIn(m_puzzle, status.model.game(), host().records(), content);
    setLeaveChoice(content, Tr::tr("Puzzles"), Command::Puzzles);
    if (const BuiltInLevel *next = nextPuzzle(); next && content.summary)
        offerNext(content, Tr::tr("Next Puzzle"),
                  [&host = host(), next] { host.start(std::make_shared<BuiltInPuzzle>(host, *next)); });
}

ModeInfo BuiltInPuzzle::info() const
{
    return {.list = Command::Puzzles,
            .locks = SettingLocks::lockAll(Tr::tr("This level has its own rules.")),
            .themeKey = m_puzzle.headers.look};
}

static ModeEntry createBuiltInPuzzleEntry(ModeHost &host)
{
    return {makeStarsTile(Tr::tr("Puzzles"), TileArt::Puzzles, puzzles, host.records()),
            Tr::tr("No clock and no chance: think, undo, and find the way."), Command::Puzzles};
}

constinit const ModeType modeTypeBuiltInPuzzle{.key = "puzzle",
                                               .restore = BuiltInPuzzle::restore,
                                               .isLasting = true,
                                               .createEntry = createBuiltInPuzzleEntry};
