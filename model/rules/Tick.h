#pragma once

#include "model/rules/GameEvent.h"
#include "model/rules/TickInput.h"

enum class MoveResult : std::uint8_t { Absent, Slides, Eats, Crashes, Waits };

/// What one snake's input leads to, before objects and twists act.
struct SnakeMove {
    int snake = 0;
    MoveResult result = MoveResult::Absent;
    /// An arrow may have chosen it in place of the input.
    Direction direction{};
    bool isTurn = false;
    /// The tail vacates its cell, even if the snake goes on to crash.
    bool liftsTail = false;
    /// The head before the tick.
    Cell from{};
    Cell target{};
    /// The food that it eats: on the target, or on the cell linked to it.
    Cell meal{};
    /// The tail before the tick.
    Cell oldTail{};
    /// In a run, a snake with a collision waits instead of crashing.
    Collision collision{};

    bool advances() const { return result == MoveResult::Slides || eats(); }
    bool eats() const { return result == MoveResult::Eats; }
    bool crashes() const { return result == MoveResult::Crashes; }
    bool isPresent() const { return result != MoveResult::Absent; }
};

using SnakeMoves = QVarLengthArray<SnakeMove, 8>;

/// The move that advanceTick() would give each snake. It ignores `input.entries`.
SnakeMoves planMoves(const WorldState &world, const TickInput &input);
/// The move of `snake` in `direction` if all other snakes go straight on.
SnakeMove planMove(const WorldState &world, Direction direction, int snake = 0);

/// Takes the snake of `crash` off the board, and reports it.
void crashSnake(WorldState &world, GameEvents &events, const SnakeCrashed &crash);

/// Plays one tick. The game must not have ended, and the world must allow every direction of `input`.
GameEvents advanceTick(GameState &state, const TickInput &input);
