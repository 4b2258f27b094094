#include "model/rules/Twist.h"

namespace {

void beginFog(const TickContext &context)
{
    context.world.sightRadius = 5;
}

} // namespace

constinit const Twist twistFog{
    .key = "fog",
    .rngStreamId = 7,
    .title = QT_TRANSLATE_NOOP("Snake", "Fog"),
    .description = QT_TRANSLATE_NOOP("Snake", "You see only what is near your head. The food glows."),
    .firstDailyDate = Twist::dailyAlways,
    .planningImpact = Twist::PlanningImpact::None,
    .medalFactors = {.survival = 0.91},
    .begin = beginFog};
