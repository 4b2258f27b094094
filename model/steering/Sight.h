#pragma once

#include "model/rules/WorldState.h"

/// A position as far as a player can see it: what is out of sight is empty floor. It is all that a bot gets.
class Sight
{
public:
    /// The position outlives it. A snake knows where its own body is.
    Sight(const WorldState &world, int snake);
    Q_DISABLE_COPY_MOVE(Sight)

    const WorldState &world() const { return m_limited ? *m_limited : m_whole; }

private:
    const WorldState &m_whole;
    std::optional<WorldState> m_limited;
};
