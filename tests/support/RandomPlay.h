#pragma once

#include "model/rules/Tick.h"

/// Random moves that mostly avoid crashing, so that games grow long.
inline TickInput randomMoves(const WorldState &world, std::mt19937 &random)
{
    TickInput input(world.snakeCount());
    for (int snake = 0; snake < world.snakeCount(); ++snake) {
        input.snakes[snake] = world.snakes[snake].heading;
        for (int attempt = 0; attempt < 8; ++attempt) {
            const Direction move = allDirections[random() % 4];
            if (!world.allows(snake, move))
                continue;
            input.snakes[snake] = move;
            const Cell target = world.board.ahead(world.snakes[snake].body.head(), move);
            if (world.board.isFloor(target) && world.board[target].segments == 0)
                break;
        }
    }
    return input;
}

/// The segments of living snakes in each cell, counted without the board's help.
inline Grid<int> segmentsOf(const WorldState &world)
{
    Grid<int> segments(world.board.size());
    for (const Snake &snake : world.snakes) {
        for (int index = 0; snake.isAlive() && index < snake.body.length(); ++index)
            ++segments[snake.body[index].cell];
    }
    return segments;
}
