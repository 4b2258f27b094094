#include "model/steering/WayOut.h"
#include "tests/support/Boards.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/SimulatedPlayer.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

#include <QtTest>

namespace {

/// Tries every move with the real rules, or only those along `path`.
bool getsFree(const GameState &state, QList<Cell> trail, std::optional<std::span<const Cell>> path = {})
{
    const Body &body = state.world.snakes[0].body;
    for (int index = trail.isEmpty() ? body.length() - 1 : 0; index >= 0; --index)
        trail += body[index].cell;
    return std::ranges::any_of(allDirections, [&](Direction move) {
        if (!state.world.allows(0, move))
            return false;
        GameState next = state;
        const SnakeMove event = planMove(state.world, move);
        advanceTick(next, {move});
        if (event.result == MoveResult::Crashes || (path && (path->empty() || event.target != path->front())))
            return false;
        if (trail.contains(event.target) || next.world.outcome != Outcome::Playing)
            return !path || path->size() == 1;
        return getsFree(next, trail, path ? std::optional(path->subspan(1)) : std::nullopt);
    });
}

GameState stateAt(const Game &game, int tick)
{
    return Game::replayed(game.replay().upTo(tick)).state();
}

} // namespace

class WayOutTest : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithExhaustiveSearch()
    {
        const std::array levels{Level::open({5, 4}), Level::fromRows({"..>..", ".#.#.", ".#...", ".#..#"}),
                                Level::fromRows({"..>..", ".1.#.", "...1.", "#...."})};
        std::mt19937 random(1);
        int traps = 0;
        for (Seed seed = 0; seed < 600; ++seed) {
            Category category{levels[seed % 3]};
            category.rules.wrap = seed % 5 == 0;
            category.rules.bite = seed % 13 != 0;
            category.rules.length = 1 + static_cast<int>(random() % 3);
            category.rules.food = 1 + static_cast<int>(random() % 4);
            category.rules.quota = seed % 7 == 0 ? 6 : 0;
            category.rules.seconds = seed % 11 == 0 ? 2 : 0;
            Game game({category, seed});
            while (game.canAdvance() && game.world().ticks < 300)
                game.advance(randomMoves(game.world(), random));
            int tick = game.world().snakes[0].isAlive() ? -1 : game.world().ticks - 1;
            while (tick >= 0 && !getsFree(stateAt(game, tick), {}))
                --tick;
            const WayOut way = lastWayOut(game).value_or(WayOut{-1, {}, {}});
            QCOMPARE(way.tick, tick);
            if (tick < 0)
                continue;
            QCOMPARE(way.head, stateAt(game, tick).world.snakes[0].body.head());
            QVERIFY(getsFree(stateAt(game, tick), {}, way.path));
            traps += tick < game.world().ticks - 1 ? 1 : 0;
        }
        qInfo() << traps << "traps";
        QVERIFY(traps > 100);
    }

    void aSlipIsTheLastMove()
    {
        const Game game = crashed(Game({}));
        QCOMPARE(lastWayOut(game).value_or(WayOut()).tick, game.world().ticks - 1);
    }

    void claimsNothingUnderTwists()
    {
        Setup setup;
        setup.category.rules.twists = 1;
        QVERIFY(!lastWayOut(crashed(Game(setup))));
    }

    void answersForMostGames()
    {
        const int games = std::max(30, qEnvironmentVariableIntValue("WAY_OUT_GAMES"));
        int answers = 0;
        int slips = 0;
        qint64 worst = 0;
        for (Seed seed = 0; std::cmp_less(seed, games); ++seed) {
            SimulatedPlayer player(medalSkills[seed % 3], seed % 2 == 0 ? Kind::Normal : Kind::Step, seed);
            Game game({{}, seed});
            while (game.canAdvance() && game.world().ticks < 20'000)
                game.advance({player.choose(game.world(), 0).direction});
            game = crashed(game);
            QElapsedTimer timer;
            timer.start();
            const std::optional<WayOut> way = lastWayOut(game);
            worst = std::max(worst, timer.elapsed());
            if (!way)
                continue;
            ++answers;
            slips += way->tick == game.world().ticks - 1 ? 1 : 0;
            QVERIFY(getsFree(stateAt(game, way->tick), {}, way->path));
        }
        qInfo() << answers << "of" << games << "answered," << slips << "slips, worst" << worst << "ms";
        QVERIFY(answers >= games * 8 / 10);
    }
};

REGISTER_TEST(WayOutTest, QCoreApplication)
#include "WayOutTest.moc"
