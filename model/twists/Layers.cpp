#include "model/base/Tr.h"
#include "model/rules/Twist.h"

namespace {

/// Whether the only segment in `cell` lies on the layer that its snake is not on.
bool isOnOtherLayer(const WorldState &world, Cell cell)
{
    const Square &square = world.board[cell];
    const Snake &snake = world.snakes[square.owner];
    return square.segments == 1 && snake.body[snake.body.indexOf(square.serial)].isLow != snake.isLow;
}

QString describeLayer(const WorldState &world)
{
    return world.snakes.front().isLow ? Tr::tr("Lower layer.") : Tr::tr("Upper layer.");
}

void tickLayers(const TickContext &context)
{
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::eats))
        context.world.snakes[move.snake].isLow ^= true;
    context.playSoundOnMeal(Effect::Dive);
}

} // namespace

constinit const Twist twistLayers{
    .key = "layers",
    .rngStreamId = 18,
    .title = QT_TRANSLATE_NOOP("Snake", "Layers"),
    .description = QT_TRANSLATE_NOOP(
        "Snake", "Each meal moves you to the other layer. You can cross the pale parts of your body."),
    .clashes = makeTwistSet({TwistId::Statue}),
    .isDeterministic = true,
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .planningImpact = Twist::PlanningImpact::None,
    .tick = tickLayers,
    .allowsSelfCrossing = isOnOtherLayer,
    .describeState = describeLayer};
