#include "model/formats/Json.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/ReplayFormat.h"
#include "model/rules/Stars.h"
#include "model/steering/Solver.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace {

Game gameIn(const QByteArray &file, Seed seed = 0)
{
    return Game({readChallenge(file).category(), seed});
}

Outcome outcomeAfter(const QByteArray &file, const QStringList &moves)
{
    return played(gameIn(file), moves).world().outcome;
}

/// Without any merging of positions.
bool canWinWithin(const GameState &state, int moves)
{
    if (state.world.outcome != Outcome::Playing || moves == 0)
        return state.world.outcome == Outcome::Won;
    return std::ranges::any_of(allDirections, [&](Direction move) {
        if (!state.world.allows(0, move))
            return false;
        GameState next = state;
        advanceTick(next, {move});
        return canWinWithin(next, moves - 1);
    });
}

QByteArray randomPuzzle(std::mt19937 &random)
{
    QByteArray picture = "..>.\n....\n....\n....\n";
    constexpr std::string_view marks = "***##$_kKpPERD=+%";
    for (int count = 0; count < 4; ++count)
        picture[5 * (1 + random() % 3) + random() % 4] = marks[random() % marks.size()];
    picture[3] = '*';
    constexpr std::array someTwists{"none",   "none",   "flip",   "cheese", "layers", "warp",
                                    "arrows", "statue", "mirror", "magnet", "thorns"};
    return QByteArray("Puzzle: yes\nTwists: ") + someTwists.at(random() % someTwists.size()) + '\n' + picture;
}

} // namespace

/// The ways to win beside a score, and the solver of puzzles.
class ObjectiveTest : public QObject
{
    Q_OBJECT

private slots:
    void placedFoodIsNotReplaced()
    {
        const QByteArray level = "Goal: all\n..>*.*\n......\n......\n......\n";
        QCOMPARE(played(gameIn(level), {"R"}).world().board.food().size(), 1U);
        QCOMPARE(outcomeAfter(level, {"RRR"}), Outcome::Won);
    }

    void anExitOpensWhenTheEatingIsDone()
    {
        const QByteArray level = "Goal: all\n..>E..\n..*...\n......\n......\n";
        QCOMPARE(played(gameIn(level), {"R"}).world().snakes[0].crash, Crash::Obstacle);
        QCOMPARE(outcomeAfter(level, {"DR"}), Outcome::Playing);
        QCOMPARE(outcomeAfter(level, {"DRU"}), Outcome::Won);
        QCOMPARE(outcomeAfter("Goal: all\n..>E..\n......\n......\n......\n", {"R"}), Outcome::Won);
        QCOMPARE(outcomeAfter("Goal: 1\n..>*E.\n......\n......\n......\n", {"R"}), Outcome::Playing);
        QCOMPARE(outcomeAfter("Goal: 1\n..>*E.\n......\n......\n......\n", {"RR"}), Outcome::Won);
    }

    void survivingWinsAtTheTimeLimit()
    {
        const QByteArray level = "Speed: 500\nTime limit: 1\n..>...\n......\n......\n......\n";
        QCOMPARE(outcomeAfter(level, {"RR"}), Outcome::Over);
        QCOMPARE(outcomeAfter("Goal: survive\n" + level, {"RR"}), Outcome::Won);
    }

    void aRivalsCrashWinsNothing()
    {
        const QByteArray level = "Rival: wary\nGoal: 1\n..>.*.\n......\n......\n..>*..\n";
        QCOMPARE(outcomeAfter(level, {"R", "D"}), Outcome::Playing);
        QCOMPARE(outcomeAfter(level, {"RR", "D"}), Outcome::Won);
        QCOMPARE(outcomeAfter(level, {"R", "R"}), Outcome::Over);
        QCOMPARE(outcomeAfter(level, {"U", "U"}), Outcome::Over);
    }

    void aDoorIsOpenWhileEveryPlateIsCovered()
    {
        const auto crashOn = [](const QByteArray &row) {
            return played(gameIn("Puzzle: yes\n" + row + "\n.........\n.........\n........*\n"), {"RRRRR"})
                .world()
                .snakes[0]
                .crash;
        };
        QCOMPARE(crashOn("..>.p.pP."), Crash::None);
        QCOMPARE(crashOn("..>p..pP."), Crash::Obstacle);
    }

    void aPuzzlesCrateNeverBreaksAndItsLockNeverRusts()
    {
        QCOMPARE(outcomeAfter("Puzzle: yes\n..>$#.\n......\n......\n....._\n", {"R"}), Outcome::Over);
        const Game waited =
            played(gameIn("Puzzle: yes\n..>...\n......\n......\n....kK\n"), {QString("DLUR").repeated(50)});
        QCOMPARE(waited.world().board.countOf(ItemType::Lock), 1);
    }

    void everyAimSurvivesBothFormats()
    {
        for (const QByteArray head :
             {"Goal: all", "GOAL = Survive\nTime: 9", "Rival: Cunning\nGoal: 3", "puzzle: YES\nGoal: all"}) {
            const Challenge challenge = readChallenge(head + "\n..>.*.\n......\n......\n..>...\n");
            QVERIFY(challenge.headers.objectiveId != ObjectiveId::Score);
            QCOMPARE(readChallenge(toBytes(fileOf(challenge))), challenge);
            QCOMPARE(readReplay(compactJson(toJson(Game({challenge.category()})))).category(),
                     challenge.category());
            QCOMPARE(Challenge::of(challenge.category()).category(), challenge.category());
        }
    }

