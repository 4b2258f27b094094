#include "tests/support/TestRegistry.h"
#include "tests/support/Twisted.h"

#include <QtTest>

using enum ItemType;

/// The rules of the twists from the ninth on. ObjectTest has those of their objects.
class TwistRulesTest : public QObject
{
    Q_OBJECT

    /// With the food out of the way.
    static GameState quiet(const QString &twist, int length = 3)
    {
        GameState state = field(with(twist, {.length = length}));
        lay(state, {{15, 7}});
        return state;
    }

private slots:
    void twistsThatClashAreRefused()
    {
        QCOMPARE(refusalOf([] { field(with("magnet", with("runaway"))); }),
                 "Runaway and Magnet cannot be played together.");
        QCOMPARE(withoutClashes(with("magnet", with("runaway")).twists), with("runaway").twists);
    }

    void guardsTakeTurns()
    {
        const GameState state = field(with("keys", with("crates", with("shields", {.food = 4}))));
        std::vector<ItemType> guards;
        for (const Cell food : state.world.board.food())
            guards.push_back(state.world.board.itemAt(food)->type);
        QCOMPARE(guards, (std::vector{Lock, CrateMark, Shield, Lock}));
        QCOMPARE(state.world.board.countOf(Key), 2);
        QCOMPARE(state.world.board.countOf(Crate), 1);
    }

    void noGuardAppearsInASnakesWay()
    {
        for (const Cell food : {Cell(7, 1), Cell(4, 2), Cell(8, 1)}) {
            GameState state = quiet("keys");
            lay(state, {food});
            guardFood(state, food);
            QCOMPARE(state.world.board[food].hasItem, food.x() == 8);
        }
    }

    void aReflectionEatsAndBlocks()
    {
        GameState state = quiet("mirror");
        play(state, "RRRRRR");
        lay(state, {{4, 6}, {15, 7}});
        QCOMPARE(play(state, "R").meal, Cell(4, 6));
        QCOMPARE(state.world.snakes[0].body.length(), 4);
        QCOMPARE(play(state, "DDLLLL").collision.cause, Crash::None);
        QCOMPARE(play(state, "D").collision.cause, Crash::Snake);
    }

    void everySecondSegmentOfCheeseIsAHole()
    {
        for (const QString start : {"R", "RR"}) {
            GameState state = quiet("cheese", 5);
            QCOMPARE(play(state, start + "DLU").collision.cause, start == "R" ? Crash::None : Crash::Self);
        }
    }

    void aMagnetLinesFoodUp()
    {
        GameState state = quiet("magnet");
        lay(state, {{8, 2}, {15, 7}});
        play(state, "R");
        QCOMPARE(state.world.board.food(), (std::vector<Cell>{{8, 1}, {15, 7}}));
        QCOMPARE(play(state, "RR").result, MoveResult::Eats);
    }

    void aStatueBlocksAndCrumbles()
    {
        GameState state = quiet("statue");
        feed(state, "R");
        lay(state, {{15, 7}});
        QCOMPARE(state.world.board.countOf(Stone), 3);
        play(state, "DLL");
        QCOMPARE(planMove(state.world, Direction::Up).collision.cause, Crash::Obstacle);
        play(state, "D" + QString("DRUL").repeated(7));
        QCOMPARE(state.world.board.countOf(Stone), 1);
        play(state, "D");
        QCOMPARE(state.world.board.countOf(Stone), 0);
    }

    void mealsAddObjects()
    {
        for (const auto &[twist, kind, before, after] :
             {std::tuple("mines", Mine, 1, 3), {"bridges", Bridge, 3, 4}}) {
            GameState state = quiet(twist);
            QCOMPARE(state.world.board.countOf(kind), before);
            feed(state, "UL");
            QCOMPARE(state.world.board.countOf(kind), after);
        }
    }

    void aTurnLeavesAnArrowForOneUse()
    {
        GameState state = quiet("arrows");
        play(state, "RDDRRUUL");
        QCOMPARE(play(state, "LL").target, Cell(5, 2));
        QVERIFY(!state.world.board.itemAt({5, 1}));
    }

    void aShieldAdmitsFromItsOpenSides()
    {
        for (const Direction shut : {Direction::Left, Direction::Right}) {
            GameState state = quiet("shields");
            lay(state, {{5, 1}});
            state.world.board.addItem({.type = Shield, .cell = {5, 1}, .variant = 1 << indexOf(shut)});
            QCOMPARE(play(state, "R").result,
                     shut == Direction::Left ? MoveResult::Crashes : MoveResult::Eats);
        }
    }

    void onlyTheOwnLayerIsSolid()
    {
        for (const QString meals : {"R", "RR"}) {
            GameState state = quiet("layers", 5);
            feed(state, meals);
            lay(state, {{15, 7}});
            QCOMPARE(play(state, meals == "R" ? "DLU" : "DLLU").collision.cause,
                     meals == "R" ? Crash::None : Crash::Self);
        }
    }

    void thornsSpareTheNeck()
    {
        GameState state = quiet("thorns", 5);
        feed(state, "R");
        lay(state, {{15, 7}});
        QCOMPARE(play(state, "DL").collision.cause, Crash::None);
        QCOMPARE(play(state, "L").collision.cause, Crash::Obstacle);
    }

    void aWaveIsEatenUpBeforeTheNext()
    {
        QSet<std::size_t> sizes;
        for (Seed seed = 0; seed < 40; ++seed)
            sizes += field(with("dice"), seed).world.board.food().size();
        QCOMPARE(sizes, (QSet<std::size_t>{1, 2, 3, 4, 5, 6}));
        GameState state = quiet("dice");
        lay(state, {{5, 1}, {6, 1}});
        play(state, "R");
        QCOMPARE(state.world.board.food().size(), 1U);
        QCOMPARE(playForSound(state, "R"), Effect::Roll);
    }

    void aPeacefulSnakeWaits()
    {
        GameState state = quiet("peaceful");
        QCOMPARE(play(state, "UUU").result, MoveResult::Waits);
        QCOMPARE(state.world.snakes[0].body.length(), 3);
        QCOMPARE(play(state, "R").target, Cell(5, 0));
    }

    void aPeacefulSnakeBacksOutOfADeadEnd()
    {
        GameState state =
            initialState({{Level::fromRows({"*.##", "...>", "..##", "...."}), with("peaceful")}});
        play(state, "RRR");
        QCOMPARE(state.world.snakes[0].body.length(), 1);
        QCOMPARE(play(state, "L").result, MoveResult::Slides);
    }
};

REGISTER_TEST(TwistRulesTest, QCoreApplication)
#include "TwistRulesTest.moc"
