#pragma once

#include "model/steering/Pilot.h"
#include "model/steering/TurnQueue.h"

#include <memory>

/// Whoever steers one snake: a person, whose turns wait in line, or a pilot.
class Seat
{
public:
    Seat() = default;
    /// Null seats a person.
    explicit Seat(std::shared_ptr<Pilot> pilot) : m_pilot(std::move(pilot)) {}

    /// The person has pressed a direction on the ready board.
    bool isReady = false;

    bool hasPilot() const { return m_pilot != nullptr; }
    std::vector<Cell> plannedPath(const WorldState &world) const
    {
        return m_pilot ? m_pilot->plannedPath(world) : std::vector<Cell>();
    }

    bool pushTurn(Direction direction, const WorldState &world, int snake)
    {
        return m_turns.push(direction, world, snake);
    }
    std::optional<Direction> nextTurn() const { return m_turns.next(); }
    std::optional<Direction> lastTurn() const { return m_turns.last(); }
    void dropTurns() { m_turns.clear(); }

    /// Makes `move` the next one, whatever the heading.
    void setMove(Direction move) { m_chosen = move; }

    /// A person moves unless the world awaits an answer. A pilot's move is kept until it is taken, so another
    /// seat can wait.
    Decision::Kind decide(const WorldState &world, int snake)
    {
        if (!m_pilot && !m_chosen && world.awaitsInput())
            return Decision::Kind::Wait;
        if (!m_pilot || m_chosen || !world.snakes[snake].isAlive())
            return Decision::Kind::Move;
        const Decision decision = m_pilot->choose(world, snake);
        m_chosen = decision.move();
        return decision.kind;
    }
    Direction takeMove(Direction heading)
    {
        return m_chosen ? *std::exchange(m_chosen, {}) : m_turns.take(heading);
    }

private:
    TurnQueue m_turns;
    std::shared_ptr<Pilot> m_pilot;
    std::optional<Direction> m_chosen;
};
