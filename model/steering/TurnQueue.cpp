#include "model/steering/TurnQueue.h"

bool TurnQueue::push(Direction direction, const WorldState &world, int snake)
{
    const bool isTurn = m_turns.isEmpty()
                            ? direction != world.snakes[snake].heading && world.allows(snake, direction)
                            : direction != m_turns.last() && direction != opposite(m_turns.last());
    if (!isTurn || m_turns.size() == capacity)
        return false;
    m_turns += direction;
    return true;
}

std::optional<Direction> TurnQueue::next() const
{
    return m_turns.isEmpty() ? std::nullopt : std::optional(m_turns.first());
}
