#include "model/steering/expedition/RoomSurvey.h"

void RoomSurvey::update(const WorldState &world, std::span<const Creature> creatures)
{
    m_world = &world;
    m_creatures = creatures;
    if (m_cells.size() != world.board.size())
        m_cells = Grid<CellTimes>(world.board.size());
    forEachCell(m_cells.bounds(),
                [&](Cell cell) { m_cells[cell] = {.vacatedAt = world.board.isFloor(cell) ? 0 : never}; });
    const Body &body = snake().body;
    for (int index = body.length() - 1; index >= 0; --index)
        m_cells[body[index].cell].vacatedAt = snake().getFullLength() - index;
    markItems();
    markCreatures();
}

void RoomSurvey::markItems()
{
    constexpr int blastTicks = 8;
    for (const Item &item : m_world->board.items()) {
        const BoardObject &object = objectOf(item.type);
        m_cells[item.cell].isSlippery = object.isSlippery;
        if (object.admits && !object.habit && !object.admits(item, Direction::Up, m_world->ticks))
            m_cells[item.cell].clearedAt = item.lifetime > 0 && !object.explodes ? item.ticksLeft + 1 : never;
        if (object.explodes && item.lifetime > 0)
            markDanger({item.cell - QPoint(1, 1), QSize(3, 3)}, item.ticksLeft - 1,
                       item.ticksLeft + blastTicks);
    }
}

void RoomSurvey::markCreatures()
{
    for (const Creature &creature : m_creatures) {
        const auto block = [&](Cell topLeft) {
            forEachCell(getArea(creature, topLeft), [&](Cell cell) { m_cells[cell].clearedAt = never; });
        };
        if (!objectOf(creature.type).admits)
            continue;
        if (creature.isPresent)
            block(creature.cell);
        if (creature.activity == Creature::Activity::Moving && creature.stunTicks == 0)
            block(creature.target);
        // A delayed view shows a strike later than it comes, so the whole wait before it counts in part.
        if (creature.activity == Creature::Activity::Attacking)
            markDanger(creature.threat, creature.ticksLeft - 5, creature.ticksLeft + 2);
    }
}

void RoomSurvey::markDanger(const QRect &area, int from, int until)
{
    forEachCell(area & m_cells.bounds(), [&](Cell cell) {
        CellTimes &times = m_cells[cell];
        times.dangerFrom = times.dangerUntil > 0 ? std::min(times.dangerFrom, from) : from;
        times.dangerUntil = std::max(times.dangerUntil, until);
    });
}

int RoomSurvey::countReachableCells(Cell first, int limit)
{
    m_distances = Grid<int>(m_cells.size(), never);
    m_distances[first] = 1;
    m_queue.assign(1, first);
    for (std::size_t index = 0; index < m_queue.size() && std::ssize(m_queue) < limit; ++index) {
        const Cell cell = m_queue[index];
        for (const QPoint delta : directionOffsets) {
            if (canEnter(cell + delta, m_distances[cell] + 1) && m_distances[cell + delta] == never) {
                m_distances[cell + delta] = m_distances[cell] + 1;
                m_queue.push_back(cell + delta);
            }
        }
    }
    return std::min(static_cast<int>(m_queue.size()), limit);
}

const Grid<int> &RoomSurvey::measureDistances(std::span<const Cell> goals)
{
    m_distances = Grid<int>(m_cells.size(), never);
    m_queue.assign(goals.begin(), goals.end());
    for (const Cell goal : goals)
        m_distances[goal] = 0;
    const Cell head = snake().body.head();
    for (std::size_t index = 0; index < m_queue.size(); ++index) {
        const Cell cell = m_queue[index];
        for (const QPoint delta : directionOffsets) {
            const Cell next = cell + delta;
            if (canEnter(next, std::max(1, (next - head).manhattanLength())) && m_distances[next] == never) {
                m_distances[next] = m_distances[cell] + 1;
                m_queue.push_back(next);
            }
        }
    }
    return m_distances;
}
