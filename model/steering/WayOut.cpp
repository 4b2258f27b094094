#include "model/steering/WayOut.h"

namespace {

/// In cells looked at, so that the answer does not depend on the machine.
constexpr int effortBudget = 2'000'000;
constexpr int maxTicksBack = 400;
/// The search recurses once for each move.
constexpr int maxPathLength = 1000;

/// Whether the search knows all that happens under these rules and on this level.
bool isPlain(const Category &category)
{
    const Rules &rules = category.rules;
    Rules known;
    for (const auto rule : {&Rules::wrap, &Rules::bite, &Rules::speedUp})
        known.*rule = rules.*rule;
    for (const auto rule : {&Rules::length, &Rules::food, &Rules::tickMs, &Rules::quota, &Rules::seconds})
        known.*rule = rules.*rule;
    return category.snakes == 1 && rules == known
           && std::ranges::all_of(category.level.rows().join(QString()),
                                  [](QChar mark) { return QStringView(u".#<>^v123456789").contains(mark); });
}

/// Tries every way on from a state, depth first. A way ends where it meets the snake's trail, so none
/// enters a cell twice.
class Search
{
public:
    /// It spends `effort`, and has proved nothing if that ends below zero.
    Search(const GameState &start, int &effort)
        : m_start(start), m_board(start.world.board), m_effort(effort), m_entered(m_board.size(), never),
          m_flooded(m_board.size()), m_food(m_board.food()), m_length(snake().body.length())
    {
        m_effort -= m_entered.count() / 8;
        for (int index = m_length - 1; index >= 0; --index)
            m_entered[snake().body[index].cell] = -index;
    }

    std::optional<WayOut> wayOut()
    {
        if (!escapesFrom(snake().body.head()))
            return {};
        WayOut way{m_start.world.ticks, snake().body.head(), {}};
        for (Cell cell = way.head; const Direction move : m_moves)
            way.path.push_back(cell = m_board.ahead(cell, move));
        return way;
    }

private:
    static constexpr int never = std::numeric_limits<int>::min();

    struct Reached {
        Cell cell;
        int distance;
        Direction firstMove;
        Direction lastMove;
    };

    struct Outlook {
        bool hasHope;
        /// Towards the nearest part of the trail that is clear on arrival, if no meal intervenes.
        std::optional<Direction> shortcut{};
    };

    const Snake &snake() const { return m_start.world.snakes.front(); }
    int depth() const { return static_cast<int>(m_moves.size()); }
    bool isUntrodden(Cell cell) const { return m_board.isFloor(cell) && m_entered[cell] == never; }
    /// The first move that can enter a cell of the trail. Meals only delay it.
    int opensAt(Cell cell) const { return m_start.world.rules.bite ? m_entered[cell] + m_length : 0; }

    bool allows(Direction move) const
    {
        return m_moves.empty() ? m_start.world.allows(0, move) : move != opposite(m_moves.back());
    }

    /// Ticks never get longer.
    bool mayRunOutOfTime(int moves) const
    {
        const WorldState &start = m_start.world;
        return start.timeLimit && start.elapsed + start.tickDuration * moves >= *start.timeLimit;
    }

    /// Whether the game might end without a crash within `room` more moves.
    bool mayEndWithin(int room) const
    {
        const int quota = m_start.world.rules.quota;
        const int score = snake().score + m_length - snake().body.length();
        return (quota > 0 && score + room >= quota) || m_length + room >= m_board.floorCount()
               || mayRunOutOfTime(depth() + room);
    }

