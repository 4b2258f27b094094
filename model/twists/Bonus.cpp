#include "model/rules/Food.h"
#include "model/rules/Twist.h"

namespace {

int worthOf(const Item &bonus)
{
    return 2 + 8 * bonus.ticksLeft / bonus.lifetime;
}

bool canCatchBeetle(const WorldState &, const Item &beetle, Direction, int steps)
{
    return steps <= beetle.ticksLeft;
}

void catchBeetle(const TickContext &context, int snake, const Item &beetle)
{
    context.world.board.removeItem(beetle.cell);
    context.world.snakes[snake].score += worthOf(beetle);
}

void tickBonus(const TickContext &context)
{
    Board &board = context.world.board;
    for (const Cell cell : board.itemStore().listTimed()) {
        if (board.itemAt(cell)->type != ItemType::Bonus)
            continue;
        if (context.completesMeals(5))
            board.removeItem(cell);
        else
            board.countDownItem(cell);
    }
    if (!context.completesMeals(5))
        return;
    // Time enough to cross the board.
    const int lifetime = board.size().width() + board.size().height();
    if (const std::optional<Cell> cell = drawFreeCell(board, context.generator))
        board.addItem({ItemType::Bonus, *cell, lifetime, lifetime});
}

} // namespace

constinit const Twist twistBonus{
    .key = "bonus",
    .rngStreamId = 3,
    .title = QT_TRANSLATE_NOOP("Snake", "Bonus"),
    .description = QT_TRANSLATE_NOOP(
        "Snake", "A beetle appears after every fifth food. The sooner you catch it, the more it is worth."),
    .firstDailyDate = Twist::dailyAlways,
    .planningImpact = Twist::PlanningImpact::None,
    .medalFactors = {.survival = 1.73, .pace = 2.3},
    .collects = ItemType::Bonus,
    .tick = tickBonus};

constinit const BoardObject objectBonus{.type = ItemType::Bonus,
                                        .key = "bonus",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Beetle"),
                                        .sound = Effect::Bonus,
                                        .keepsCover = true,
                                        .isWanted = canCatchBeetle,
                                        .enter = catchBeetle};
