#include "model/rules/Twist.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "model/replay/Timeline.h"
#include "tests/support/Floors.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Twisted.h"

#include <QtTest>

namespace {

QList<Cell> cellsOf(const Snake &snake)
{
    QList<Cell> cells;
    for (int index = 0; index < snake.body.length(); ++index)
        cells += snake.body[index].cell;
    return cells;
}

Setup makeTwistedSetup(Seed seed)
{
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return int(random() % limit); };
    const Rules rules{.wrap = below(2) == 0,
                      .bite = below(4) != 0,
                      .length = 1 + below(3),
                      .food = 1 + below(12),
                      .quota = below(3) * 15,
                      .seconds = below(3) * 15,
                      .twists = random() % (1U << 8)};
    QStringList rows{"..>........<..", ".....1........", "..............", "..>...##...<..",
                     "......##....2.", "..............", "..>........<..", "..............",
                     "###..####..###", "..............", ".2........1...", ".............."};
    if (below(2) == 0)
        rows.replaceInStrings(QRegularExpression("\\d"), ".");
    return {{Level::fromRows(rows), rules, below(2) == 0 ? 1 : 1 + below(maxVersusSnakes)}, seed};
}

void checkTwistedBoard(const WorldState &world)
{
    const Board &board = world.board;
    const Grid<int> segments = segmentsOf(world);
    Grid<int> things(board.size());
    for (const Cell food : board.food()) {
        QVERIFY(board[food].food);
        ++things[food];
    }
    for (const Item &item : board.items())
        ++things[item.cell];
    int free = 0;
    forEachCell(board.bounds(), [&](Cell cell) {
        const int used = things[cell] + (world.rules.bite ? segments[cell] : std::min(segments[cell], 1));
        QVERIFY(used <= (board.isFloor(cell) ? 1 : 0));
        QVERIFY(board[cell].segments == segments[cell] && (things[cell] == 1 || !board[cell].food));
        QVERIFY(board.isFree(cell) == (board.isFloor(cell) && used == 0));
        free += board.isFree(cell) ? 1 : 0;
    });
    QCOMPARE(board.freeCount(), free);
}

void checkBodies(const WorldState &world)
{
    const bool hasGaps = world.rules.twists[*twistWithKey(u"warp")];
    for (int number = 0; number < world.snakeCount(); ++number) {
        const Snake &snake = world.snakes[number];
        const Body &body = snake.body;
        QVERIFY(snake.score >= 0 && body.length() > 0);
        for (int index = 0; snake.isAlive() && index < body.length(); ++index) {
            const Square &square = world.board[body[index].cell];
            QCOMPARE(int(square.owner), number);
            QCOMPARE(body[body.indexOf(square.serial)].cell, body[index].cell);
            if (index > 0 && !hasGaps)
                QCOMPARE(world.board.ahead(body[index].cell, body[index - 1].entered), body[index - 1].cell);
        }
    }
}

void checkNewRubble(const WorldState &world)
{
    const Board &board = world.board;
    QVERIFY(isInOnePiece(board));
    QVERIFY(std::ranges::none_of(floorOf(board), [&](Cell cell) { return isDeadEnd(board, cell); }));
    for (const Snake &snake : world.snakes) {
        Cell cell = snake.body.head();
        for (int moves = 0; moves < 3 && snake.isAlive() && board.isFloor(cell); ++moves) {
            cell = board.ahead(cell, snake.heading);
            QVERIFY(cell != board.rubble().back());
        }
    }
}

} // namespace

class TwistTest : public QObject
{
    Q_OBJECT

private slots:
    /// Stored games depend on it.
    void orderIsFixed()
    {
        QStringList keys;
        for (const Twist &twist : twists().first(8))
            keys += twist.key;
        QCOMPARE(keys.join(' '), "warp flip bonus poison rubble runaway fog sprint");
    }

    void eachTwistHasAGeneratorOfItsOwn()
    {
        const GameState state = field(with("bonus", with("rubble")), 7);
        QVERIFY(state.foodGenerator == field({}, 7).foodGenerator);
        QVERIFY(state.twistGenerators
                == (std::vector{std::mt19937(7 + 3 * 0x9e3779b9U), std::mt19937(7 + 5 * 0x9e3779b9U)}));
    }

