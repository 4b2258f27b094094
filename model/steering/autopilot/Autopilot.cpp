#include "model/steering/autopilot/Autopilot.h"

#include "model/rules/Passage.h"
#include "model/steering/Bot.h"

namespace {

/// Whether a plan made now holds until the next meal, and is worth having.
bool suitsPlanner(const WorldState &world)
{
    const Board &board = world.board;
    const bool isOpen = board.floorCount() == board.size().width() * board.size().height();
    // Among walls, a cover would need what is out of sight, and costs detours that a short snake can do
    // without.
    const bool staysShort = world.rules.quota > 0 && world.rules.quota < board.floorCount() / 6;
    return world.snakeCount() == 1 && getPlanningImpact(world.rules) == Twist::PlanningImpact::None
           && (isOpen || !(world.sightRadius || staysShort))
           && std::ranges::all_of(board.items(),
                                  [](const Item &item) { return objectOf(item.type).keepsCover; });
}

Direction moveInto(const Board &board, Cell from, Cell to)
{
    return *std::ranges::find(allDirections, to, [&](Direction way) { return board.ahead(from, way); });
}

} // namespace

Decision Autopilot::choose(const WorldState &world, int snake)
{
    if (world.run)
        return m_runPilot.choose(world, snake);
    m_hunger = std::exchange(m_meals, world.meals) == world.meals ? m_hunger + 1 : 0;
    // A snake that crosses itself can go on eating long after it could have covered the board.
    if (m_hunger > 10 * world.board.floorCount() || m_meals > 2 * world.board.floorCount())
        return giveUp(world);
    if (m_moves.empty() && !plan(world))
        return m_survivor.nextMove(world, m_hunger, waysOntoTour(world));
    const Direction move = m_moves.front();
    m_moves.pop_front();
    return move;
}

std::vector<Cell> Autopilot::plannedPath(const WorldState &world) const
{
    if (world.run)
        return m_runPilot.plannedPath(world);
    std::vector<Cell> path;
    const auto extend = [&](Direction move) {
        path.push_back(
            world.board.ahead(path.empty() ? world.snakes.front().body.head() : path.back(), move));
    };
    std::ranges::for_each(m_moves, extend);
    std::ranges::for_each(m_survivor.route(), extend);
    return path;
}

/// False if the Survivor has to make this move.
bool Autopilot::plan(const WorldState &world)
{
    if (!suitsPlanner(world))
        m_planner.reset();
    else if (!m_planner && m_strayFoodAt != m_meals)
        m_planner = m_coverSearch.attempt(world);
    if (!m_planner)
        return false;
    Cell cell = world.snakes.front().body.head();
    for (const Cell next : m_planner->nextRoute(world))
        m_moves.push_back(moveInto(world.board, std::exchange(cell, next), next));
    if (m_moves.empty()) {
        m_planner.reset();
        m_strayFoodAt = m_meals;
        return false;
    }
    m_survivor.forget();
    return true;
}

std::vector<Direction> Autopilot::waysOntoTour(const WorldState &world) const
{
    // A snake that has not got onto the tour in a lap may never do so.
    return m_hunger < world.board.floorCount() && m_strayFoodAt != m_meals && suitsPlanner(world)
               ? m_coverSearch.waysAlongTour(world)
               : std::vector<Direction>();
}

Decision Autopilot::giveUp(const WorldState &world) const
{
    for (const Direction move : allDirections) {
        if (world.allows(0, move) && planMove(world, move).crashes())
            return move;
    }
    const bool cannotCrash = waitsWhenBlocked(world.snakes.front()) || (world.rules.wrap && !world.rules.bite)
                             || m_hunger > 11 * world.board.floorCount();
    return cannotCrash ? Decision::Kind::Resign : Decision(world.snakes.front().heading);
}

Game solve(Setup setup)
{
    setup.category.kind = Kind::Autopilot;
    Game game(setup);
    Autopilot autopilot;
    playOut(game, autopilot);
    return game;
}
