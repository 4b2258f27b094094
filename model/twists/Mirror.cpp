#include "model/base/Tr.h"
#include "model/rules/Twist.h"

namespace {

Cell reflectCell(const Board &board, Cell cell)
{
    return board.bounds().bottomRight() - cell;
}

/// A snake can start on top of its reflection, which is therefore harmless at first.
int getHarmlessTicks(const Rules &rules)
{
    return rules.length + 3;
}

std::optional<Cell> findSolidReflection(const WorldState &world, Cell cell, int steps)
{
    return world.ticks + steps > getHarmlessTicks(world.rules) ? std::optional(reflectCell(world.board, cell))
                                                               : std::nullopt;
}

QString describeReflection(const WorldState &world)
{
    return describeLocation(Tr::tr("Reflection"), reflectCell(world.board, world.snakes.front().body.head()));
}

void tickMirror(const TickContext &context)
{
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::eats)) {
        if (move.meal != move.target)
            context.playSound(Effect::Echo);
    }
}

} // namespace

constinit const Twist twistMirror{
    .key = "mirror",
    .rngStreamId = 11,
    .title = QT_TRANSLATE_NOOP("Snake", "Mirror"),
    .description = QT_TRANSLATE_NOOP(
        "Snake", "Your reflection moves and eats with you. Once it is solid, don’t run into it."),
    .isDeterministic = true,
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .tick = tickMirror,
    .findLinkedCell = findSolidReflection,
    .getWarmUpTicks = getHarmlessTicks,
    .describeState = describeReflection};
