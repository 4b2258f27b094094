#include "model/steering/Reachability.h"

#include "model/rules/BoardObject.h"
#include "model/rules/Passage.h"

namespace {

constexpr int never = std::numeric_limits<int>::max();

} // namespace

void Reachability::survey(const WorldState &world, int snake)
{
    m_world = &world;
    m_snake = snake;
    if (m_visits.size() != world.board.size()) {
        m_visits = Grid<Visit>(world.board.size());
        m_imagined = Grid<int>(world.board.size());
    }
}

std::vector<Direction> Reachability::openMoves() const
{
    if (const std::optional<Direction> forced = forcedMove(*m_world, m_snake))
        return {*forced};
    std::vector<Direction> moves;
    for (const int turn : {0, 1, 3, 2}) {
        const Direction move = turned(self().heading, turn);
        if (m_world->allows(m_snake, move) && isOpen(m_world->board.ahead(self().body.head(), move), move, 1))
            moves.push_back(move);
    }
    return moves;
}

bool Reachability::isContested(Direction move) const
{
    const Board &board = m_world->board;
    const Cell target = board.ahead(self().body.head(), move);
    return std::ranges::any_of(m_world->snakes, [&](const Snake &other) {
        return &other != &self() && other.isAlive() && std::ranges::any_of(allDirections, [&](Direction way) {
            const Cell cell = board.ahead(other.body.head(), way);
            return cell == target || cell == findLinkedCell(*m_world, m_snake, target);
        });
    });
}

std::vector<Direction> Reachability::routeToFood(const std::vector<Direction> &firstMoves)
{
    beginSearch(true);
    for (const Direction move : firstMoves)
        reach(self().body.head(), move, 1);
    for (std::size_t done = 0; done < m_queue.size();) {
        Cell cell = m_queue[done++];
        const Visit &visit = m_visits[cell];
        if (findMeal(*m_world, m_snake, cell, visit.steps) || isWanted(cell, visit.move, visit.steps)) {
            std::vector<Direction> route(visit.steps);
            for (auto move = route.rbegin(); move != route.rend(); cell = m_visits[cell].from)
                *move++ = m_visits[cell].move;
            return route;
        }
        spread(cell, visit.move, visit.steps + 1);
    }
    return {};
}

Reachability::Prospect Reachability::prospectAfter(const std::vector<Direction> &route)
{
    const Board &board = m_world->board;
    const int length = self().body.length();
    std::vector<Cell> cells;
    for (const Direction move : route) {
        cells.push_back(board.ahead(cells.empty() ? self().body.head() : cells.back(), move));
        m_imagined[cells.back()] = m_world->rules.bite ? length + static_cast<int>(cells.size()) : 0;
    }
    // A meal holds the tail back for one step.
    const int time = static_cast<int>(route.size()) - (findMeal(*m_world, m_snake, cells.back()) ? 1 : 0);
    const auto isOwn = [&](Cell cell) {
        return m_imagined[cell] > time
               || (board[cell].segments > 0 && board[cell].owner == m_snake && opensAt(cell) > time);
    };
    const int plenty = 2 * length + 20;

    Prospect prospect;
    beginSearch();
    spread(cells.back(), route.back(), time + 1);
    for (; prospect.room < std::min<int>(std::ssize(m_queue), plenty) && !prospect.canCircle;
         ++prospect.room) {
        const Cell cell = m_queue[prospect.room];
        prospect.canCircle = isOwn(cell);
        spread(cell, m_visits[cell].move, m_visits[cell].steps + (board[cell].food ? 0 : 1));
    }
    prospect.isSafe = prospect.canCircle || prospect.room == plenty;
    for (const Cell cell : cells)
        m_imagined[cell] = 0;
    return prospect;
}

int Reachability::territoryAfter(Direction move)
{
    constexpr int horizon = 1500;
    beginSearch();
    reach(self().body.head(), move, 1);
    for (const Snake &other : m_world->snakes) {
        if (&other != &self() && other.isAlive())
            spread(other.body.head(), other.heading, 1, false);
    }
    int balance = 0;
    for (int index = 0; index < std::min<int>(std::ssize(m_queue), horizon); ++index) {
        const Cell cell = m_queue[index];
        const Visit &visit = m_visits[cell];
        balance += visit.isOurs ? 1 : -1;
        spread(cell, visit.move, visit.steps + 1, visit.isOurs);
    }
    return balance;
}

