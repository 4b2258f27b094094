#pragma once

#include "model/rules/WorldState.h"
#include "model/steering/autopilot/Pathfinder.h"
#include "model/steering/autopilot/RouteCost.h"

/// Plans a lone snake's routes so that its CycleCover, and with it a lap of the whole board, is never lost.
class Planner
{
public:
    explicit Planner(CellGraph graph) : m_graph(std::move(graph)) {}
    Q_DISABLE_COPY_MOVE(Planner)

    /// Fits a tour of its graph to the snake, with at most this many trials at joining loops. It is of no use
    /// unless this succeeds.
    bool adopt(const CycleCover &tour, const WorldState &world, int trials, std::minstd_rand &random);

    /// The cells to enter: up to the next food, or part of the lap while the snake lies on that food's twin.
    /// Empty if the snake has outgrown the graph, or no food is on it.
    /// The snake has followed every earlier route to its end.
    std::vector<Cell> nextRoute(const WorldState &world);

    /// The invariant: whether a lap from here visits every cell.
    bool hasLap() const { return !m_cover.lap().empty(); }

private:
    std::vector<int> cellsOf(const WorldState &world) const;
    Cell cellFor(int number, const Board &board, bool eats) const;
    Route bestRoute(const Route &start, const std::vector<int> &lap);
    bool strayFrom(const Route &best, Route &route);
    bool dawdle(Route &route, int steps);
    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }

    CellGraph m_graph;
    CycleCover::Scratch m_scratch{m_graph};
    CycleCover m_cover{m_graph, m_scratch};
    Pathfinder m_pathfinder{m_graph};
    RouteCost m_routeCost{m_graph};
    /// Its own, with a fixed seed: the same game is played in the same way everywhere.
    std::minstd_rand m_random;
};
