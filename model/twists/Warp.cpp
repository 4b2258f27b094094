#include "model/rules/Twist.h"

namespace {

void beginWarp(const TickContext &context)
{
    context.world.foodTarget *= 2;
}

void tickWarp(const TickContext &context)
{
    Board &board = context.world.board;
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::eats)) {
        if (move.meal != move.target)
            continue;
        // The first piece goes with the second, the third with the fourth, and so on.
        const std::size_t twin =
            (std::ranges::find(context.formerFood, move.target) - context.formerFood.begin()) ^ 1;
        if (twin >= context.formerFood.size() || !board[context.formerFood[twin]].food)
            continue;
        Body &body = context.world.snakes[move.snake].body;
        board.removeFood(context.formerFood[twin]);
        board.leave(body.head());
        body.moveHead(context.formerFood[twin]);
        board.enter(body.head(), move.snake, body.headSerial());
    }
}

} // namespace

constinit const Twist twistWarp{
    .key = "warp",
    .rngStreamId = 1,
    .title = QT_TRANSLATE_NOOP("Snake", "Warp"),
    .description = QT_TRANSLATE_NOOP("Snake", "Food comes in pairs. Eat one, and come out of the other."),
    .isDeterministic = true,
    .firstDailyDate = Twist::dailyAlways,
    .planningImpact = Twist::PlanningImpact::MealSplitsBody,
    .medalFactors = {.survival = 1.12, .pace = 2.05},
    .begin = beginWarp,
    .tick = tickWarp};
