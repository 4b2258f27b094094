#include "model/base/Tr.h"
#include "model/rules/Twist.h"

namespace {

void roll(const TickContext &context)
{
    WorldState &world = context.world;

    world.foodTarget = static_cast<int>(1 + context.generator() % 6)
                       * (containsTwist(world.rules.twists, TwistId::Warp) ? 2 : 1);
}

void tickDice(const TickContext &context)
{
    context.world.foodTarget = static_cast<int>(context.world.board.food().size());
    if (context.world.foodTarget > 0)
        return;
    roll(context);
    context.playSoundOnMeal(Effect::Roll);
}

QString describeWave(const WorldState &world)
{
    return Tr::tr("Food left in this wave: %L1.").arg(world.board.food().size());
}

} // namespace

constinit const Twist twistDice{.key = "dice",
                                .rngStreamId = 22,
                                .title = QT_TRANSLATE_NOOP("Snake", "Dice"),
                                .description =
                                    QT_TRANSLATE_NOOP("Snake", "Food comes in waves of one to six pieces."),
                                .firstDailyDate = Twist::dailySinceFebruary2027,
                                .planningImpact = Twist::PlanningImpact::None,
                                .medalFactors = {.pace = 1.5},
                                .begin = roll,
                                .tick = tickDice,
                                .describeState = describeWave};
