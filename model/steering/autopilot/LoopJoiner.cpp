#include "model/steering/autopilot/LoopJoiner.h"

#include <numeric>
#include <ranges>

int LoopJoiner::joinNeighbours(CycleCover &cover)
{
    m_count = numberLoops(cover);
    m_parents.resize(m_count);
    std::iota(m_parents.begin(), m_parents.end(), 0);
    m_border.clear();
    const auto isApart = [&](int cell, int other) {
        return m_graph.isFloor(other) && rootOf(m_loops[cell]) != rootOf(m_loops[other]);
    };
    for (int cell = 0; cell < m_graph.size() && m_count > 1; ++cell) {
        for (int side = 0; side < 4 && cover.isFree(cell); ++side) {
            const int beside = m_graph.next(cell, side);
            if (!isApart(cell, beside))
                continue;
            if (cover.joinAcross(cell, side)) {
                m_parents[rootOf(m_loops[cell])] = rootOf(m_loops[beside]);
                --m_count;
            } else {
                m_border.emplace_back(cell, side);
            }
        }
    }
    std::erase_if(m_border, [&](std::pair<int, int> edge) {
        return !isApart(edge.first, m_graph.next(edge.first, edge.second));
    });
    return m_count;
}

int LoopJoiner::stir(CycleCover &cover, std::minstd_rand &random)
{
    if (m_border.empty())
        return m_count;
    int cell = m_border[random() % m_border.size()].first;
    // What keeps two loops apart may lie a little way from where they touch.
    for (auto steps = random() % 2 == 0 ? 0 : random() % 16; steps > 0; --steps) {
        if (const int next = m_graph.next(cell, static_cast<int>(random() % 4)); cover.isFree(next))
            cell = next;
    }
    CycleCover changed = cover;
    if (!changed.relinkAtRandom(cell, random))
        return m_count;
    const int formerCount = m_count;
    auto formerBorder = m_border;
    if (joinNeighbours(changed) <= formerCount) {
        cover = changed;
    } else {
        m_count = formerCount;
        m_border = std::move(formerBorder);
    }
    return m_count;
}

std::vector<int> LoopJoiner::borderCells() const
{
    return m_border | std::views::keys | std::ranges::to<std::vector>();
}

int LoopJoiner::numberLoops(const CycleCover &cover)
{
    constexpr int none = -1;
    m_loops.assign(m_graph.size(), none);
    int count = 0;
    for (int cell = 0; cell < m_graph.size(); ++cell) {
        if (m_graph.isFloor(cell) && m_loops[cell] == none) {
            cover.forEachOnLoop(cell, [&](int other) { m_loops[other] = count; });
            ++count;
        }
    }
    return count;
}

int LoopJoiner::rootOf(int loop)
{
    while (m_parents[loop] != loop)
        loop = m_parents[loop] = m_parents[m_parents[loop]];
    return loop;
}
