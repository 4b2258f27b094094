#include "model/steering/autopilot/EscapeSearch.h"

#include "model/rules/Passage.h"
#include "model/rules/Twist.h"
#include "model/twists/Thorns.h"

EscapeSearch::Escape EscapeSearch::find(const WorldState &world, int slack, std::span<const Cell> closed)
{
    m_world = &world;
    m_avoidsFood = getPlanningImpact(world.rules) >= Twist::PlanningImpact::MealChangesPath;
    m_spots = Grid<Spot>(world.board.size());
    const Body &body = world.snakes.front().body;
    for (int index = body.length() - 1; index >= 0; --index)
        m_spots[body[index].cell].enteredAt = -index;
    for (const Cell cell : closed)
        m_spots[cell].isClosed = true;
    findExit(body.length() + slack);
    return search(body.length() + slack);
}

/// Finds the cell of the trail that could be entered soonest, and how far others are from it.
void EscapeSearch::findExit(int stay)
{
    const Board &board = m_world->board;
    const Cell head = m_world->snakes.front().body.head();
    std::optional<Cell> exit;
    m_exitOpensAt = far;
    m_spots[head].fromHead = 0;
    m_queue.assign(1, head);
    for (std::size_t index = 0; index < m_queue.size(); ++index) {
        const Cell from = m_queue[index];
        const int step = m_spots[from].fromHead + 1;
        if (step >= m_exitOpensAt)
            break;
        for (const Direction move : allDirections) {
            const Cell cell = board.ahead(from, move);
            if (!board.isFloor(cell) || m_spots[cell].fromHead != far)
                continue;
            const bool isTrail = m_spots[cell].enteredAt != untrodden;
            if (!isTrail && isOpen(cell, move, step, stay)) {
                m_spots[cell].fromHead = step;
                m_queue.push_back(cell);
            } else if (const int clears = clearsAt(cell, step, stay); isTrail || clears > step) {
                const Item *item = board.itemAt(cell);
                const int opens = std::max({step, clears, item ? item->ticksLeft + 1 : 0});
                // Thorns and reflections are in the way too, but the trail lies beyond them.
                if (const int delay = isTrail ? 0 : 2; opens + delay < m_exitOpensAt) {
                    m_exitOpensAt = opens + delay;
                    exit = cell;
                }
            }
        }
    }
    if (!exit)
        return;
    m_spots[*exit].toExit = 0;
    m_queue.assign(1, *exit);
    for (std::size_t index = 0; index < m_queue.size(); ++index) {
        const Cell from = m_queue[index];
        for (const Direction move : allDirections) {
            const Cell cell = board.ahead(from, move);
            if (board.isFloor(cell) && m_spots[cell].fromHead != far && m_spots[cell].toExit == far
                && cell != head) {
                m_spots[cell].toExit = m_spots[from].toExit + 1;
                m_queue.push_back(cell);
            }
        }
    }
}

EscapeSearch::Escape EscapeSearch::search(int stay)
{
    const Board &board = m_world->board;
    const Snake &snake = m_world->snakes.front();
    // Objects come and go, so among them a trail has to prove itself for longer. One that warps or passes
    // gates may break off anywhere.
    const bool trailMayBreak = getPlanningImpact(m_world->rules) == Twist::PlanningImpact::MealSplitsBody
                               || std::ranges::any_of(board.items(), [](const Item &item) {
                                      return objectOf(item.type).tickPeriod > 1;
                                  });
    const int probation = trailMayBreak ? stay : !board.hasItems() ? 8 : 40;
    Escape escape;
    std::size_t shared = 0;
    m_way.assign(1, {snake.body.head(), snake.heading, untrodden, stay, stay + 24});
    listMoves(m_way.back(), 1);
    for (int effort = 300 + 3 * stay; effort > 0 && !m_way.empty() && !escape.isComplete;) {
        Fork &fork = m_way.back();
        if (fork.moveCount == 0) {
            m_spots[fork.cell].enteredAt = fork.formerlyEnteredAt;
            m_way.pop_back();
            shared = std::min(shared, m_way.size() - 1);
            continue;
        }
        --effort;
        const int step = static_cast<int>(m_way.size());
        const Direction move = fork.moves[--fork.moveCount];
        const Cell cell = board.ahead(fork.cell, move);
        const int former = std::exchange(m_spots[cell].enteredAt, step);
        const int meal = former == untrodden && findMeal(*m_world, 0, cell, step) ? 1 : 0;
        const int goal = former == untrodden ? fork.goal : std::min(fork.goal, step + probation);
        m_way.push_back({cell, move, former, fork.stay + meal, goal});
        listMoves(m_way.back(), step + 1);
        escape.isComplete = step >= goal;
        if (escape.isComplete || std::cmp_greater(step, escape.moves.size())) {
            escape.moves.resize(shared);
            for (; std::cmp_less(shared, step); ++shared)
                escape.moves.push_back(m_way[shared + 1].entered);
        }
    }
    return escape;
}

