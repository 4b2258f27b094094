#include "model/rules/Coil.h"
#include "model/GameModel.h"
#include "model/formats/ReplayFormat.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/TestClock.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Twisted.h"

#include <set>

namespace {

/// A 20×12 board with `marks` on it. The snake has `length`, and its head is on (12, 8), facing right.
Game createCoilGame(const std::vector<std::pair<Cell, char>> &marks, int length = 13)
{
    QStringList rows = Level::open({20, 12}, Cell(12, 8)).rows();
    // It keeps the game from being won.
    rows[0][0] = u'*';
    for (const auto &[cell, mark] : marks)
        rows[cell.y()][cell.x()] = QLatin1Char(mark);
    return Game(Setup{
        {Level::fromRows(rows), with("coil", {.length = length, .objectiveId = ObjectiveId::Collect})}});
}

using CellNumbers = std::set<int>;

/// The rule, by a plain flood fill of the whole board from each side of `closer`.
std::set<CellNumbers> findCoilsByFloodFill(const Board &board, Cell closer, int maxSize)
{
    const Grid<char> numbering(board.size());
    std::set<CellNumbers> parts;
    for (const Direction side : allDirections) {
        CellNumbers part;
        for (std::vector<Cell> pending{board.ahead(closer, side)}; !pending.empty();) {
            const Cell cell = pending.back();
            pending.pop_back();
            if (!isOpenToCoil(board, cell) || !part.insert(numbering.numberOf(cell)).second)
                continue;
            for (const Direction direction : allDirections)
                pending.push_back(board.ahead(cell, direction));
        }
        parts.insert(part);
    }
    const std::size_t largestSize = std::ranges::max(parts, {}, &CellNumbers::size).size();
    std::erase_if(parts, [&](const CellNumbers &part) {
        return part.empty() || part.size() == largestSize || std::ssize(part) > maxSize;
    });
    return parts;
}

} // namespace

class CoilTest : public QObject
{
    Q_OBJECT

private slots:
    void foodScoresInTheTickThatClosesTheRing()
    {
        const Game open = played(createCoilGame({{{11, 7}, '*'}}), {"UULL"});
        QCOMPARE(open.score(), 0);
        const Game closed = played(open, {"D"});
        QCOMPARE(closed.score(), 1);
        QCOMPARE(closed.world().board.food().size(), 1U);
        QCOMPARE(played(closed, {"L"}).world().snakes[0].body.length(), 14);
    }

    void severalCatchesMultiply()
    {
        QCOMPARE(played(createCoilGame({{{11, 7}, '*'}, {{10, 7}, '*'}, {{9, 7}, '*'}}), {"UULLLLD"}).score(),
                 9);
    }

    void wallsCloseARing()
    {
        // From the right edge round the corner to the bottom edge.
        QCOMPARE(played(createCoilGame({{{19, 11}, '*'}}), {"RRRRRRRDLLDD"}).score(), 1);
    }

    void aRingThatIsTooLargeCatchesNothingAndSaysSo()
    {
        GameState wide = createCoilGame({{{15, 3}, '*'}}).state();
        wide.world.snakes[0].pendingGrowth = 30;
        play(wide, "RRRRRRUUUUUUUULLLLLLLLLDDDDDD");
        QVERIFY(containsEvent<CoilResisted>(advanceTick(wide, {Direction::Down})));
        QCOMPARE(wide.world.snakes[0].score, 0);
    }

    void theMarkOfAnArrivalIsCaughtUnlessItIsAMolehill()
    {
        for (const ItemType type : {ItemType::Hedgehog, ItemType::Mole}) {
            GameState state = played(createCoilGame({}), {"UULL"}).state();
            state.world.creatures.push_back({.id = 1,
                                             .type = type,
                                             .cell = {11, 7},
                                             .isPresent = false,
                                             .activity = Creature::Activity::Moving,
                                             .ticksLeft = 5});
            play(state, "D");
            QCOMPARE(state.world.snakes[0].score, type == ItemType::Mole ? 0 : 1);
        }
    }

