#include "app/levels/Catalogue.h"
#include "model/steering/Bot.h"
#include "model/steering/autopilot/Autopilot.h"
#include "tests/support/Floors.h"
#include "tests/support/TestRegistry.h"

#include <QtTest>

namespace {

void addRows(const std::vector<BuiltInLevel> &list, int snakes)
{
    for (const BuiltInLevel &maze : list)
        QTest::newRow(qPrintable(maze.key)) << maze << snakes;
}

void addTable(const std::vector<BuiltInLevel> &list, int snakes)
{
    QTest::addColumn<BuiltInLevel>("maze");
    QTest::addColumn<int>("snakes");
    addRows(list, snakes);
}

void addEveryLevel()
{
    addTable(mazes(), 1);
    addRows(arenas(), maxVersusSnakes);
}

WorldState startOf(const BuiltInLevel &maze, int snakes)
{
    return initialState({{maze.level, {.wrap = *maze.headers.wrap}, snakes}}).world;
}

QByteArray textOf(Cell cell)
{
    return QStringLiteral("x %1, y %2").arg(cell.x()).arg(cell.y()).toUtf8();
}

/// Of a short round between equal bots, in which the seat counts for more than in a long one.
std::optional<int> winnerOfRound(const BuiltInLevel &arena, int snakes, Seed seed)
{
    Game game(
        Setup{{arena.level, {.wrap = *arena.headers.wrap, .food = snakes, .seconds = 20}, snakes}, seed});
    std::vector<Bot> bots;
    bots.reserve(snakes);
    for (int snake = 0; snake < snakes; ++snake)
        bots.emplace_back(Player::Sleepy, seed * maxVersusSnakes + snake + 1);
    while (game.canAdvance()) {
        TickInput input(game.world().snakeCount());
        for (int snake = 0; snake < snakes; ++snake) {
            if (game.world().snakes[snake].isAlive())
                input.snakes[snake] = bots[snake].choose(game.world(), snake).move().value();
        }
        game.advance(input);
    }
    return game.world().winner;
}

} // namespace

class MazeTest : public QObject
{
    Q_OBJECT

private slots:
    void everyLevelHasATitleAndAnIdeaOfItsOwn()
    {
        QCOMPARE(mazes().size(), 30U);
        QVERIFY(arenas().size() >= 6);
        QStringList texts;
        for (const std::vector<BuiltInLevel> &list : {stages(), puzzles(), arenas()}) {
            for (const BuiltInLevel &maze : list) {
                QVERIFY2(maze.level.title().text.size() < 16, qPrintable(maze.key));
                texts << maze.key << maze.level.title().text << QString::fromUtf8(maze.idea);
            }
        }
        QVERIFY(!texts.contains(QString()));
        QCOMPARE(texts.removeDuplicates(), 0);
    }

    void startsAreSafe_data() { addEveryLevel(); }
    void startsAreSafe()
    {
        QFETCH(BuiltInLevel, maze);
        QFETCH(int, snakes);
        QCOMPARE(std::ssize(maze.level.starts()), snakes);
        Game game(Setup{{maze.level, {.wrap = *maze.headers.wrap}, snakes}});
        TickInput straightOn(snakes);
        std::ranges::transform(game.world().snakes, straightOn.snakes.begin(), &Snake::heading);
        // In versus, people need longer to find their snakes.
        for (int tick = 0; tick < (snakes > 1 ? 14 : 3); ++tick) {
            game.advance(straightOn);
            QVERIFY(std::ranges::all_of(game.world().snakes, &Snake::isAlive));
        }
    }

