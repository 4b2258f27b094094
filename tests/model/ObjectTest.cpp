#include "model/formats/LevelFormat.h"
#include "model/steering/autopilot/Autopilot.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Twisted.h"

#include <QtTest>

using enum ItemType;

/// The objects that a level can place, without their twists.
class ObjectTest : public QObject
{
    Q_OBJECT

    /// The snake is one cell long. `row` is the second of the level, and food lies in the far corner.
    static GameState lane(const QString &row, Rules rules = {.length = 1})
    {
        const QString floor(row.size(), u'.');
        return initialState({{Level::fromRows({floor, row, floor, floor, floor.chopped(1) + '*'}), rules}});
    }

private slots:
    void rowsAreInTheOrderOfTheirKindsAndOwnTheirMarks()
    {
        for (const BoardObject &object : boardObjects()) {
            QCOMPARE(&objectOf(object.type), &object);
            for (const char mark : object.marks) {
                QCOMPARE(objectWithMark(mark), &object);
                QCOMPARE(Level::markOf(QLatin1Char(mark)), mark);
            }
        }
    }

    void wordsThatHoldMarksAreStillATitle()
    {
        const QByteArray picture = "....\n.>..\n....\n....\n";
        for (const QByteArray title : {"RUDDL", "Look!", "100%", "Up + Down = Luck!", "OK!"})
            QCOMPARE(readLevel(title + '\n' + picture).title().text, title);
        QCOMPARE(readLevel("kK*.\n" + picture).size(), QSize(4, 5));
    }

    void placedFoodCountsAsTheFirstFood()
    {
        QCOMPARE(lane(">.*.").world.board.food(), (std::vector<Cell>{{2, 1}, {3, 4}}));
    }

    void aKeyOpensItsOwnLock()
    {
        GameState state = lane(">kKK.k");
        QCOMPARE(play(state, "RR").result, MoveResult::Eats);
        QCOMPARE(play(state, "R").collision.cause, Crash::Obstacle);
    }

    void aLockGivesWayAfterLongHunger()
    {
        GameState state = lane(">..K");
        play(state, QString("RULD").repeated(13) + "R");
        QCOMPARE(state.world.board.countOf(Lock), 1);
        play(state, "U"); // 6 × (4 + 5) ticks.
        QCOMPARE(state.world.board.countOf(Lock), 0);
    }

    void aCrateIsPushedOntoItsMark()
    {
        GameState state = lane(">$._.");
        QCOMPARE(playForSound(state, "R"), Effect::Push);
        QCOMPARE(state.world.board.itemAt({2, 1})->type, Crate);
        QCOMPARE(playForSound(state, "R"), Effect::Unlock);
        QCOMPARE(play(state, "R").result, MoveResult::Eats);
    }

    void aStuckCrateBreaksAndIsReplaced()
    {
        GameState state = lane(">$#..._");
        QCOMPARE(play(state, "R").result, MoveResult::Slides);
        QCOMPARE(state.world.board.countOf(Crate), 1);
        QVERIFY(!state.world.board.itemAt({1, 1}));
    }

    void anArrowTurnsASnakeButNeverBackOrIntoHarm()
    {
        for (const auto &[row, end] : {std::pair(">D..", Cell(1, 2)), {">L..", {2, 1}}}) {
            GameState state = lane(row);
            QCOMPARE(play(state, "RR").target, end);
            QCOMPARE(state.world.board.countOf(Arrow), 1);
        }
        GameState state = lane(">R#.");
        QCOMPARE(play(state, "RD").target, Cell(1, 2));
    }

    void gatesOpenByTurns()
    {
        for (const int laps : {0, 3}) {
            for (const QString gate : {"=", ":"}) {
                GameState state = lane(">." + gate + '.');
                QCOMPARE(play(state, QString("RULD").repeated(laps) + "RR").advances(),
                         (gate == "=") == (laps == 0));
            }
        }
    }

    void aBridgeLetsASnakeCrossItself()
    {
        for (const QString cell : {"+", "."}) {
            GameState state = lane(".....>" + cell + "..", {.length = 6});
            QCOMPARE(play(state, "RRDLU").collision.cause, cell == "+" ? Crash::None : Crash::Self);
        }
    }

    void aMineBurnsEightTicksAfterItIsLit()
    {
        GameState state = lane(">..!...");
        QCOMPARE(playForSound(state, "R"), Effect::Fuse);
        play(state, "ULDRULD");
        QCOMPARE(state.world.board.countOf(Fire), 0);
        QCOMPARE(playForSound(state, "R"), Effect::Blast);
        QCOMPARE(state.world.board.countOf(Fire), 9);
        QCOMPARE(planMove(state.world, Direction::Right).collision.cause, Crash::Obstacle);
        play(state, "ULDRUL");
        QVERIFY(state.world.board.items().empty());
    }

    void aPlacedToadstoolHarms()
    {
        GameState state = lane("...>%.", {.length = 4});
        QCOMPARE(playForSound(state, "R"), Effect::Poison);
        QCOMPARE(state.world.snakes[0].body.length(), 2);
    }

    void theAutopilotSolvesAPlacedPuzzleAndItReplays()
    {
        const Level level = Level::fromRows(
            {"......#.....", "..>...#..$..", "......K.....", ".k....#..._.", "..D...#.....", "......:....."});
        const Game game = solve({{level, {.quota = 2}}});
        QCOMPARE(game.world().outcome, Outcome::Won);
        QCOMPARE_LT(game.world().ticks, 60);
        QVERIFY(Game::replayed(game.replay()).state() == game.state());
    }
};

REGISTER_TEST(ObjectTest, QCoreApplication)
#include "ObjectTest.moc"
