#include "model/rules/Strike.h"

namespace {

/// Drops the segments from `index` on as scraps, but no more than a third of the snake.
void cutSnake(const TickContext &context, int number, int index)
{
    constexpr int scrapTicks = 40;
    Snake &snake = context.world.snakes[number];
    Board &board = context.world.board;
    const int length = snake.body.length();
    const bool isDeflected = snake.abilities.cutShieldCount > 0;
    snake.abilities.cutShieldCount -= isDeflected ? 1 : 0;
    const int lostCount = isDeflected ? 0 : std::min(length - index, length / 3);
    context.events.emplace_back(SnakeCut{number, snake.body[index].cell, lostCount});
    context.playSound(lostCount > 0 ? Effect::Cut : Effect::Clank);
    for (int count = 0; count < lostCount; ++count) {
        const Cell cell = snake.body.tail();
        board.leave(cell);
        snake.body.popTail();
        if (board.isFloor(cell) && board.isFree(cell))
            board.addItem({ItemType::Scrap, cell, scrapTicks, scrapTicks});
    }
}

} // namespace

void strikeArea(const TickContext &context, const Creature &creature)
{
    WorldState &world = context.world;
    context.events.emplace_back(AreaStruck{creature.type, creature.threat, creature.facing});
    for (int number = 0; number < world.snakeCount(); ++number) {
        const Snake &snake = world.snakes[number];
        int firstIndex = snake.body.length();
        forEachCell(creature.threat, [&](Cell cell) {
            if (world.board.isFloor(cell) && world.board[cell].segments > 0
                && world.board[cell].owner == number)
                firstIndex = std::min(firstIndex, snake.body.indexOf(world.board[cell].serial));
        });
        if (!snake.isAlive() || firstIndex == snake.body.length())
            continue;
        const Cell head = snake.body.head();
        if (firstIndex > 0)
            cutSnake(context, number, firstIndex);
        else if (world.run)
            context.events.emplace_back(SnakeStruck{creature.type});
        else if (!containsTwist(snake.twists, TwistId::Peaceful))
            crashSnake(world, context.events, {number, head, head, {Crash::Obstacle, creature.type}});
    }
}
