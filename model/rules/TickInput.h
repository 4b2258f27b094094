#pragma once

#include "model/rules/Level.h"

#include <QVarLengthArray>

/// What one snake is told to do in one tick. A replay stores these, and nothing else of a snake.
struct SnakeInput {
    constexpr SnakeInput(Direction move = Direction::Up) : direction(move) {}

    Direction direction;

    bool operator==(const SnakeInput &) const = default;
};

/// All that reaches a game from outside in one tick.
struct TickInput {
    TickInput(std::initializer_list<SnakeInput> inputs) : snakes(inputs) {}
    explicit TickInput(int snakeCount) : snakes(snakeCount) {}

    /// One for each snake that the world has before the tick. Those of crashed snakes are ignored.
    QVarLengthArray<SnakeInput, 16> snakes;
    /// Adds a snake of length 1 at each of these, which waits out this tick. WorldState::allowsEntry() holds
    /// for each.
    std::vector<Start> entries;
};