    void warpComesOutOfTheTwin()
    {
        GameState state = field(with("warp", {.food = 2}));
        QCOMPARE(state.world.board.food().size(), 4U);
        lay(state, {{0, 7}, {1, 7}, {9, 5}, {5, 1}});
        play(state, "R");
        QCOMPARE(cellsOf(state.world.snakes[0]), (QList<Cell>{{9, 5}, {4, 1}, {3, 1}, {2, 1}}));
        QCOMPARE(state.world.snakes[0].heading, Direction::Right);
        QCOMPARE(state.world.snakes[0].score, 1);
        QCOMPARE(state.world.board.food().size(), 4U);
        QCOMPARE(state.world.board.food()[1], Cell(1, 7));
    }

    void snakesThatShareAPairDoNotWarp()
    {
        GameState state = initialState(
            {{Level::fromRows({">....", ".....", ">....", "....."}), with("warp", {.length = 1}), 2}});
        lay(state, {{1, 0}, {1, 2}});
        advanceTick(state, {Direction::Right, Direction::Right});
        QCOMPARE(state.world.snakes[0].body.head(), Cell(1, 0));
        QCOMPARE(state.world.snakes[1].body.head(), Cell(1, 2));
    }

    void flipSwapsHeadAndTail()
    {
        GameState state = field(with("flip"));
        feed(state, "D");
        QCOMPARE(cellsOf(state.world.snakes[0]), (QList<Cell>{{2, 1}, {3, 1}, {4, 1}, {4, 2}}));
        QCOMPARE(state.world.snakes[0].heading, Direction::Left);
    }

    void bonusComesWithTheFifthMealAndRunsOut()
    {
        GameState state = field(with("bonus", {.wrap = true}), 1);
        const Board &board = state.world.board;
        feed(state, "RRRR");
        QVERIFY(board.items().empty());
        feed(state, "R");
        QCOMPARE(board.countOf(ItemType::Bonus), 1);
        QVERIFY(board.items().front().cell.y() != 1);
        QCOMPARE(board.items().front().ticksLeft, 16 + 8);
        lay(state, {{0, 7}});
        play(state, QString(23, 'R'));
        QCOMPARE(board.countOf(ItemType::Bonus), 1);
        play(state, "R");
        QVERIFY(board.items().empty());
    }

    void bonusIsWorthMoreSooner()
    {
        for (const auto &[ticksLeft, worth] : {std::pair{24, 10}, {23, 9}, {12, 6}, {1, 2}}) {
            GameState state = field(with("bonus"));
            lay(state, {{0, 7}});
            state.world.board.addItem({ItemType::Bonus, {5, 1}, 24, ticksLeft});
            play(state, "R");
            QCOMPARE(state.world.snakes[0].score, worth);
            QCOMPARE(state.world.snakes[0].body.length(), 3);
            QVERIFY(state.world.board.items().empty());
        }
    }

    void poisonShortensAndCostsWhatThereIs()
    {
        for (const auto &[length, score] : {std::pair{5, 7}, {2, 1}}) {
            GameState state = field(with("poison", {.length = length}));
            lay(state, {{0, 7}});
            Snake &snake = state.world.snakes[0];
            snake.score = score;
            state.world.board.addItem({ItemType::Poison, {5, 1}});
            play(state, "R");
            QCOMPARE(snake.body.length(), std::max(1, length - 2));
            QCOMPARE(snake.score, std::max(0, score - 2));
            QVERIFY(snake.isAlive());
        }
    }

    void eachMealAddsPoisonUpToFive()
    {
        GameState state = field(with("poison"), 1);
        for (int meals = 0; meals < 9; ++meals) {
            QCOMPARE(state.world.board.countOf(ItemType::Poison), std::min(meals + 1, 5));
            feed(state, "R");
        }
    }

    void everySecondMealLeavesRubble()
    {
        GameState state = field(with("rubble"), 1);
        for (int meals = 1; meals <= 4; ++meals) {
            feed(state, "R");
            QCOMPARE(std::ssize(state.world.board.rubble()), meals / 2);
        }
        QVERIFY(state.world.board.isWall(state.world.board.rubble().back()));
    }

    void rubbleSparesACorridor()
    {
        const QString wall = ".##########.";
        GameState state =
            initialState({{Level::fromRows({"..>.........", wall, wall, "............"}), with("rubble")}});
        feed(state, "RRRRRRRR");
        QCOMPARE(state.world.meals, 8);
        QVERIFY(state.world.board.rubble().empty());
    }

