#include "model/base/Tr.h"
#include "model/rules/Twist.h"

namespace {

void beginPeaceful(const TickContext &context)
{
    WorldState &world = context.world;

    // Rivals that cannot crash need another end.
    if (world.snakeCount() > 1 && world.rules.quota == 0 && !world.timeLimit)
        world.timeLimit = 120s;
}

bool isShutIn(const WorldState &world, int snake)
{

    return std::ranges::all_of(std::array{0, 1, 3}, [&](int turn) {
        return planMove(world, turned(world.snakes[snake].heading, turn), snake).result == MoveResult::Waits;
    });
}

void tickPeaceful(const TickContext &context)
{
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::isPresent)) {
        Snake &snake = context.world.snakes[move.snake];
        const bool waits = move.result == MoveResult::Waits;
        if (!std::exchange(snake.isWaiting, waits) && waits)
            context.playSound(Effect::Bump);
        if (!waits || !isShutIn(context.world, move.snake))
            continue;
        if (snake.body.length() == 1)
            snake.heading = opposite(snake.heading);
        context.shortenSnake(move.snake, 1);
    }
}

QString describeWaiting(const WorldState &world)
{
    return world.snakes.front().isWaiting ? Tr::tr("Waiting.") : QString();
}

} // namespace

constinit const Twist twistPeaceful{
    .key = "peaceful",
    .rngStreamId = 23,
    .title = QT_TRANSLATE_NOOP("Snake", "Peaceful"),
    .description = QT_TRANSLATE_NOOP("Snake", "Nothing can hurt you. A snake that is blocked just waits."),
    .planningImpact = Twist::PlanningImpact::None,
    .waitsWhenBlocked = true,
    .begin = beginPeaceful,
    .tick = tickPeaceful,
    .describeState = describeWaiting};
