#include "model/base/Tr.h"
#include "model/rules/TickContext.h"

namespace {

void tickTogether(const TickContext &context)
{
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::crashes)) {
        context.world.lives = std::max(0, context.world.lives - 1);
        if (context.world.lives > 0)
            context.respawnSnake(move.snake, 3000ms);
    }
}

Outcome judgeTogether(const TickContext &context)
{
    return context.world.lives == 0 ? Outcome::Over : judgeBySurvivalAndGoal(context);
}

} // namespace

constinit const Objective objectiveTogether{
    .key = "together",
    .title = QT_TRANSLATE_NOOP("Snake", "Together"),
    .versusDescription = QT_TRANSLATE_NOOP(
        "Snake", "One score and five lives for all of you. Bumping into each other does no harm."),
    .needsSeveralSnakes = true,
    .isCooperative = true,
    .lives = 5,
    .tick = tickTogether,
    .judge = judgeTogether};
