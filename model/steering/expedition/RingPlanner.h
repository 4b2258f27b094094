#pragma once

#include "model/rules/Coil.h"
#include "model/steering/expedition/RoomSurvey.h"

/// What a turn costs a player beyond its move, in moves.
struct TurnCosts {
    /// For one that follows another at once.
    int quick = 0;
    /// For one that would be a crash if it came a move late.
    int risky = 0;
};

/// Finds moves that close a ring round a creature. It tries the spirals that pass the creature on each side
/// at a distance of one to three cells.
class RingPlanner
{
public:
    explicit RingPlanner(TurnCosts costs) : m_costs(costs) {}

    /// The cheapest ring round any of `targets`; empty if there is none.
    std::vector<Direction> plan(RoomSurvey &survey, std::span<const Creature *const> targets);
    /// Whether `moves` are still free, and end in a catch.
    bool isValid(RoomSurvey &survey, std::span<const Direction> moves);

private:
    /// The head after m_moves.
    struct Node {
        Cell cell;
        Direction heading;
        /// In quarters clockwise: the side to which the spiral turns; 0 until it has turned.
        int side;
        int turnCount;
        int legLength;
        int cost;
    };

    void tryMove(Node node, Direction direction);
    void expand(const Node &node);
    /// The creatures that a head on `cell` catches with move `step`, if it can then get away.
    int countCatches(Cell cell, Direction heading, int step);

    TurnCosts m_costs;
    RoomSurvey *m_survey = nullptr;
    CoilFinder m_finder;
    /// What the ring must go round.
    QRect m_box;
    std::vector<Direction> m_moves;
    std::vector<Direction> m_bestMoves;
    int m_bestCost = 0;
};
