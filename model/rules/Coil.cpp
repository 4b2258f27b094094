#include "model/rules/Coil.h"

#include "model/rules/Creatures.h"

#include <algorithm>

int getMaxCoilSize(const WorldState &world, const Snake &snake)
{
    return std::min(3 * snake.getFullLength(), world.board.floorCount() / 5) * snake.abilities.coilScale;
}

bool isOpenToCoil(const Board &board, Cell cell)
{
    return board.isFloor(cell) && board[cell].segments == 0
           && !(board[cell].hasItem && objectOf(board.itemAt(cell)->type).closesCoils);
}

bool holdsPrey(const WorldState &world, const std::vector<Cell> &cells)
{
    return std::ranges::any_of(
               cells, [&](Cell cell) { return world.board[cell].food && !world.board[cell].hasItem; })
           || std::ranges::any_of(world.creatures, [&](const Creature &creature) {
                  return (creature.isPresent || isCatchable(world, creature, 1))
                         && std::ranges::contains(cells, creature.cell);
              });
}

void CoilFinder::join(int first, int second)
{
    const auto [kept, dropped] = std::minmax({m_searches[first].root, m_searches[second].root});
    for (Search &search : m_searches)
        search.root = search.root == dropped ? kept : search.root;
}

void CoilFinder::visit(int search, Cell cell)
{
    std::uint32_t &stamp = m_stamps[cell];
    if (stamp / 4 != m_generation) {
        stamp = 4 * m_generation + search;
        m_searches[search].cells.push_back(cell);
        ++m_visitedCount;
    } else if (const int other = static_cast<int>(stamp % 4);
               m_searches[other].root != m_searches[search].root) {
        join(search, other);
    }
}

std::array<CoilFinder::Part, 4> CoilFinder::listParts() const
{
    std::array<Part, 4> parts{};
    for (const Search &search : m_searches) {
        parts[search.root].cellCount += static_cast<int>(search.cells.size());
        parts[search.root].isComplete &= search.nextIndex == search.cells.size();
    }
    return parts;
}

std::vector<Enclosure> CoilFinder::find(const Board &board, Cell closer, const IsOpen &isOpen, int maxSize,
                                        int maxReportedSize)
{
    if (m_stamps.size() != board.size() || m_generation == std::numeric_limits<std::uint32_t>::max() / 4) {
        m_stamps = Grid<std::uint32_t>(board.size());
        m_generation = 0;
    }
    ++m_generation;
    m_visitedCount = 0;
    const auto isPassable = [&](Cell cell) { return cell != closer && isOpen(cell); };
    for (int index = 0; Search &search : m_searches) {
        search.cells.clear();
        search.nextIndex = 0;
        search.root = index++;
    }
    for (const Direction side : allDirections) {
        if (const Cell cell = board.ahead(closer, side); isPassable(cell))
            visit(indexOf(side), cell);
    }

    // The searches take turns, so two sides of one part meet after few cells. A part is searched until it is
    // complete or over the limit. The last incomplete one need only be shown to be the largest.
    const int sizeLimit = std::max(maxSize, maxReportedSize);
    std::array<Part, 4> parts = listParts();
    for (bool hasExpanded = true; hasExpanded; parts = listParts()) {
        hasExpanded = false;
        int largestComplete = 0;
        int incompleteCount = 0;
        for (const Part &part : parts) {
            largestComplete = std::max(largestComplete, part.isComplete ? part.cellCount : 0);
            incompleteCount += part.isComplete ? 0 : 1;
        }
        const int neededCount = incompleteCount > 1 ? sizeLimit : std::min(sizeLimit, largestComplete);
        for (int index = 0; index < 4; ++index) {
            Search &search = m_searches[index];
            if (search.nextIndex == search.cells.size() || parts[search.root].cellCount > neededCount)
                continue;
            hasExpanded = true;
            const Cell cell = search.cells[search.nextIndex++];
            for (const Direction side : allDirections) {
                if (const Cell next = board.ahead(cell, side); isPassable(next))
                    visit(index, next);
            }
        }
    }

    const int largestCount = std::ranges::max(parts, {}, &Part::cellCount).cellCount;
    std::vector<Enclosure> enclosures;
    for (int root = 0; root < 4; ++root) {
        const auto [cellCount, isComplete] = parts[root];
        if (cellCount == 0 || !isComplete || cellCount == largestCount || cellCount > sizeLimit)
            continue;
        Enclosure &enclosure = enclosures.emplace_back(Enclosure{{}, cellCount > maxSize});
        for (const Search &search : m_searches) {
            if (search.root == root)
                enclosure.cells.append_range(search.cells);
        }
    }
    return enclosures;
}

std::vector<Enclosure> findEnclosures(const WorldState &world, const Snake &snake, Cell head,
                                      Direction heading, std::optional<Cell> liftedTail)
{
    constexpr int maxOutlinedSize = 140;
    thread_local CoilFinder finder;
    const Board &board = world.board;
    const int maxSize = getMaxCoilSize(world, snake);
    std::vector<Enclosure> enclosures;
    // The cells of a gap that still closes are tried one after the other, each as a further head.
    QVarLengthArray<Cell, 4> closers{head};
    const CoilFinder::IsOpen isOpen = [&](Cell cell) {
        return (isOpenToCoil(board, cell) || cell == liftedTail) && !closers.contains(cell);
    };
    while (true) {
        enclosures.append_range(
            finder.find(board, closers.last(), isOpen, maxSize, closers.size() == 1 ? maxOutlinedSize : 0));
        const Cell next = board.ahead(closers.last(), heading);
        if (closers.size() > snake.abilities.coilGap || !enclosures.empty() || !isOpen(next))
            return enclosures;
        closers += next;
    }
}
