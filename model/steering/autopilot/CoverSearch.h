#pragma once

#include "model/steering/autopilot/Planner.h"
#include "model/steering/autopilot/TourSearch.h"

#include <memory>

/// Looks for a cover around the snake, a little in each move, on a board whose walls do not change.
class CoverSearch
{
public:
    /// Null until it finds one.
    std::unique_ptr<Planner> attempt(const WorldState &world);
    /// The moves that follow the board's tour, if it has found one. A snake that keeps to them soon fits it.
    std::vector<Direction> waysAlongTour(const WorldState &world) const;

private:
    std::unique_ptr<TourSearch> m_tourSearch;
    std::minstd_rand m_random;
    int m_movesSearched = 0;
    int m_misfits = 0;
    int m_restsUntil = 0;
};
