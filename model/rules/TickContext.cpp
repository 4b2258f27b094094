#include "model/rules/TickContext.h"

#include "model/rules/Food.h"

namespace {

std::optional<Start> findRespawnStart(const TickContext &context, int snake)
{
    constexpr int safeDistance = 4;
    const WorldState &world = context.world;
    for (int count = 0; count < world.snakeCount(); ++count) {
        const Start &start = world.snakes[(snake + count) % world.snakeCount()].start;
        if (world.board.isFree(start.cell) && context.stepsToNearestHead(start.cell) > safeDistance)
            return start;
    }
    return drawFreeCell(world.board, context.generator).transform([&](Cell cell) {
        return Start{cell, world.snakes[snake].start.facing};
    });
}

} // namespace

SnakeMoves TickContext::selectMoves(bool (SnakeMove::*predicate)() const) const
{
    SnakeMoves selected;
    for (const SnakeMove &move : moves) {
        if ((move.*predicate)() && (!twist || containsTwist(world.snakes[move.snake].twists, *twist)))
            selected += move;
    }
    return selected;
}

bool TickContext::completesMeals(int period) const
{
    const auto eaten = std::ranges::count_if(moves, &SnakeMove::eats);
    return world.meals / period > (world.meals - eaten) / period;
}

bool TickContext::isStraightAhead(Cell cell) const
{
    return std::ranges::any_of(world.snakes, [&](const Snake &snake) {
        // Counted move by move, because an edge or a portal can bring a far cell close.
        Cell ahead = snake.body.head();
        for (int step = 0; step < 3 && world.board.isFloor(ahead) && ahead != cell; ++step)
            ahead = world.board.ahead(ahead, snake.heading);
        return snake.isAlive() && ahead == cell;
    });
}

bool TickContext::isClear(Cell cell) const
{
    return stepsToNearestHead(cell) > 3 && !isStraightAhead(cell);
}

std::optional<Cell> TickContext::drawCellAwayFromHeads() const
{
    const std::optional<Cell> cell = drawFreeCell(world.board, generator);
    return cell && isClear(*cell) ? cell : std::nullopt;
}

int TickContext::stepsToNearestHead(Cell cell) const
{
    int nearest = std::numeric_limits<int>::max();
    for (const Snake &snake : world.snakes) {
        if (snake.isAlive())
            nearest = std::min(nearest, (cell - snake.body.head()).manhattanLength());
    }
    return nearest;
}

QVarLengthArray<Cell, 64> TickContext::listCellsNearHeads(int steps) const
{
    QVarLengthArray<Cell, 64> cells;
    for (const Snake &snake : world.snakes | std::views::filter(&Snake::isAlive)) {
        forEachCell({-steps, -steps, 2 * steps + 1, 2 * steps + 1}, [&](QPoint delta) {
            if (delta.manhattanLength() <= steps && world.board.isFloor(snake.body.head() + delta))
                cells += snake.body.head() + delta;
        });
    }
    return cells;
}

void TickContext::playSoundOnMeal(Effect sound) const
{
    if (!selectMoves(&SnakeMove::eats).isEmpty())
        playSound(sound);
}

void TickContext::shortenSnake(int snake, int segmentCount) const
{
    Body &body = world.snakes[snake].body;
    for (int removed = 0; removed < segmentCount && body.length() > 1; ++removed) {
        world.board.leave(body.tail());
        body.popTail();
    }
    events.emplace_back(SnakeReshaped{snake});
}

bool TickContext::respawnSnake(int snake, Milliseconds restTime) const
{
    const std::optional<Start> start = findRespawnStart(*this, snake);
    if (!start)
        return false;
    Snake &respawned = world.snakes[snake];
    respawned = {.body = {},
                 .heading = start->facing,
                 .score = respawned.score,
                 .restTicks = static_cast<int>(restTime / world.tickDuration) + 1,
                 .start = respawned.start,
                 .twists = respawned.twists};
    respawned.body.pushHead(start->cell, start->facing);
    world.board.enter(start->cell, snake, respawned.body.headSerial());
    events.emplace_back(SnakeReshaped{snake});
    return true;
}
