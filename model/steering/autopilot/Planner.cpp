#include "model/steering/autopilot/Planner.h"

#include "model/steering/autopilot/LoopJoiner.h"

bool Planner::adopt(const CycleCover &tour, const WorldState &world, int trials, std::minstd_rand &random)
{
    if (const Snake &snake = world.snakes.front(); m_graph.isOpen())
        m_graph.makeOneWay(snake.body.head(), snake.heading);
    if (!m_cover.layAround(cellsOf(world), tour))
        return false;
    if (hasLap())
        return true;
    LoopJoiner joiner(m_graph);
    for (int loops = joiner.joinNeighbours(m_cover); loops > 1 && trials > 0; --trials)
        loops = joiner.stir(m_cover, random);
    return hasLap();
}

std::vector<Cell> Planner::nextRoute(const WorldState &world)
{
    const std::vector<int> snake = cellsOf(world);
    if (std::ssize(snake) > m_graph.floorCount())
        return {};
    m_cover.place(snake);
    std::vector<int> food;
    std::vector<bool> isFood(m_graph.size() + 1);
    std::optional<int> wait;
    for (const Cell cell : world.board.food()) {
        const int number = m_graph.numberOf(cell);
        const bool isUnderImaginedNeck = world.snakes.front().body.length() == 1 && number == snake.front();
        if (m_cover.isFree(number) || isUnderImaginedNeck) {
            food.push_back(number);
            isFood[number] = true;
        } else if (m_graph.isFloor(number)) {
            wait = std::min(wait.value_or(m_graph.size()), m_cover.opensAt(number));
        }
    }
    if (food.empty() && !wait)
        return {};
    const std::vector<int> lap = m_cover.lap();
    Route route(m_graph, m_cover, snake, isFood);
    if (food.empty()) {
        route.follow(std::span(lap).first(*wait));
    } else {
        m_pathfinder.aimAt(food);
        route = bestRoute(route, lap);
    }
    m_cover = route.cover();

    // A snake that fills its lap has nothing left to wait for.
    const bool eats = route.hasEaten() || std::ssize(snake) == m_graph.floorCount();
    std::vector<Cell> cells;
    for (const int number : route.cells())
        cells.push_back(cellFor(number, world.board, eats && std::ssize(cells) + 1 == route.steps()));
    return cells;
}

/// Of two twins, the one with food or the one without.
Cell Planner::cellFor(int number, const Board &board, bool eats) const
{
    const Cell kept = m_graph.cellAt(number);
    return board[kept].food == eats ? kept : m_graph.cellAt(m_graph.spareOf(number));
}

std::vector<int> Planner::cellsOf(const WorldState &world) const
{
    const Snake &snake = world.snakes.front();
    std::vector<int> cells;
    // A lone head cannot turn back either, so it is given a neck.
    if (snake.body.length() == 1)
        cells.push_back(m_graph.numberOf(world.board.ahead(snake.body.head(), opposite(snake.heading))));
    for (int index = snake.body.length() - 1; index >= 0; --index)
        cells.push_back(m_graph.numberOf(snake.body[index].cell));
    return cells;
}

Route Planner::bestRoute(const Route &start, const std::vector<int> &lap)
{
    // The lap always gets there. Everything else tries to do better, within a fixed amount of work.
    Route best = start;
    best.follow(lap);
    double lowestCost = m_routeCost.costOf(best, std::numeric_limits<double>::infinity());

    constexpr std::array<Pathfinder::Weights, 3> firstWeights{{{1000, 4}, {30, 4}, {3, 4}}};
    constexpr int lapStarts = 6;
    // Once routes keep coming up again, few others are left.
    constexpr int mostRepeats = 10;
    const int fewestAttempts = m_graph.size() > 100 * 100 ? 1 : 5;
    const int attempts = std::clamp(32'000 / m_graph.size(), fewestAttempts, 100);
    std::vector<quint64> tried;
    Route route = start;
    for (int attempt = 0, repeats = 0; attempt < attempts && repeats < mostRepeats; ++attempt) {
        route = start;
        const int variation = attempt - static_cast<int>(firstWeights.size());
        if (variation >= lapStarts && !strayFrom(best, route))
            continue;
        if (variation >= 0 && variation < lapStarts)
            route.follow(std::span(lap).first(1 + below(std::min(best.cells().size(), lap.size()))));
        const Pathfinder::Weights weights =
            variation < 0 ? firstWeights[attempt] : Pathfinder::Weights{4 << below(5), below(24)};
        if (!m_pathfinder.finish(route, weights) && !m_pathfinder.grope(route, best.steps()))
            continue;
        const quint64 fingerprint = route.fingerprint();
        if (std::ranges::count(tried, fingerprint) > 0) {
            ++repeats;
            continue;
        }
        tried.push_back(fingerprint);
        if (const double cost = m_routeCost.costOf(route, lowestCost);
            cost < lowestCost && !route.cover().lap().empty()) {
            lowestCost = cost;
            best = route;
        }
    }
    return best;
}

/// Goes part of the best way, takes the other road at the next fork, and maybe fills a few gaps.
bool Planner::strayFrom(const Route &best, Route &route)
{
    const int shared = below(4) == 0 ? 0 : below(best.cells().size());
    for (const int planned : best.cells()) {
        std::optional<int> other;
        const CycleCover &cover = route.cover();
        forEachSide(route.steps() < shared ? 0 : m_graph.exits(cover.head()), [&](int side) {
            if (const int cell = m_graph.next(cover.head(), side); cell != planned && cover.allows(side))
                other = cell;
        });
        if (other)
            return route.enter(*other) && dawdle(route, below(2) == 0 ? 0 : below(16));
        if (!route.enter(planned))
            break;
    }
    return false;
}

bool Planner::dawdle(Route &route, int steps)
{
    for (; steps > 0 && !route.hasEaten(); --steps) {
        const CycleCover &cover = route.cover();
        std::optional<int> snuggest;
        int highest = -1;
        forEachSide(m_graph.exits(cover.head()), [&](int side) {
            const int cell = m_graph.next(cover.head(), side);
            int snugness = below(3);
            for (int around = 0; around < 4; ++around)
                snugness += cover.isFree(m_graph.next(cell, around)) ? 0 : 4;
            if (cover.allows(side) && snugness > highest) {
                highest = snugness;
                snuggest = cell;
            }
        });
        if (!snuggest || !route.enter(*snuggest))
            return false;
    }
    return true;
}
