#pragma once

#include "model/rules/Tick.h"

/// Plays a lone snake's moves on a copy of a position, by the real rules. Whatever is left to chance comes
/// from random numbers of its own, which have nothing to do with the game's.
class Rehearsal
{
public:
    /// `hunger` counts the moves since the last meal.
    void begin(const WorldState &world, int hunger);
    /// False if the snake cannot make this move, or crashes.
    bool play(Direction move);
    /// How many of these moves it survives. If the game ends well, that is all of them.
    int survives(std::span<const Direction> moves);

    const WorldState &world() const { return m_state->world; }
    bool hasEnded() const { return world().outcome != Outcome::Playing; }

private:
    std::optional<GameState> m_state;
};