    void anAimThatCannotBeMetIsRefused()
    {
        const auto refusalWith = [](const QByteArray &head) {
            return refusalOf([&] { readChallenge("Hm\n" + head + "\n..>...\n......\n......\n......\n"); });
        };
        QCOMPARE(refusalWith("Goal: survive"), "“Goal: survive” needs “Time limit”.");
        QCOMPARE(refusalWith("Rival: wary"), "“Rival” needs “Goal”.");
        QCOMPARE(refusalWith("Goal: all"), "The level needs food or an exit.");
        QCOMPARE(refusalWith("Puzzle: yes\nTwists: dice"), "A puzzle cannot have the twist “Dice”.");
        QVERIFY(refusalWith("Goal: survive\nGoal: 3\nTime: 9").contains("only one"));
        QVERIFY(refusalWith("Puzzle: yes\nRival: wary").contains("only one"));
        QVERIFY(refusalWith("Goal: 3\nRival: wary").contains("2 start"));
    }

    void aReplayWhoseAimCannotBeMetIsRefused()
    {
        for (const Category &category : {Category{.rules = {.quota = 3, .objectiveId = ObjectiveId::Outdo}},
                                         Category{.rules = {.objectiveId = ObjectiveId::Survive}},
                                         Category{.rules = {.objectiveId = ObjectiveId::Feast}},
                                         Category{Level::fromRows({"..>*", "....", "....", "...."}),
                                                  {.speedUp = true, .objectiveId = ObjectiveId::Puzzle}},
                                         Category{Level::fromRows({"..>.", "....", "####", "...E"})}})
            QVERIFY(!isPlayable(category));
    }

    void aRefusedAimLeavesNoTrace()
    {
        QCOMPARE(parseLevel("Hm\nGoal: all\nRival: wary\n..>*\n....\n....\n....\n").headers,
                 LevelHeaders{.objectiveId = ObjectiveId::Collect});
    }

    void starsFollowTheAim()
    {
        const auto stars = [](ObjectiveId aim, Milliseconds time, int score, Kind kind = Kind::Normal) {
            return starsFor({.rules = {.tickMs = 100, .objectiveId = aim}, .kind = kind}, 10, {time, score});
        };
        QCOMPARE(QList({stars(ObjectiveId::Score, 10s, 0), stars(ObjectiveId::Score, 15s, 0),
                        stars(ObjectiveId::Score, 15001ms, 0)}),
                 QList({3, 2, 1}));
        QCOMPARE(QList({stars(ObjectiveId::Survive, 1h, 10), stars(ObjectiveId::Survive, 1h, 5),
                        stars(ObjectiveId::Survive, 1h, 4)}),
                 QList({3, 2, 1}));
        QCOMPARE(QList({stars(ObjectiveId::Puzzle, 1s, 0), stars(ObjectiveId::Puzzle, 1100ms, 0),
                        stars(ObjectiveId::Puzzle, 1s, 0, Kind::Helped)}),
                 QList({3, 2, 1}));
    }

    void theSolverAgreesWithTryingEverything()
    {
        constexpr int depth = 9;
        std::mt19937 random(15);
        int solved = 0;
        for (int count = 0; count < 150; ++count) {
            const QByteArray file = randomPuzzle(random);
            const Game game = gameIn(file);
            const Solution solution = solvePuzzle(game.state());
            const bool isFound = solution.result == Solution::Result::Found;
            const int shorter = isFound ? static_cast<int>(solution.moves.size()) - 1 : depth;
            QVERIFY2(!canWinWithin(game.state(), std::min(shorter, depth)), file);
            // On another seed too, since nothing is left to chance.
            QVERIFY2(!isFound
                         || playMoves({game.category(), 99}, solution.moves).world().outcome == Outcome::Won,
                     file);
            solved += isFound ? 1 : 0;
        }
        QCOMPARE_GT(solved, 40);
    }

    void theSolverSaysWhenItGivesUp()
    {
        const QByteArray open = QByteArray(60, '.') + '\n';
        const Game game = gameIn("Puzzle: yes\nLength: 20\n" + open.left(30) + '>' + open.mid(31)
                                 + open.repeated(58) + '*' + open.mid(1));
        QCOMPARE(solvePuzzle(game.state()).result, Solution::Result::GaveUp);
        QCOMPARE(hintFor(game).result, Solution::Result::GaveUp);
    }

    void aHintGoesBackToTheLastSolvablePosition()
    {
        const Game start = gameIn("Puzzle: yes\n..>....\n###.###\n###*###\n#######\n");
        QCOMPARE(hintFor(start).undos, 0);
        const Hint hint = hintFor(played(start, {"RRRR"}));
        QCOMPARE(hint.undos, 3);
        QCOMPARE(hint.move, Direction::Down);
    }

    void onAnArrowTheHintIsTheArrows()
    {
        QCOMPARE(hintFor(played(gameIn("Puzzle: yes\n....\n..>D\n....\n...*\n"), {"R"})).move,
                 Direction::Down);
    }
};

REGISTER_TEST(ObjectiveTest, QCoreApplication)
#include "ObjectiveTest.moc"
