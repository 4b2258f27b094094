#pragma once

#include "model/rules/Creatures.h"

/// When each cell of a run's room can be entered, as far as a player can tell. Step 1 is the coming move.
class RoomSurvey
{
public:
    static constexpr int never = 10'000;

    /// `creatures` stands in for those of `world`. Both must outlive the survey's use.
    void update(const WorldState &world, std::span<const Creature> creatures);

    const WorldState &world() const { return *m_world; }
    const Snake &snake() const { return m_world->snakes.front(); }
    std::span<const Creature> creatures() const { return m_creatures; }

    bool canEnter(Cell cell, int step) const
    {
        if (!m_cells.contains(cell))
            return false;
        const CellTimes &times = m_cells[cell];
        return step >= times.vacatedAt && step >= times.clearedAt
               && (step < times.dangerFrom || step > times.dangerUntil);
    }
    /// Whether it joins its neighbours for a coil that closes with move `step`.
    bool isOpenToCoil(Cell cell, int step) const
    {
        return m_cells.contains(cell) && step >= m_cells[cell].vacatedAt;
    }
    bool allowsTurn(Cell cell) const { return !m_cells[cell].isSlippery; }
    /// Whether an attack is announced there.
    bool isThreatened(Cell cell) const { return m_cells[cell].dangerUntil > 0; }
    /// Sets the step from which `cell` holds no segment, and returns the former one.
    int exchangeVacatedAt(Cell cell, int step) { return std::exchange(m_cells[cell].vacatedAt, step); }
    /// Lets the head enter the cell of a creature that it can bite.
    void allowBite(Cell cell) { m_cells[cell].clearedAt = 0; }

    /// The cells that a head can reach once it has entered `first`, up to `limit`.
    int countReachableCells(Cell first, int limit);
    /// The steps from each cell to the nearest of `goals`; `never` where there is no way.
    const Grid<int> &measureDistances(std::span<const Cell> goals);

private:
    struct CellTimes {
        /// By walls and segments.
        int vacatedAt = 0;
        /// By objects and creatures.
        int clearedAt = 0;
        int dangerFrom = 0;
        int dangerUntil = 0;
        bool isSlippery = false;
    };

    void markItems();
    void markCreatures();
    void markDanger(const QRect &area, int from, int until);

    const WorldState *m_world = nullptr;
    std::span<const Creature> m_creatures;
    Grid<CellTimes> m_cells;
    Grid<int> m_distances;
    std::vector<Cell> m_queue;
};
