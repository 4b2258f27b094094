#pragma once

#include "model/rules/WorldState.h"

/// What a pilot does with its turn.
struct Decision {
    enum class Kind {
        Move,
        /// No tick is played, and the pilot is asked again a little later.
        Wait,
        /// The game stops where it is, unfinished.
        Resign
    };

    Decision(Direction move) : direction(move) {}
    Decision(Kind other) : kind(other) {}

    /// None unless it moves.
    std::optional<Direction> move() const
    {
        return kind == Kind::Move ? std::optional(direction) : std::nullopt;
    }

    Kind kind = Kind::Move;
    Direction direction{};
};

/// Steers a snake in place of a player. It is shown a WorldState, and so only what a player sees.
class Pilot
{
public:
    virtual ~Pilot() = default;

    /// A move must be one that the position allows.
    virtual Decision choose(const WorldState &world, int snake) = 0;
    /// The cells that it means to enter next, if it plans ahead.
    virtual std::vector<Cell> plannedPath(const WorldState &) const { return {}; }
};
