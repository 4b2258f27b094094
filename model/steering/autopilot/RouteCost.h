#pragma once

#include "model/steering/autopilot/Route.h"

/// Judges what a finished route leaves behind.
class RouteCost
{
public:
    explicit RouteCost(const CellGraph &graph)
        : m_graph(graph), m_marks(graph.size() + 1), m_queue(graph.size() + 2)
    {
    }

    /// The steps of a route, plus those that its shape is expected to cost later.
    /// Once that is sure to exceed `limit`, it gives any larger number.
    double costOf(const Route &route, double limit);

private:
    enum class Mark : std::uint8_t { Unseen, Awaited, Seen };

    double splitTime(const Route &route) const;
    double exposure(const Route &route) const;
    double meanArrival(const Route &route, double limit);

    const CellGraph &m_graph;
    std::vector<Mark> m_marks;
    std::vector<int> m_queue;
};
