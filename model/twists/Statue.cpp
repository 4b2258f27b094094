#include "model/rules/Passage.h"

namespace {

void tickStatue(const TickContext &context)
{
    constexpr int ticksInTheOpen = 30;
    WorldState &world = context.world;
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::eats)) {
        const Snake &snake = world.snakes[move.snake];
        const Body &body = snake.body;
        for (int index = 1; index < body.length(); ++index) {
            const Cell cell = body[index].cell;
            const int lifetime = body.length() - index + ticksInTheOpen;
            if (!world.board[cell].hasItem
                && !queryTwists<&Twist::allowsSelfCrossing>(snake.twists, world, cell))
                world.board.addItem({ItemType::Stone, cell, lifetime, lifetime});
        }
    }
    context.playSoundOnMeal(Effect::Stone);
}

} // namespace

constinit const Twist twistStatue{
    .key = "statue",
    .rngStreamId = 14,
    .title = QT_TRANSLATE_NOOP("Snake", "Statue"),
    .description = QT_TRANSLATE_NOOP("Snake", "Each meal leaves your shape in stone, which crumbles later."),
    .isDeterministic = true,
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .planningImpact = Twist::PlanningImpact::MealChangesPath,
    .tick = tickStatue};

constinit const BoardObject objectStone{.type = ItemType::Stone,
                                        .key = "stone",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Stone"),
                                        .crashText = QT_TRANSLATE_NOOP("Snake", "Hit a statue"),
                                        .admits = admitsNobody};