    void floorHoldsNoTrap_data() { addEveryLevel(); }
    void floorHoldsNoTrap()
    {
        QFETCH(BuiltInLevel, maze);
        QFETCH(int, snakes);
        const Board board = startOf(maze, snakes).board;
        QVERIFY(isInOnePiece(board));
        forEachCell(board.bounds(), [&](Cell cell) {
            QVERIFY2(board.isWall(cell) == (maze.level.at(cell) == Level::wall), textOf(cell));
        });
        const Start start = maze.level.starts().front();
        for (const Cell cell : floorOf(board)) {
            QVERIFY2(!isDeadEnd(board, cell), textOf(cell));
            if (cell == start.cell)
                continue;
            // Nor is a cell the only door to a room, which a long snake would shut behind itself.
            QStringList rows = maze.level.rows();
            rows[cell.y()][cell.x()] = QLatin1Char(Level::wall);
            const Board shut(Level::fromRows(rows), {&start, 1}, *maze.headers.wrap);
            QVERIFY2(shut.floorCount() == board.floorCount() - 1, textOf(cell));
        }
    }

    void portalsLeaveTimeToTurn_data() { addEveryLevel(); }
    void portalsLeaveTimeToTurn()
    {
        QFETCH(BuiltInLevel, maze);
        QFETCH(int, snakes);
        const Board board = startOf(maze, snakes).board;
        for (const Portal &portal : board.portals()) {
            for (const Direction way : allDirections) {
                const Cell entrance = board.beside(portal.cell, -offset(way));
                if (!board.isFloor(entrance))
                    continue;
                const Cell exit = board.ahead(entrance, way);
                QVERIFY2(board.isFloor(exit) && board.isFloor(board.ahead(exit, way)), textOf(entrance));
            }
        }
    }

    void autopilotReachesTheQuota_data() { addTable(mazes(), 1); }
    void autopilotReachesTheQuota()
    {
        QFETCH(BuiltInLevel, maze);
        for (Seed seed = 0; seed < 5; ++seed) {
            const WorldState end = solve({maze.category(), seed}).world();
            QCOMPARE(end.outcome, Outcome::Won);
            QCOMPARE(end.snakes[0].score, maze.headers.quota);
        }
    }

    void arenaMirrorsEachPairOfSeats_data() { addTable(arenas(), maxVersusSnakes); }
    void arenaMirrorsEachPairOfSeats()
    {
        QFETCH(BuiltInLevel, maze);
        QFETCH(int, snakes);
        const Board board = startOf(maze, snakes).board;
        const auto mirrored = [&](Cell cell) { return Cell(board.size().width() - 1 - cell.x(), cell.y()); };
        forEachCell(board.bounds(),
                    [&](Cell cell) { QCOMPARE(board[cell].terrain, board[mirrored(cell)].terrain); });
        for (const Portal &portal : board.portals())
            QCOMPARE(maze.level.at(mirrored(portal.cell)), maze.level.at(mirrored(portal.twin)));
        const std::vector<Start> starts = maze.level.starts();
        for (int seat = 0; seat < snakes; seat += 2) {
            const auto &[left, right] = std::tie(starts[seat], starts[seat + 1]);
            QCOMPARE(mirrored(left.cell), right.cell);
            QCOMPARE(mirrored(left.cell + offset(left.facing)), right.cell + offset(right.facing));
        }
    }

    /// Only heads on one colour of the checkerboard can meet in a cell, so a seat on the other colour is
    /// safer, unless portals mix the colours. Sleepy bots, which ignore other heads, show that most.
    void noSeatIsFavoured_data() { addTable(arenas(), maxVersusSnakes); }
    void noSeatIsFavoured()
    {
        QFETCH(BuiltInLevel, maze);
        constexpr int roundsPerSeat = 40;
        for (int snakes = 2; snakes <= maxVersusSnakes; ++snakes) {
            std::vector<int> wins(snakes);
            for (int round = 0; round < roundsPerSeat * snakes; ++round) {
                if (const std::optional<int> winner = winnerOfRound(maze, snakes, round))
                    ++wins[*winner];
            }
            const double share = std::reduce(wins.begin(), wins.end(), 0.0) / snakes;
            QVERIFY(share > roundsPerSeat / 2.0);
            // Chance alone stays within four standard deviations, whatever the bots' whims.
            const double margin = 4 * std::sqrt(share * (snakes - 1) / snakes);
            for (const int count : wins)
                QVERIFY2(std::abs(count - share) < margin, qPrintable(QDebug::toString(wins)));
        }
    }
};

REGISTER_TEST(MazeTest, QCoreApplication)
#include "MazeTest.moc"
