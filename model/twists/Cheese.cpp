#include "model/rules/Twist.h"

namespace {

/// Whether the newest segment in `cell` is a hole.
bool isHole(const WorldState &world, Cell cell)
{
    return world.board[cell].serial % 2 != 0;
}

void tickCheese(const TickContext &context)
{
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::advances)) {
        if (context.world.board[move.target].segments > 1)
            context.playSound(Effect::Squeak);
    }
}

} // namespace

constinit const Twist twistCheese{
    .key = "cheese",
    .rngStreamId = 12,
    .title = QT_TRANSLATE_NOOP("Snake", "Cheese"),
    .description = QT_TRANSLATE_NOOP("Snake", "Your body has holes, and you can slip through them."),
    .isDeterministic = true,
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .planningImpact = Twist::PlanningImpact::None,
    .tick = tickCheese,
    .allowsSelfCrossing = isHole};
