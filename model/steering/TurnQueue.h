#pragma once

#include "model/rules/WorldState.h"

#include <QList>

/// The turns that a player has asked for and the snake has not made yet.
class TurnQueue
{
public:
    static constexpr int capacity = 2;

    /// False if the queue is full, or this is no turn from the direction before it.
    bool push(Direction direction, const WorldState &world, int snake);
    /// The next move: the first turn, or else straight on.
    Direction take(Direction heading) { return m_turns.isEmpty() ? heading : m_turns.takeFirst(); }
    std::optional<Direction> next() const;
    std::optional<Direction> last() const
    {
        return m_turns.isEmpty() ? std::nullopt : std::optional(m_turns.last());
    }
    void clear() { m_turns.clear(); }

private:
    QList<Direction> m_turns;
};
