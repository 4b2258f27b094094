#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "tests/support/Boards.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/TestRegistry.h"

#include <QtTest>

namespace {

constexpr Seed gameCount = 200;

Setup randomSetup(Seed seed)
{
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return int(random() % limit); };
    const Rules rules{.wrap = below(2) == 0,
                      .bite = below(4) != 0,
                      .length = 1 + below(3),
                      .food = 1 + below(8),
                      .speedUp = below(2) == 0};
    // More than 64 cells, so that sets of cells span several words.
    const Level level = Level::fromRows({"..>...<..", ".........", "..>.#.<..", "....#....", "..>...<..",
                                         ".........", "###....#.", "#.#......"});
    return {{level, rules, 1 + below(maxVersusSnakes)}, seed};
}

/// Shows `check` each tick of many games: the state before it, its moves and the game after it.
template <typename Check>
void forEachTick(Check check)
{
    for (Seed seed = 0; seed < gameCount; ++seed) {
        std::mt19937 random(~seed);
        for (Game game(randomSetup(seed)); game.canAdvance() && game.world().ticks < 150;) {
            const GameState before = game.state();
            const TickInput moves = randomMoves(game.world(), random);
            game.advance(moves);
            check(before, moves, game);
            if (QTest::currentTestFailed()) {
                qWarning() << compactJson(toJson(game));
                return;
            }
        }
    }
}

/// The same state with the snakes numbered backwards.
GameState reordered(GameState state)
{
    WorldState &world = state.world;
    std::ranges::reverse(world.snakes);
    for (int snake = 0; snake < world.snakeCount(); ++snake) {
        const Body &body = world.snakes[snake].body;
        for (int index = body.length() - 1; world.snakes[snake].isAlive() && index >= 0; --index) {
            world.board.leave(body[index].cell);
            world.board.enter(body[index].cell, snake, body.headSerial() - index);
        }
    }
    if (world.winner)
        world.winner = world.snakeCount() - 1 - *world.winner;
    return state;
}

} // namespace

class PropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void snakesAreWholeAndAsLongAsTheirScore()
    {
        forEachTick([](const GameState &, const TickInput &, const Game &game) {
            const WorldState &world = game.world();
            for (const Snake &snake : world.snakes) {
                const Body &body = snake.body;
                QCOMPARE(body.length(), world.rules.length + snake.score);
                for (int index = 1; index < body.length(); ++index)
                    QCOMPARE(world.board.ahead(body[index].cell, body[index - 1].entered),
                             body[index - 1].cell);
            }
        });
    }

    void nothingOverlaps()
    {
        forEachTick([](const GameState &, const TickInput &, const Game &game) {
            const Board &board = game.world().board;
            const Grid<int> segments = segmentsOf(game.world());
            forEachCell(board.bounds(), [&](Cell cell) {
                const auto food = std::ranges::count(board.food(), cell);
                QCOMPARE(board[cell].segments, segments[cell]);
                QVERIFY(segments[cell] <= 1 || !game.world().rules.bite);
                QVERIFY(food + std::min(segments[cell], 1) <= (board.isFloor(cell) ? 1 : 0));
                QCOMPARE(board.isFree(cell), board.isFloor(cell) && food + segments[cell] == 0);
            });
        });
    }

    /// The food rule again, in its plainest form.
    void foodGoesWhereTheRuleSays()
    {
        forEachTick([](const GameState &before, const TickInput &, const Game &game) {
            const WorldState &world = game.world();
            const Grid<int> segments = segmentsOf(world);
            std::mt19937 generator = before.foodGenerator;
            std::vector<Cell> food = before.world.board.food();
            std::erase_if(food, [&](Cell cell) { return segments[cell] > 0; });
            while (world.outcome != Outcome::Over && std::ssize(food) < world.rules.food) {
                QList<Cell> floor;
                QList<Cell> free;
                forEachCell(world.board.bounds(), [&](Cell cell) {
                    if (!world.board.isFloor(cell))
                        return;
                    floor += cell;
                    if (segments[cell] == 0 && std::ranges::count(food, cell) == 0)
                        free += cell;
                });
                if (free.isEmpty())
                    break;
                const Cell first = floor[qsizetype(generator() % floor.size())];
                const Cell second = free[qsizetype(generator() % free.size())];
                food.push_back(free.contains(first) ? first : second);
            }
            QVERIFY(world.board.food() == food);
            QVERIFY(game.state().foodGenerator == generator);
        });
    }

    void tickFollowsTheLeadingScore()
    {
        forEachTick([](const GameState &before, const TickInput &, const Game &game) {
            const WorldState &world = game.world();
            const int leading = std::ranges::max(world.snakes, {}, &Snake::score).score;
            QCOMPARE(world.tickDuration, world.rules.tickDuration(leading));
            QCOMPARE(world.elapsed, before.world.elapsed + before.world.tickDuration);
        });
    }

    void recordingReplaysToTheSameState()
    {
        forEachTick([](const GameState &, const TickInput &, const Game &game) {
            if (game.canAdvance() && game.world().ticks % 25 != 0)
                return;
            const Game copy = readReplay(compactJson(toJson(game)));
            QVERIFY(copy.state() == game.state());
            QVERIFY(copy.replay() == game.replay());
        });
    }

    void snakeOrderDecidesNothing()
    {
        forEachTick([](const GameState &before, TickInput moves, const Game &game) {
            GameState other = reordered(before);
            std::ranges::reverse(moves.snakes);
            advanceTick(other, moves);
            other = reordered(other);
            QVERIFY(other.world.snakes == game.world().snakes);
            QVERIFY(other.world.board.food() == game.world().board.food());
            QCOMPARE(other.world.outcome, game.world().outcome);
            QCOMPARE(other.world.winner, game.world().winner);
        });
    }

    void lastFreeCellGetsTheFoodAndWins()
    {
        const Level level = Level::fromRows({"....>.", "######", "......", "......"});
        for (Seed seed = 0; seed < 1000; ++seed) {
            const Game start(Setup{{level, {.length = 5}}, seed});
            QVERIFY(start.world().board.food() == std::vector{Cell(5, 0)});
            const Game end = played(start, {"R"});
            QCOMPARE(end.world().outcome, Outcome::Won);
            QCOMPARE(end.world().snakes[0].score, 1);
        }
    }
};

REGISTER_TEST(PropertyTest, QCoreApplication)
#include "PropertyTest.moc"
