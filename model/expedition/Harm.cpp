#include "model/expedition/Harm.h"

#include "model/expedition/Edition.h"
#include "model/expedition/Perk.h"

namespace {

/// Whether the head can make the move `direction`, and then two more.
bool leadsOn(const WorldState &world, Direction direction)
{
    const Board &board = world.board;
    const Snake &snake = world.snakes.front();
    if ((direction == opposite(snake.heading) && snake.body.length() > 1)
        || !planMove(world, direction).advances())
        return false;
    const auto isOpen = [&](Cell cell) {
        return board.isFloor(cell) && board[cell].segments == 0
               && !(board[cell].hasItem && objectOf(board.itemAt(cell)->type).admits);
    };
    const Cell first = board.ahead(snake.body.head(), direction);
    return snake.body.length() == 1 || std::ranges::any_of(allDirections, [&](Direction second) {
               const Cell cell = board.ahead(first, second);
               return isOpen(cell) && std::ranges::any_of(allDirections, [&](Direction third) {
                          return third != opposite(second) && isOpen(board.ahead(cell, third));
                      });
           });
}

} // namespace

void shedSegments(const TickContext &context, int segmentCount)
{
    Snake &snake = context.world.snakes.front();
    const int unspooledCount = std::min(segmentCount, snake.pendingGrowth);
    snake.pendingGrowth -= unspooledCount;
    context.shortenSnake(0, segmentCount - unspooledCount);
}

void takeHeart(const TickContext &context, Cell cell, const Collision &collision)
{
    WorldState &world = context.world;
    context.events.emplace_back(
        SnakeHurt{cell, {collision.cause, collision.obstacle}, SnakeHurt::Cost::Heart});
    context.playSound(Effect::Hurt);
    if (--world.run->hearts == 0 && collision.cause != Crash::None)
        crashSnake(world, context.events, {0, world.snakes.front().body.head(), cell, collision});
}

void resolveHarm(const TickContext &context)
{
    constexpr Milliseconds graceTime = 2s;
    WorldState &world = context.world;
    Run &run = *world.run;
    const SnakeMove &move = context.moves.front();
    auto strikes = selectEvents<SnakeStruck>(context.events);
    const bool hasCrashed = move.collision.cause != Crash::None;
    if (!hasCrashed && strikes.empty())
        return;
    const Collision collision =
        hasCrashed ? move.collision : Collision{Crash::Obstacle, strikes.front().type};
    const Cell cell = hasCrashed ? move.target : world.snakes.front().body.head();
    const auto report = [&](SnakeHurt::Cost cost) {
        context.events.emplace_back(SnakeHurt{cell, {collision.cause, collision.obstacle}, cost});
        context.playSound(Effect::Bump);
    };
    // A creature that stands in the only way out could not be avoided.
    const bool isCornered =
        hasCrashed && collision.obstacle
        && std::ranges::none_of(allDirections, std::bind_front(leadsOn, std::cref(world)));
    if (world.elapsed < run.graceEnd || isCornered) {
        report(SnakeHurt::Cost::Nothing);
    } else {
        run.graceEnd = world.elapsed + graceTime;
        if (hasCrashed && run.freeCrashCount > 0) {
            --run.freeCrashCount;
            shedSegments(context, freeCrashPrice);
            report(SnakeHurt::Cost::Segments);
        } else if (triggerPerks(context, Perk::Trigger::Harm, cell)) {
            report(SnakeHurt::Cost::Nothing);
        } else {
            takeHeart(context, cell, collision);
        }
    }
    if (run.hearts > 0)
        awaitSafeDirection(context);
    else
        world.snakes.front().heading = move.direction;
}

void awaitSafeDirection(const TickContext &context)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    Snake &snake = world.snakes.front();
    run.stage = Run::Stage::Waiting;
    const auto findSafeDirections = [&] {
        for (const Direction direction : allDirections)
            run.allowedInputs[indexOf(direction)] = leadsOn(world, direction);
        return run.allowedInputs.any();
    };
    // What it sheds to get free grows back.
    while (!findSafeDirections() && snake.body.length() > 1) {
        context.shortenSnake(0, 1);
        ++snake.pendingGrowth;
    }
    if (run.allowedInputs.any())
        return;
    // A bare head that is still shut in clears its neighbours.
    const Cell head = snake.body.head();
    for (Creature &creature : world.creatures) {
        if (creature.isPresent && measureDistance(getArea(creature), head) == 1)
            relocateCreature(context, creature);
    }
    world.board.removeItemsIf([&](const Item &item) {
        return (item.cell - head).manhattanLength() == 1 && item.type != ItemType::Exit;
    });
    findSafeDirections();
}
