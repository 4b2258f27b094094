#include "model/steering/Solver.h"

#include "model/rules/StateKey.h"
#include "model/rules/Twist.h"

#include <deque>
#include <numeric>
#include <unordered_set>

namespace {

struct Step {
    int before;
    Direction move;
};

std::vector<Direction> movesTo(const std::vector<Step> &steps)
{
    std::vector<Direction> moves;
    for (int at = static_cast<int>(steps.size()) - 1; at > 0; at = steps[at].before)
        moves.push_back(steps[at].move);
    std::ranges::reverse(moves);
    return moves;
}

} // namespace

void normalizePuzzleState(WorldState &world)
{
    // Only the first move may be a reversal.
    int warmUpTicks = 1;
    for (const Twist *twist : world.rules.twists.any() ? twistsOf(world.rules) : std::vector<const Twist *>())
        warmUpTicks = std::max(warmUpTicks, twist->getWarmUpTicks ? twist->getWarmUpTicks(world.rules) : 0);
    int tickPeriod = 1;
    for (const Item &item : world.board.items())
        tickPeriod = std::lcm(tickPeriod, objectOf(item.type).tickPeriod);
    if (world.ticks > warmUpTicks)
        world.ticks = warmUpTicks + (world.ticks - warmUpTicks) % tickPeriod;
    world.elapsed = {};
    world.ticksSinceLastMeal = 0;
    world.board.sortItems();
    Body &body = world.snakes.front().body;
    const Segment tail = body[body.length() - 1];
    body.replace(body.length() - 1, {.cell = tail.cell, .isLow = tail.isLow});
}

int solverLimitFor(QSize board)
{
    constexpr int mostPositions = 200'000;
    constexpr int mostCells = 20'000'000;
    return std::min(mostPositions, mostCells / (board.width() * board.height()));
}

Solution solvePuzzle(const GameState &start)
{
    if (start.world.outcome != Outcome::Playing)
        return {start.world.outcome == Outcome::Won ? Solution::Result::Found : Solution::Result::Impossible};

    // A puzzle draws no numbers, so one state's generators serve every position.
    GameState state = start;
    normalizePuzzleState(state.world);
    std::deque<WorldState> waiting{state.world};
    std::unordered_set<std::string> seen{makeStateKey(state.world)};
    std::vector<Step> steps(1);
    const auto count = [&steps] { return static_cast<int>(steps.size()); };
    for (int at = 0; !waiting.empty(); ++at, waiting.pop_front()) {
        if (count() > solverLimitFor(start.world.board.size()))
            return {Solution::Result::GaveUp, {}, count()};
        for (const Direction move : allDirections) {
            const WorldState &from = waiting.front();
            // On an arrow every move comes to the same, and a hint should name the arrow's.
            if (const SnakeMove planned = planMove(from, move);
                !from.allows(0, move) || !planned.advances() || planned.direction != move)
                continue;
            state.world = from;
            advanceTick(state, {move});
            normalizePuzzleState(state.world);
            const Outcome outcome = state.world.outcome;
            if (outcome == Outcome::Over || !seen.insert(makeStateKey(state.world)).second)
                continue;
            steps.push_back({at, move});
            if (outcome == Outcome::Won)
                return {Solution::Result::Found, movesTo(steps), count()};
            waiting.push_back(state.world);
        }
    }
    return {Solution::Result::Impossible, {}, count()};
}

Hint hintFor(const Game &game)
{
    const int now = game.world().ticks;
    const auto solvedAt = [&](int tick) {
        return solvePuzzle(Game::replayed(game.replay().upTo(tick)).state());
    };
    Solution best = solvedAt(now);
    int solvable = now;
    if (best.result == Solution::Result::Impossible) {
        // Whatever comes before a position with a solution has one too.
        solvable = 0;
        best = solvedAt(0);
        for (int lost = now; best.result == Solution::Result::Found && lost - solvable > 1;) {
            const int middle = (solvable + lost) / 2;
            if (Solution found = solvedAt(middle); found.result == Solution::Result::Found) {
                best = std::move(found);
                solvable = middle;
            } else {
                lost = middle;
            }
        }
    }
    return best.moves.empty() ? Hint{best.result} : Hint{best.result, now - solvable, best.moves.front()};
}