void EscapeSearch::listMoves(Fork &fork, int step) const
{
    const Board &board = m_world->board;
    const Item *item = board.itemAt(fork.cell);
    if (const auto sign = signpostAt(board, fork.cell, fork.entered);
        sign && (item->lifetime == 0 || step <= item->ticksLeft)
        && isOpen(board.ahead(fork.cell, *sign), *sign, step, fork.stay)) {
        fork.moves[fork.moveCount++] = *sign;
        return;
    }
    std::array<int, 3> promises{};
    for (const int turn : {1, 3, 0}) {
        const Direction move = turned(fork.entered, turn);
        const Cell cell = board.ahead(fork.cell, move);
        if (!isOpen(cell, move, step, fork.stay))
            continue;
        const int promise = promiseOf(fork, cell, step);
        int place = fork.moveCount++;
        for (; place > 0 && promises[place - 1] > promise; --place) {
            promises[place] = promises[place - 1];
            fork.moves[place] = fork.moves[place - 1];
        }
        promises[place] = promise;
        fork.moves[place] = move;
    }
}

int EscapeSearch::promiseOf(const Fork &from, Cell cell, int step) const
{
    const Board &board = m_world->board;
    const Spot &spot = m_spots[cell];
    if (spot.enteredAt != untrodden)
        return far + (spot.enteredAt == from.formerlyEnteredAt + 1 ? 1 : 0);
    if (spot.toExit != far && step + spot.toExit >= m_exitOpensAt && step <= 2 * m_exitOpensAt)
        return far / 2 - spot.toExit;
    // With time to kill, it keeps close to things, which wastes the least room, and fills the far end first.
    int contacts = 0;
    for (const Direction side : allDirections) {
        const Cell near = board.ahead(cell, side);
        contacts += !board.isFloor(near) || m_spots[near].enteredAt + from.stay > step ? 1 : 0;
    }
    return contacts + (spot.toExit == far ? 0 : spot.toExit);
}

bool EscapeSearch::isOpen(Cell cell, Direction move, int step, int stay) const
{
    const WorldState &world = *m_world;
    if (!world.board.isFloor(cell) || m_spots[cell].isClosed || clearsAt(cell, step, stay) > step)
        return false;
    if (m_avoidsFood && findMeal(world, 0, cell, step))
        return false;
    return !world.board.hasItems()
           || !(isBarred(world, cell, move, step) || (step > 1 && isInBlast(world, cell, step)));
}

int EscapeSearch::clearsAt(Cell cell, int step, int stay) const
{
    const WorldState &world = *m_world;
    const Board &board = world.board;
    int clears = world.rules.bite ? m_spots[cell].enteredAt + stay : 0;
    if (const std::optional<Cell> linked = findLinkedCell(world, 0, cell, step))
        clears = std::max(clears, m_spots[*linked].enteredAt + stay + 1);
    // Food keeps thorns off its cell, but a rehearsal's food is only imagined.
    if (containsTwist(world.snakes.front().twists, TwistId::Thorns) && world.rules.bite) {

        for (const Direction side : allDirections) {
            const Cell near = board.beside(cell, offset(side));
            if (board.isFloor(near) && step - m_spots[near].enteredAt > firstThornySegment)
                clears = std::max(clears, m_spots[near].enteredAt + stay);
        }
    }
    return clears;
}