inline int Reachability::opensAt(Cell cell) const
{
    const Board &board = m_world->board;
    if (!m_visits.contains(cell))
        return never;
    const Square &square = board[cell];
    // What is out of sight is taken for open floor. A snake knows where its own body is.
    if (!m_world->isInSight(cell) && (square.segments == 0 || square.owner != m_snake))
        return m_imagined[cell];
    if (square.terrain != Terrain::Floor)
        return never;
    if (m_imagined[cell] > 0 || square.segments == 0)
        return m_imagined[cell];
    if (square.owner == m_snake)
        return isSolidToOwner(*m_world, cell) ? leavesAfter(cell) : 0;
    return leavesAfter(cell) + 1; // The other snake may eat.
}

int Reachability::leavesAfter(Cell cell) const
{
    const Square &square = m_world->board[cell];
    const Body &body = m_world->snakes[square.owner].body;
    return square.segments == 0 ? 0 : body.length() - body.indexOf(square.serial);
}

inline const Item *Reachability::seenItem(Cell cell) const
{
    const Item *item = m_world->board.itemAt(cell);
    return item && (objectOf(item->type).shines() || m_world->isInSight(cell)) ? item : nullptr;
}

bool Reachability::isOpen(Cell cell, Direction move, int steps) const
{
    const WorldState &world = *m_world;
    if (const std::optional<int> closing = findClosingTick(world, cell);
        closing && world.ticks + steps > *closing)
        return false;
    if (opensAt(cell) > steps || (seenItem(cell) && isBarred(world, cell, move, steps)))
        return false;
    if (world.rules.twists.none() && !world.board.hasItems())
        return true;
    if (const std::optional<Cell> linked = findLinkedCell(world, m_snake, cell, steps)) {
        const bool isOwn = world.board[*linked].owner == m_snake;
        // The tail stays down for a meal, on either of the two cells.
        const bool eats = findMeal(world, m_snake, cell, steps).has_value();
        if (eats && opensAt(cell) >= steps)
            return false;
        const int delay = isOwn && !eats ? 0 : 1;
        const int leaves = isOwn || world.isInSight(cell) ? leavesAfter(*linked) : 0;
        if (*linked != cell && std::max(m_imagined[*linked], leaves > 0 ? leaves + delay : 0) > steps)
            return false;
    }
    const bool isHazardous = findHazardOwner(world, m_snake, cell, steps)
                             || (steps > 1 && world.board.hasItems() && isInBlast(world, cell, steps));
    return !isHazardous || !world.isInSight(cell);
}

bool Reachability::isWanted(Cell cell, Direction move, int steps) const
{
    const Item *item = seenItem(cell);
    const auto wants = item ? objectOf(item->type).isWanted : nullptr;
    return wants && wants(*m_world, *item, move, steps);
}

void Reachability::spread(Cell from, Direction entered, int steps, bool isOurs)
{
    const Board &board = m_world->board;
    const std::optional<Direction> sign = seenItem(from) ? signpostAt(board, from, entered) : std::nullopt;
    if (sign && isOpen(board.ahead(from, *sign), *sign, steps)) {
        reach(from, *sign, steps, isOurs);
        return;
    }
    for (const int turn : {0, 1, 3})
        reach(from, turned(entered, turn), steps, isOurs);
}

void Reachability::beginSearch(bool isChoosy)
{
    m_isChoosy = isChoosy;
    ++m_search;
    m_queue.clear();
}

inline bool Reachability::reach(Cell from, Direction move, int steps, bool isOurs)
{
    const Cell cell = m_world->board.ahead(from, move);
    if (!m_visits.contains(cell) || m_visits[cell].search == m_search || !isOpen(cell, move, steps))
        return false;
    if (const Item *item = m_isChoosy ? seenItem(cell) : nullptr;
        item && objectOf(item->type).isShunned && !isWanted(cell, move, steps))
        return false;
    m_visits[cell] = {m_search, steps, from, move, isOurs};
    m_queue.push_back(cell);
    return true;
}
