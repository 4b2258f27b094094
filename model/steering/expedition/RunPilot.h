#pragma once

#include "model/steering/Pilot.h"
#include "model/steering/expedition/RingPlanner.h"

/// Plays an expedition: it rings the nearest creatures, and otherwise makes for food, hearts and the exit.
class RunPilot : public Pilot
{
public:
    struct Style {
        TurnCosts turnCosts{};
        /// A dead end with this many cells looks like a way out.
        int foresight = 100;
        bool plansRings = true;
    };
    enum class Attention : std::uint8_t {
        /// It keeps to its ring if it has one, and otherwise only stays alive.
        Distracted,
        Alert
    };

    RunPilot() : RunPilot(Style()) {}
    explicit RunPilot(Style style) : m_style(style), m_planner(style.turnCosts) {}

    Decision choose(const WorldState &world, int snake) override;
    std::vector<Cell> plannedPath(const WorldState &world) const override;
    /// The next move among `creatures`, which stand in for those of `world`.
    Direction steer(const WorldState &world, std::span<const Creature> creatures, Attention attention);

private:
    /// Nearest first.
    std::vector<const Creature *> listTargets() const;
    /// What to make for instead of a ring; empty if a ring comes first.
    std::vector<Cell> listUrgentGoals(const std::vector<const Creature *> &targets);
    std::vector<Cell> listApproachCells(const std::vector<const Creature *> &targets) const;
    void updateRing(const std::vector<const Creature *> &targets, Attention attention);
    bool isRoomy(Direction move);
    Direction moveTowards(std::span<const Cell> goals);

    Style m_style;
    RoomSurvey m_survey;
    RingPlanner m_planner;
    std::vector<Direction> m_ring;
    /// Where the head must be for m_ring to hold.
    Cell m_ringStart;
    int m_nextPlanTick = 0;
};
