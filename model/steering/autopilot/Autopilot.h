#pragma once

#include "model/replay/Game.h"
#include "model/steering/Pilot.h"
#include "model/steering/autopilot/CoverSearch.h"
#include "model/steering/autopilot/Survivor.h"
#include "model/steering/expedition/RunPilot.h"

#include <deque>

/// Fills the board. It steers one lone snake, on every tick from its first to its last.
class Autopilot : public Pilot
{
public:
    Decision choose(const WorldState &world, int snake) override;
    std::vector<Cell> plannedPath(const WorldState &world) const override;

    /// Null while it has no cover, and so no guarantee.
    const Planner *planner() const { return m_planner.get(); }

private:
    bool plan(const WorldState &world);
    std::vector<Direction> waysOntoTour(const WorldState &world) const;
    Decision giveUp(const WorldState &world) const;

    std::unique_ptr<Planner> m_planner;
    CoverSearch m_coverSearch;
    Survivor m_survivor;
    /// Takes over in an expedition.
    RunPilot m_runPilot;
    std::deque<Direction> m_moves;
    /// The count of meals when food last lay where no lap goes, and had to be left to the Survivor.
    std::optional<int> m_strayFoodAt;
    int m_meals = 0;
    int m_hunger = 0;
};

/// A whole game on autopilot. Throws Refusal if the level has no room for the snake.
Game solve(Setup setup);
