#pragma once

#include "model/rules/WorldState.h"

/// A position as one snake sees it: when each cell opens, and what can be reached.
class Reachability
{
public:
    struct Prospect {
        /// It can reach a cell that its own body has left by then, and so follow itself for ever.
        bool canCircle = false;
        /// Cells that it can reach. Counting stops when it is plenty, or the snake can circle.
        int room = 0;
        bool isSafe = false;
    };

    /// Takes a fresh look. The position outlives its use here.
    void survey(const WorldState &world, int snake);

    /// The moves that do not crash at once, whatever the other heads do.
    std::vector<Direction> openMoves() const;
    /// Whether another head could enter this move's cell on the same tick.
    bool isContested(Direction move) const;
    /// The shortest way to food, or to a means to it, that begins with one of these moves; empty if there is
    /// none.
    std::vector<Direction> routeToFood(const std::vector<Direction> &firstMoves);
    /// How the snake would stand after these moves.
    Prospect prospectAfter(const std::vector<Direction> &route);
    /// The cells that it would reach before any other snake after this move, less those that they reach
    /// first.
    int territoryAfter(Direction move);

private:
    struct Visit {
        unsigned search = 0;
        int steps = 0;
        Cell from;
        Direction move{};
        bool isOurs = true;
    };

    const Snake &self() const { return m_world->snakes[m_snake]; }
    /// The first step that may enter a cell.
    int opensAt(Cell cell) const;
    /// Of the segments in a cell; 0 if there are none.
    int leavesAfter(Cell cell) const;
    /// Null where there is none, or it is out of sight.
    const Item *seenItem(Cell cell) const;
    /// Whether this move may enter a cell as the step with that number.
    bool isOpen(Cell cell, Direction move, int steps) const;
    bool isWanted(Cell cell, Direction move, int steps) const;
    /// Reaches on from a cell that was entered by this move.
    void spread(Cell from, Direction entered, int steps, bool isOurs = true);
    void beginSearch(bool isChoosy = false);
    /// Adds the cell that a move leads to, if it is new and open after `steps`.
    bool reach(Cell from, Direction move, int steps, bool isOurs = true);

    const WorldState *m_world = nullptr;
    int m_snake = 0;
    Grid<Visit> m_visits;
    /// When the cells of an imagined route open again; 0 elsewhere.
    Grid<int> m_imagined;
    std::vector<Cell> m_queue;
    unsigned m_search = 0;
    /// This search keeps off objects that are shunned.
    bool m_isChoosy = false;
};
