#include "model/rules/Food.h"

#include "model/rules/Twist.h"

namespace {

/// A board is not full while stones, arrows and the like take up cells that food could have.
void makeRoom(Board &board)
{
    const auto yields = [&](const Item &item) {
        const BoardObject &object = objectOf(item.type);
        return board[item.cell].segments == 0 && !object.isShunned && !object.isWanted && !object.isOpen
               && !object.habit;
    };
    if (auto candidates = board.items() | std::views::filter(yields); !candidates.empty())
        board.removeItem(candidates.front().cell);
}

} // namespace

std::optional<Cell> drawFreeCell(const Board &board, std::mt19937 &generator)
{
    const int freeCount = board.freeCount();
    if (freeCount == 0)
        return {};
    // Plain remainders: the standard distributions differ between libraries.
    const auto a = generator();
    const auto b = generator();
    const Cell first = board.floorCell(static_cast<int>(a % board.floorCount()));
    return board.isFree(first) ? first : board.freeCell(static_cast<int>(b % freeCount));
}

void topUpFood(GameState &state)
{
    if (!state.world.rules.objective().placesFood)
        return;
    Board &board = state.world.board;
    if (board.food().empty() && board.hasItems() && board.freeCount() == 0)
        makeRoom(board);
    while (std::ssize(board.food()) < state.world.foodTarget) {
        const std::optional<Cell> cell = drawFreeCell(board, state.foodGenerator);
        if (!cell)
            return;
        board.addFood(*cell);
        if (!state.twistGenerators.empty())
            guardFood(state, *cell);
    }
}
