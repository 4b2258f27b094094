#include "model/twists/Thorns.h"

std::optional<int> findThornsOwner(const WorldState &world, Cell cell, Direction side, int steps)
{
    const Board &board = world.board;
    const Cell neighbour = board.beside(cell, offset(side));
    if (!board.isFree(cell) || !board.isFloor(neighbour) || board[neighbour].segments == 0)
        return {};
    const Square &square = board[neighbour];
    const Snake &owner = world.snakes[square.owner];
    const int index = owner.body.indexOf(square.serial) + steps - 1;
    const bool hasThorns = containsTwist(owner.twists, TwistId::Thorns) && index >= firstThornySegment
                           && index < owner.body.length() - 1;
    return hasThorns ? std::optional<int>(square.owner) : std::nullopt;
}

namespace {

std::optional<int> findFatalThornsOwner(const WorldState &world, int snake, Cell cell, int steps)
{
    for (const Direction side : allDirections) {
        if (const std::optional<int> owner = findThornsOwner(world, cell, side, steps);
            owner && (owner != snake || world.rules.bite))
            return owner;
    }
    return {};
}

void tickThorns(const TickContext &context)
{
    context.playSoundOnMeal(Effect::Rustle);
}

} // namespace

constinit const Twist twistThorns{
    .key = "thorns",
    .rngStreamId = 21,
    .title = QT_TRANSLATE_NOOP("Snake", "Thorns"),
    .description =
        QT_TRANSLATE_NOOP("Snake", "Thorns grow beside your body as it gets longer, and they are deadly."),
    .clashes = makeTwistSet({TwistId::Cheese, TwistId::Layers, TwistId::Bridges}),
    .isDeterministic = true,
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .tick = tickThorns,
    .findHazardOwner = findFatalThornsOwner};