    /// There is no hope if the untrodden cells in reach run out before any trail around them clears.
    Outlook outlookFrom(Cell head)
    {
        ++m_floods;
        m_queue.assign(1, {head, 0, {}, {}});
        int firstOpening = std::numeric_limits<int>::max();
        for (std::size_t next = 0; next < m_queue.size(); ++next, --m_effort) {
            const Reached from = m_queue[next];
            for (const Direction move : allDirections) {
                const Cell cell = m_board.ahead(from.cell, move);
                if (!m_board.isFloor(cell) || (next == 0 && !allows(move)))
                    continue;
                const Direction firstMove = next == 0 ? move : from.firstMove;
                if (m_entered[cell] != never) {
                    firstOpening = std::min(firstOpening, opensAt(cell));
                    const bool reverses = next > 0 && move == opposite(from.lastMove);
                    if (!reverses && opensAt(cell) <= depth() + from.distance + 1)
                        return {true, firstMove};
                } else if (std::exchange(m_flooded[cell], m_floods) != m_floods) {
                    m_queue.push_back({cell, from.distance + 1, firstMove, move});
                }
            }
        }
        // The head's own cell is among that trail, and clears before any that it has yet to enter.
        const int room = static_cast<int>(m_queue.size()) - 1;
        return {firstOpening <= depth() + room + 1 || mayEndWithin(room)};
    }

    bool escapesFrom(Cell head)
    {
        m_effort = depth() < maxPathLength ? m_effort - 8 : -1;
        if (m_effort < 0)
            return false;
        const Outlook outlook = outlookFrom(head);
        if (!outlook.hasHope)
            return false;
        // Without a shortcut, keeping to the edges wastes the least room.
        std::array<std::pair<int, Direction>, 4> ranked{};
        for (const Direction move : allDirections) {
            const Cell cell = m_board.ahead(head, move);
            const auto ways = std::ranges::count_if(allDirections, [&](Direction onward) {
                return m_board.isFloor(cell) && isUntrodden(m_board.ahead(cell, onward));
            });
            ranked[indexOf(move)] = {move == outlook.shortcut ? -1 : static_cast<int>(ways), move};
        }
        std::ranges::sort(ranked);
        for (const auto &[rank, move] : ranked) {
            const Cell cell = m_board.ahead(head, move);
            if (!allows(move) || !m_board.isFloor(cell))
                continue;
            m_moves.push_back(move);
            if (m_entered[cell] == never ? escapesThrough(cell) : opensAt(cell) <= depth())
                return true;
            m_moves.pop_back();
        }
        return false;
    }

    /// For the untrodden cell that the last move enters.
    bool escapesThrough(Cell cell)
    {
        const bool eats = std::ranges::find(m_food, cell) != m_food.end();
        std::optional<std::vector<Cell>> formerFood;
        if (eats || mayRunOutOfTime(depth())) {
            const WorldState &world = playedOut();
            if (world.outcome != Outcome::Playing)
                return true;
            formerFood = std::exchange(m_food, world.board.food());
        }
        m_entered[cell] = depth();
        m_length += eats ? 1 : 0;
        const bool escapes = escapesFrom(cell);
        m_length -= eats ? 1 : 0;
        m_entered[cell] = never;
        if (formerFood)
            m_food = std::move(*formerFood);
        return escapes;
    }

    /// Only the real rules know where the next food lands, and when the game ends.
    const WorldState &playedOut()
    {
        m_effort -= 100 + m_entered.count() / 16 + 2 * depth();
        m_played = m_start;
        for (const Direction move : m_moves)
            advanceTick(m_played, {move});
        return m_played.world;
    }

    const GameState &m_start;
    /// Too large for the stack of a recursion.
    GameState m_played = m_start;
    const Board &m_board;
    int &m_effort;
    /// The move that entered each cell of the trail: 0 for the head at the start, and less behind it.
    Grid<int> m_entered;
    Grid<int> m_flooded;
    int m_floods = 0;
    std::vector<Reached> m_queue;
    std::vector<Direction> m_moves;
    std::vector<Cell> m_food;
    int m_length;
};

} // namespace

std::optional<WayOut> lastWayOut(const Game &ended)
{
    if (!isPlain(ended.category()) || ended.world().snakes.front().isAlive())
        return {};
    const int firstTick = std::max(0, ended.world().ticks - maxTicksBack);
    const Game earlier = Game::replayed(ended.replay().upTo(firstTick));
    int effort = effortBudget;
    for (int tick = ended.world().ticks - 1; tick >= firstTick && effort >= 0; --tick) {
        GameState state = earlier.state();
        while (state.world.ticks < tick)
            advanceTick(state, {ended.replay().inputs.front()[state.world.ticks]});
        if (std::optional<WayOut> way = Search(state, effort).wayOut())
            return way;
    }
    return {};
}
