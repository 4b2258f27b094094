#include "model/steering/autopilot/Survivor.h"

#include "model/rules/Twist.h"

namespace {

/// The search for an escape knows the rules only roughly, so this many of its moves are rehearsed.
constexpr std::size_t rehearsedEscape = 48;

/// A rehearsal would show what the fog hides, and cannot tell what a rival will do.
bool canRehearse(const WorldState &world)
{
    return !world.sightRadius && world.snakeCount() == 1;
}

} // namespace

Direction Survivor::nextMove(const WorldState &world, int hunger, const std::vector<Direction> &preferred)
{
    m_world = &world;
    m_hunger = hunger;
    m_reachability.survey(world, 0);
    const std::vector<Direction> open = m_reachability.openMoves();
    if (open.empty()) {
        forget();
        return world.snakes.front().heading;
    }
    std::optional<Outlook> chosen;
    for (const Direction move : preferred) {
        if (chosen || std::ranges::count(open, move) == 0)
            continue;
        if (Outlook outlook = outlookAfter({move}, {.slack = 2}); outlook.isSafe)
            chosen = std::move(outlook);
    }
    if (!chosen && !keepsRoute(open)) {
        chosen = wayToFood(open);
        if (!chosen)
            chosen = stall(open);
    }
    if (chosen) {
        m_moves = std::move(chosen->moves);
        m_routeLength = chosen->wayLength;
        m_food = world.board.food();
    }
    const Direction move = m_moves.front();
    m_moves.erase(m_moves.begin());
    --m_routeLength;
    return move;
}

void Survivor::forget()
{
    m_moves.clear();
    m_routeLength = 0;
}

/// A rehearsed route holds until the food changes.
bool Survivor::keepsRoute(const std::vector<Direction> &open) const
{
    return m_routeLength > 0 && canRehearse(*m_world) && m_food == m_world->board.food()
           && std::ranges::count(open, m_moves.front()) > 0;
}

std::optional<Survivor::Outlook> Survivor::wayToFood(std::vector<Direction> firstMoves)
{
    // One last meal is better than circling for ever.
    const bool takesAnyRisk = m_hunger > 8 * m_world->board.floorCount();
    for (auto route = m_reachability.routeToFood(firstMoves); !route.empty();
         route = m_reachability.routeToFood(firstMoves)) {
        if (Outlook outlook = outlookAfter(route, marginForFood());
            outlook.isSafe || (takesAnyRisk && outlook.room >= outlook.wayLength))
            return outlook;
        std::erase(firstMoves, route.front());
    }
    return {};
}

/// Hunger makes it bolder, and so does a board that is too full for caution.
Survivor::Margin Survivor::marginForFood() const
{
    const Board &board = m_world->board;
    const int laps = m_hunger / board.floorCount();
    const int waryLaps = board.freeCount() > board.floorCount() / 8 ? 3 : 1;
    return {std::clamp(std::min(4 - laps, board.freeCount() / 4), 0, 2),
            laps < waryLaps && getPlanningImpact(m_world->rules) >= Twist::PlanningImpact::MealAddsObstacles};
}

Survivor::Outlook Survivor::stall(std::vector<Direction> open)
{
    // The long way round makes room, and chance breaks a loop that would repeat.
    const Board &board = m_world->board;
    const Body &body = m_world->snakes.front().body;
    const bool wanders = m_random() % 8 == 0;
    std::array<int, 4> merits{};
    for (const Direction move : open) {
        const Cell cell = board.ahead(body.head(), move);
        const Item *item = board.isFloor(cell) ? board.itemAt(cell) : nullptr;
        // Food is best left alone too, or it would have been fetched.
        const bool isShunned =
            (item && objectOf(item->type).isShunned) || (board.isFloor(cell) && board[cell].food);
        merits[indexOf(move)] = isShunned ? -1
                                : wanders ? static_cast<int>(m_random() % 100)
                                          : (cell - body.tail()).manhattanLength();
    }
    std::ranges::stable_sort(open, std::greater(), [&](Direction move) { return merits[indexOf(move)]; });

    Outlook best{.room = -1};
    for (const int slack : {1, 0}) {
        for (const Direction move : open) {
            const bool eats = std::ranges::count(board.food(), board.ahead(body.head(), move)) > 0;
            if (eats && slack > 0)
                continue;
            Outlook outlook = outlookAfter({move}, {slack});
            if (outlook.isSafe)
                return outlook;
            if (outlook.room > best.room)
                best = std::move(outlook);
        }
    }
    // The search can miss an escape that it found before.
    if (canRehearse(*m_world) && !m_moves.empty()) {
        m_rehearsal.begin(*m_world, m_hunger);
        if (const int room = m_rehearsal.survives(m_moves); room >= best.room && room > 0)
            return {false, room, m_moves, 1};
    }
    return best;
}

Survivor::Outlook Survivor::outlookAfter(const std::vector<Direction> &way, Margin margin)
{
    Outlook outlook{.moves = way, .wayLength = static_cast<int>(way.size())};
    if (!canRehearse(*m_world)) {
        const Reachability::Prospect prospect = m_reachability.prospectAfter(way);
        outlook.isSafe = prospect.isSafe;
        outlook.room = outlook.wayLength + prospect.room;
        return outlook;
    }
    m_rehearsal.begin(*m_world, m_hunger);
    const WorldState &after = m_rehearsal.world();
    for (; outlook.room < outlook.wayLength && after.meals == m_world->meals && !m_rehearsal.hasEnded();
         ++outlook.room) {
        if (!m_rehearsal.play(way[outlook.room]))
            return outlook;
    }
    outlook.moves.resize(outlook.wayLength = outlook.room);
    if (m_rehearsal.hasEnded()) {
        outlook.isSafe = true;
        return outlook;
    }
    const auto [escape, isComplete] = m_escapeSearch.find(after, margin.slack);
    outlook.isSafe = isComplete && (!margin.hasSpareEscape || hasSpareEscape(escape));
    const auto checked = std::span(escape).first(std::min(escape.size(), rehearsedEscape));
    const int survived = m_rehearsal.survives(checked);
    const bool holds = survived == std::ssize(checked);
    outlook.isSafe = outlook.isSafe && holds;
    outlook.room += holds ? static_cast<int>(escape.size()) : survived;
    outlook.moves.insert(outlook.moves.end(), escape.begin(), escape.end());
    return outlook;
}

/// Whether the rehearsed snake has an escape that shares no free cell with the start of this one.
bool Survivor::hasSpareEscape(const std::vector<Direction> &escape)
{
    const WorldState &after = m_rehearsal.world();
    std::vector<Cell> shared;
    Cell cell = after.snakes.front().body.head();
    for (const Direction move : escape) {
        cell = after.board.ahead(cell, move);
        if (after.board[cell].segments > 0)
            break;
        shared.push_back(cell);
    }
    // Nothing solid lands right in front of a head.
    return shared.size() <= 1 || m_escapeSearch.find(after, 0, std::span(shared).subspan(1)).isComplete;
}
