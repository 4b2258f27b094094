#include "model/steering/autopilot/CoverSearch.h"

std::unique_ptr<Planner> CoverSearch::attempt(const WorldState &world)
{
    if (world.ticks < m_restsUntil)
        return nullptr;
    if (!m_tourSearch)
        m_tourSearch = std::make_unique<TourSearch>(world.board);
    const CellGraph &graph = m_tourSearch->graph();
    const int trials = std::clamp(120'000 / graph.size(), 1, 300);
    if (!m_tourSearch->isFinished()) {
        // Many mazes have no tour at all.
        if (m_movesSearched < std::min(graph.floorCount(), 600)) {
            ++m_movesSearched;
            m_tourSearch->advance(trials);
        } else {
            m_tourSearch->settleForBest();
        }
        return nullptr;
    }
    auto planner = std::make_unique<Planner>(graph);
    if (planner->adopt(m_tourSearch->tour(), world, trials / 4, m_random))
        return planner;
    // A tangled snake may never fit, so the attempts grow rarer.
    m_restsUntil = world.ticks + ++m_misfits / 32;
    return nullptr;
}

std::vector<Direction> CoverSearch::waysAlongTour(const WorldState &world) const
{
    std::vector<Direction> ways;
    if (!m_tourSearch || !m_tourSearch->isFinished())
        return ways;
    const CellGraph &graph = m_tourSearch->graph();
    const Cell head = world.snakes.front().body.head();
    for (const Direction way : allDirections) {
        const auto side =
            graph.sideTowards(graph.numberOf(head), graph.numberOf(world.board.ahead(head, way)));
        if (side && m_tourSearch->tour().isLinked(graph.numberOf(head), *side))
            ways.push_back(way);
    }
    return ways;
}
