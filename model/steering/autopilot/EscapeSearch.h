#pragma once

#include "model/rules/WorldState.h"

/// Looks for a way on which a lone snake gets back onto its own trail, and so could follow itself for ever.
class EscapeSearch
{
public:
    struct Escape {
        /// If it is not complete, the longest way that was found.
        std::vector<Direction> moves;
        bool isComplete = false;
    };

    /// `slack` is how many meals it must be able to meet on the way. It keeps off the `closed` cells.
    Escape find(const WorldState &world, int slack, std::span<const Cell> closed = {});

private:
    static constexpr int untrodden = std::numeric_limits<int>::min() / 2;
    static constexpr int far = std::numeric_limits<int>::max() / 2;

    struct Spot {
        /// The step at which the head was last here; 0 or less for the body as it lies.
        int enteredAt = untrodden;
        int fromHead = far;
        int toExit = far;
        bool isClosed = false;
    };

    /// A cell of the way that is being tried.
    struct Fork {
        Cell cell;
        Direction entered{};
        int formerlyEnteredAt = untrodden;
        /// Steps from entering a cell until it is open again.
        int stay = 0;
        /// The step at which the way is complete.
        int goal = 0;
        /// Untried moves, the most promising last.
        std::array<Direction, 3> moves{};
        int moveCount = 0;
    };

    void findExit(int stay);
    Escape search(int stay);
    void listMoves(Fork &fork, int step) const;
    int promiseOf(const Fork &from, Cell cell, int step) const;
    bool isOpen(Cell cell, Direction move, int step, int stay) const;
    /// The first step at which no segment, reflection or thorn keeps the head out.
    int clearsAt(Cell cell, int step, int stay) const;

    const WorldState *m_world = nullptr;
    Grid<Spot> m_spots;
    std::vector<Cell> m_queue;
    std::vector<Fork> m_way;
    /// The step at which the trail can first be entered.
    int m_exitOpensAt = 0;
    bool m_avoidsFood = false;
};
