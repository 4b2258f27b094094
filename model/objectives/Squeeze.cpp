#include "model/base/Tr.h"
#include "model/rules/TickContext.h"

namespace {

constexpr int firstClosingTick = 100;
constexpr int ticksBetweenClosings = 50;

std::optional<int> findRingClosingTick(const WorldState &world, Cell cell)
{
    constexpr int minOpenSide = 4;
    const QSize size = world.board.size();
    const int ring =
        std::min({cell.x(), cell.y(), size.width() - 1 - cell.x(), size.height() - 1 - cell.y()});
    if (std::min(size.width(), size.height()) - 2 * (ring + 1) < minOpenSide)
        return {};
    return firstClosingTick + ring * ticksBetweenClosings;
}

void closeWalls(const TickContext &context)
{
    WorldState &world = context.world;
    Board &board = world.board;
    const int ringCount = std::min(board.size().width(), board.size().height()) / 2;
    if (world.ticks % ticksBetweenClosings == 0
        && world.ticks < firstClosingTick + ringCount * ticksBetweenClosings) {
        forEachCell(board.bounds(), [&](Cell cell) {
            if (board.isFloor(cell) && findRingClosingTick(world, cell) == world.ticks)
                world.closingCells.push_back(cell);
        });
    }
    std::erase_if(world.closingCells, [&](Cell cell) {
        if (board[cell].segments > 0)
            return false;
        if (board[cell].food)
            board.removeFood(cell);
        board.removeItem(cell);
        if (board.isFloor(cell))
            board.addRubble(cell);
        return true;
    });
}

} // namespace

constinit const Objective objectiveSqueeze{
    .key = "squeeze",
    .title = QT_TRANSLATE_NOOP("Snake", "Squeeze"),
    .versusDescription =
        QT_TRANSLATE_NOOP("Snake", "The walls close in, one ring after another. The last snake alive wins."),
    .needsSeveralSnakes = true,
    .tick = closeWalls,
    .findClosingTick = findRingClosingTick};