    void runawayFoodFleesOnEveryThirdTick()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            GameState state = field(with("runaway"), seed);
            lay(state, {{8, 2}});
            play(state, "RR");
            QCOMPARE(state.world.board.food()[0], Cell(8, 2));
            play(state, "R");
            QVERIFY((QList<Cell>{{9, 2}, {8, 3}}).contains(state.world.board.food()[0]));
        }
    }

    void fogHidesWhatIsBeyondFiveCells()
    {
        const WorldState world = field(with("fog")).world;
        QVERIFY(world.isInSight({9, 1}) && world.isInSight({7, 5}));
        QVERIFY(!world.isInSight({10, 1}) && !world.isInSight({8, 5}));
        QVERIFY(field({}).world.isInSight({15, 7}));
    }

    void theEarliestTimeLimitEndsTheGame()
    {
        const Rules slow{.wrap = true, .bite = false, .tickMs = 700};
        const std::array<std::tuple<Rules, int, int>, 4> cases{{{slow, 7, 10},
                                                                {with("sprint", slow), 0, 86},
                                                                {with("sprint", slow), 7, 10},
                                                                {with("sprint", slow), 90, 86}}};
        for (auto [rules, seconds, ticks] : cases) {
            rules.seconds = seconds;
            GameState state = field(rules);
            play(state, QString(ticks - 1, 'R'));
            QCOMPARE(state.world.outcome, Outcome::Playing);
            play(state, "R");
            QCOMPARE(state.world.outcome, Outcome::Over);
            QVERIFY(state.world.snakes[0].isAlive());
        }
    }

    void quotaWinsEvenOnTheLastTick()
    {
        GameState state = field({.tickMs = 500, .quota = 2, .seconds = 1});
        feed(state, "R");
        QCOMPARE(state.world.outcome, Outcome::Playing);
        feed(state, "R");
        QCOMPARE(state.world.outcome, Outcome::Won);
    }

    void portalLeadsBeyondItsTwin()
    {
        const auto after = [](const QString &row, Rules rules = {}) {
            return played(gameOn({"..>1.", ".....", row, "o...."}, rules), {"R"}).world().snakes[0];
        };
        QCOMPARE(cellsOf(after(".1...")), (QList<Cell>{{2, 2}, {2, 0}, {1, 0}}));
        QCOMPARE(after("12.2.").body.head(), Cell(4, 2));
        QCOMPARE(after(".1#..").crash, Crash::Wall);
        QCOMPARE(after("....1").crash, Crash::Wall);
        QCOMPARE(after("....1", {.wrap = true}).body.head(), Cell(0, 2));
    }

    void randomCombinationsStayConsistentAndReplay()
    {
        std::size_t rubble = 0;
        for (Seed seed = 0; seed < 300; ++seed) {
            std::mt19937 random(~seed);
            Game game(makeTwistedSetup(seed));
            const WorldState &world = game.world();
            GameState midway = game.state();
            while (game.canAdvance() && world.ticks < 200) {
                const std::size_t formerRubble = world.board.rubble().size();
                game.advance(randomMoves(world, random));
                checkTwistedBoard(world);
                checkBodies(world);
                if (world.board.rubble().size() > formerRubble)
                    checkNewRubble(world);
                QVERIFY2(!QTest::currentTestFailed(), compactJson(toJson(game)));
                if (world.ticks % 37 == 0)
                    midway = game.state();
            }
            const Game copy = readReplay(compactJson(toJson(game)));
            QVERIFY(copy.state() == game.state() && copy.replay() == game.replay());
            QVERIFY(Timeline(game.replay()).gameAt(midway.world.ticks).state() == midway);
            rubble += world.board.rubble().size();
        }
        QVERIFY(rubble > 200);
    }

    void keyframesKeepTheTwistsGenerators()
    {
        Rules rules{.wrap = true, .bite = false};
        for (const char *twist : {"warp", "flip", "bonus", "poison", "runaway"})
            rules = with(twist, rules);
        Game game(Setup{{Level::open({12, 12}), rules}});
        std::mt19937 random(1);
        // The first keyframe after the start is at 40,000 ticks.
        while (game.canAdvance() && game.world().ticks < 41'000)
            game.advance(randomMoves(game.world(), random));
        QCOMPARE(game.world().ticks, 41'000);
        QVERIFY(Timeline(game.replay()).gameAt(41'000).state() == game.state());
    }
};

REGISTER_TEST(TwistTest, QCoreApplication)
#include "TwistTest.moc"
