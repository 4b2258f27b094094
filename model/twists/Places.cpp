#include "model/twists/Places.h"

#include "model/rules/Food.h"

namespace {

constexpr int maxDrawCount = 16;

} // namespace

bool canSpare(const Board &board, Cell cell)
{
    constexpr std::array<QPoint, 8> ring{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    int stretches = 0;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const Cell here = board.beside(cell, ring[index]);
        if (!board.isFloor(here) && !board.isWall(here))
            return false; // A portal leads through it.
        if (!board.isFloor(here))
            continue;
        stretches += board.isFloor(board.beside(cell, ring[(index + 1) % ring.size()])) ? 0 : 1;
        const auto isWayOut = [&](Direction way) {
            return board.isFloor(board.ahead(here, way)) && board.ahead(here, way) != cell;
        };
        if (std::ranges::count_if(allDirections, isWayOut) < 2)
            return false;
    }
    return stretches <= 1;
}

std::optional<Cell> drawSpareCell(const TickContext &context)
{
    for (int attempt = 0; attempt < maxDrawCount; ++attempt) {
        if (const std::optional<Cell> cell = context.drawCellAwayFromHeads();
            cell && canSpare(context.world.board, *cell))
            return cell;
    }
    return {};
}

std::optional<Cell> drawOpenCell(const TickContext &context)
{
    const Board &board = context.world.board;
    for (int attempt = 0; attempt < maxDrawCount; ++attempt) {
        const std::optional<Cell> cell = drawFreeCell(board, context.generator);
        const auto isOpen = [&](Direction side) {
            const Cell near = board.beside(*cell, offset(side));
            return board.isFloor(near) && !board[near].hasItem;
        };
        if (cell && std::ranges::all_of(allDirections, isOpen))
            return cell;
    }
    return {};
}
