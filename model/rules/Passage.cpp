#include "model/rules/Passage.h"

bool isBarred(const WorldState &world, Cell cell, Direction move, int steps)
{
    const Item *item = world.board.itemAt(cell);
    if (!item || (item->lifetime > 0 && steps > item->ticksLeft))
        return false;
    const BoardObject &object = objectOf(item->type);
    if (object.isStuck && world.rules.objective().isTurnBased)
        return object.isStuck(world.board, *item, move);
    return object.admits && !object.admits(*item, move, world.ticks + steps - 1);
}

bool isInBlast(const WorldState &world, Cell cell, int steps)
{
    constexpr int longestDanger = 16;
    const Board &board = world.board;
    if (steps > longestDanger || !board.hasItems())
        return false;
    bool isNear = false;
    forEachCell({-1, -1, 3, 3}, [&](QPoint way) {
        const Cell near = board.beside(cell, way);
        const Item *item = board.isFloor(near) ? board.itemAt(near) : nullptr;
        isNear |= item && objectOf(item->type).explodes && item->lifetime > 0 && steps >= item->ticksLeft;
    });
    return isNear;
}

bool isSolidToOwner(const WorldState &world, Cell cell)
{
    const Item *item = world.board.itemAt(cell);
    return world.rules.bite && !(item && objectOf(item->type).isCrossing)
           && !queryTwists<&Twist::allowsSelfCrossing>(world.snakes[world.board[cell].owner].twists, world,
                                                       cell);
}

bool waitsWhenBlocked(const Snake &snake)
{
    return std::ranges::any_of(twistsOf({.twists = snake.twists}), &Twist::waitsWhenBlocked);
}

std::optional<Direction> signpostAt(const Board &board, Cell cell, Direction entered)
{
    const Item *item = board.itemAt(cell);
    if (item && objectOf(item->type).isSlippery)
        return entered;
    if (!item || !objectOf(item->type).isSignpost || allDirections[item->variant] == opposite(entered))
        return {};
    return allDirections[item->variant];
}

std::optional<Direction> forcedMove(const WorldState &world, int snake)
{
    const Board &board = world.board;
    const Snake &self = world.snakes[snake];
    const std::optional<Direction> move = signpostAt(board, self.body.head(), self.heading);
    if (!move)
        return {};
    const Cell target = board.ahead(self.body.head(), *move);
    if (!board.isFloor(target))
        return {};
    const std::optional<Cell> linked = findLinkedCell(world, snake, target);
    const bool isFatal = isBarred(world, target, *move) || board[target].segments > 0
                         || findHazardOwner(world, snake, target) || (linked && board[*linked].segments > 0);
    return isFatal ? std::nullopt : move;
}
