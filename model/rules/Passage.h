#pragma once

#include "model/rules/Twist.h"

// Where a head may go, by the rows of the objects and twists. `steps` is 1 for the coming move.

/// Whether an object keeps a head out of the floor cell `cell`.
bool isBarred(const WorldState &world, Cell cell, Direction move, int steps = 1);
/// Whether an explosion may be burning on `cell` by then.
bool isInBlast(const WorldState &world, Cell cell, int steps);
/// Whether the segments in `cell` stop the snake that they belong to.
bool isSolidToOwner(const WorldState &world, Cell cell);
bool waitsWhenBlocked(const Snake &snake);

/// The first result of the member `hook` among the twists in `active` that converts to true.
template <auto hook, typename... Arguments>
inline auto queryTwists(const TwistSet &active, const Arguments &...arguments)
{
    using Result = decltype((std::declval<Twist>().*hook)(arguments...));
    if (active.none())
        return Result();
    static const std::vector<std::size_t> indices =
        std::views::iota(0UZ, active.size())
        | std::views::filter([](std::size_t index) { return twists()[index].*hook != nullptr; })
        | std::ranges::to<std::vector>();
    for (const std::size_t index : indices) {
        if (Result result = active[index] ? (twists()[index].*hook)(arguments...) : Result())
            return result;
    }
    return Result();
}

/// See Twist::findLinkedCell.
inline std::optional<Cell> findLinkedCell(const WorldState &world, int snake, Cell cell, int steps = 1)
{
    return queryTwists<&Twist::findLinkedCell>(world.snakes[snake].twists, world, cell, steps);
}

/// See Twist::findHazardOwner.
inline std::optional<int> findHazardOwner(const WorldState &world, int snake, Cell cell, int steps = 1)
{
    return queryTwists<&Twist::findHazardOwner>(world.rules.twists, world, snake, cell, steps);
}

/// The food that `snake` gets by entering the floor cell `cell`: there, or unguarded on the linked cell.
inline std::optional<Cell> findMeal(const WorldState &world, int snake, Cell cell, int steps = 1)
{
    const Board &board = world.board;
    if (board[cell].food)
        return cell;
    const std::optional<Cell> linked = findLinkedCell(world, snake, cell, steps);
    return linked && board[*linked].food && !board[*linked].hasItem ? linked : std::nullopt;
}

/// See Objective::findClosingTick.
inline std::optional<int> findClosingTick(const WorldState &world, Cell cell)
{
    const auto find = world.rules.objective().findClosingTick;
    return find ? find(world, cell) : std::nullopt;
}

/// Where an arrow in `cell` points a head that came in by the move `entered`.
std::optional<Direction> signpostAt(const Board &board, Cell cell, Direction entered);
/// The move that an arrow makes for `snake`. It never turns one into anything fatal.
std::optional<Direction> forcedMove(const WorldState &world, int snake);
