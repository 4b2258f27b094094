#include "model/rules/Twist.h"
#include "model/twists/Places.h"

namespace {

void tickRubble(const TickContext &context)
{
    if (const std::optional<Cell> cell = context.completesMeals(2) ? drawSpareCell(context) : std::nullopt)
        context.world.board.addRubble(*cell);
}

} // namespace

constinit const Twist twistRubble{
    .key = "rubble",
    .rngStreamId = 5,
    .title = QT_TRANSLATE_NOOP("Snake", "Rubble"),
    .description = QT_TRANSLATE_NOOP("Snake", "Every second food leaves a wall somewhere."),
    .firstDailyDate = Twist::dailyAlways,
    .planningImpact = Twist::PlanningImpact::MealAddsObstacles,
    .medalFactors = {.survival = 0.75, .mealsPerLostCell = 2},
    .tick = tickRubble};
