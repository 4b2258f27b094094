#include "model/rules/Twist.h"

namespace {

void tickFlip(const TickContext &context)
{
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::eats)) {
        Snake &snake = context.world.snakes[move.snake];
        const Body former = std::exchange(snake.body, {});
        for (int index = 0; index < former.length(); ++index) {
            snake.heading = opposite(former[std::max(0, index - 1)].entered);
            snake.body.pushHead(former[index].cell, snake.heading, former[index].isLow);
            context.world.board.leave(former[index].cell);
            context.world.board.enter(former[index].cell, move.snake, snake.body.headSerial());
        }
        context.events.emplace_back(SnakeReshaped{move.snake});
    }
}

} // namespace

constinit const Twist twistFlip{.key = "flip",
                                .rngStreamId = 2,
                                .title = QT_TRANSLATE_NOOP("Snake", "Flip"),
                                .description =
                                    QT_TRANSLATE_NOOP("Snake", "Eating swaps your head and your tail."),
                                .isDeterministic = true,
                                .firstDailyDate = Twist::dailyAlways,
                                .planningImpact = Twist::PlanningImpact::MealChangesPath,
                                .medalFactors = {.survival = 1.29, .pace = 0.79},
                                .tick = tickFlip};