    void guardedFoodStays()
    {
        QCOMPARE(played(createCoilGame({{{11, 7}, 'K'}, {{3, 3}, 'k'}}), {"UULLD"}).score(), 0);
    }

    void theRuleIsInReplays()
    {
        const Game game = played(createCoilGame({{{11, 7}, '*'}}), {"UULLD"});
        const QJsonObject json = toJson(game);
        QCOMPARE(json["rules"]["coil"], true);
        QVERIFY(playedOut(parseReplay(json)).state() == game.state());
    }

    void aHeadThatFacesItsBodyAfterACatchWaitsForATurn()
    {
        GameModel model;
        TestClock clock;
        clock.drive(model);
        model.load(played(createCoilGame({{{11, 7}, '*'}}), {"UULL"}));
        model.playAfterAMove();
        model.steer(Direction::Down);
        clock.pass(model, 120ms + 120ms + GameModel::catchHold + GameModel::lastMomentAfterCatch - 1ms);
        QCOMPARE(model.world().ticks, 5);
        model.steer(Direction::Left);
        QCOMPARE(model.world().ticks, 6);
        QVERIFY(model.world().snakes[0].isAlive());
    }

    void finderAgreesWithAFloodFill()
    {
        std::mt19937 random(24);
        CoilFinder finder;
        int coilCount = 0;
        for (int round = 0; round < 150; ++round) {
            QStringList rows = Level::open({11, 9}, Cell(1, 4)).rows();
            for (const char mark :
                 std::string_view("########11").substr(round % 2 == 0 ? 0 : 4, round % 3 == 0 ? 10 : 4)) {
                Cell cell(1, 4);
                while (rows[cell.y()][cell.x()] != u'.')
                    cell = {static_cast<int>(random() % 11), static_cast<int>(random() % 9)};
                rows[cell.y()][cell.x()] = QLatin1Char(mark);
            }
            const Category category{Level::fromRows(rows), {.wrap = round % 5 < 2, .length = 1}};
            if (!isPlayable(category))
                continue;
            GameState state = initialState({category});
            state.world.snakes[0].pendingGrowth = 25;
            const Board &board = state.world.board;
            const Grid<char> numbering(board.size());
            while (state.world.ticks < 100
                   && !containsEvent<SnakeCrashed>(advanceTick(state, randomMoves(state.world, random)))
                   && state.world.outcome == Outcome::Playing) {
                const int maxSize = 1 + static_cast<int>(random() % 40);
                const Cell head = state.world.snakes[0].body.head();
                std::set<CellNumbers> found;
                for (const Enclosure &enclosure :
                     finder.find(board, head, std::bind_front(isOpenToCoil, std::cref(board)), maxSize))
                    found.insert(enclosure.cells
                                 | std::views::transform([&](Cell cell) { return numbering.numberOf(cell); })
                                 | std::ranges::to<CellNumbers>());
                QVERIFY2(found == findCoilsByFloodFill(board, head, maxSize), qPrintable(rows.join(u'\n')));
                coilCount += static_cast<int>(found.size());
            }
        }
        QCOMPARE_GT(coilCount, 200);
    }

    void aMoveThatClosesNothingVisitsFewCells()
    {
        GameState state = initialState({{Level::open({200, 200}), {.length = 100}}});
        const Board &board = state.world.board;
        CoilFinder finder;
        for (const QChar letter : QString("RRUUURRRUURRUU") + QString(93, u'U') + "RRR") {
            play(state, letter);
            const Snake &snake = state.world.snakes[0];
            QVERIFY(snake.isAlive());
            const int maxSize = getMaxCoilSize(state.world, snake);
            QVERIFY(
                finder
                    .find(board, snake.body.head(), std::bind_front(isOpenToCoil, std::cref(board)), maxSize)
                    .empty());
            // A head at a wall has two sides, which are searched up to the size of a coil.
            QCOMPARE_LE(finder.visitedCount(), snake.body.head().y() > 0 ? 40 : 2 * maxSize + 8);
        }
    }
};

REGISTER_TEST(CoilTest, QCoreApplication)
#include "CoilTest.moc"
