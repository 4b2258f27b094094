#include "model/rules/Twist.h"
#include "model/twists/Places.h"

namespace {

/// The ticks for which a gate stays open, and then shut.
constexpr int gateBeat = 12;

void buildBarrier(const TickContext &context)
{
    constexpr int cellsPerGate = 14;
    Board &board = context.world.board;
    if (board.countOf(ItemType::Gate) > board.floorCount() / cellsPerGate)
        return;
    const std::optional<Cell> middle = drawSpareCell(context);
    if (!middle)
        return;
    const auto number = static_cast<int>(context.generator() % 4);
    for (const int along : {0, -1, 1}) {
        const Cell cell = *middle + offset(allDirections[number % 2]) * along;
        if (board.isFloor(cell) && board.isFree(cell) && context.isClear(cell) && canSpare(board, cell))
            board.addItem({.type = ItemType::Gate, .cell = cell, .variant = number / 2});
    }
}

void beginGates(const TickContext &context)
{
    buildBarrier(context);
    buildBarrier(context);
}

void tickGates(const TickContext &context)
{
    if (context.completesMeals(2))
        buildBarrier(context);
}

bool gateAdmits(const Item &gate, Direction, int ticks)
{
    return ticks / gateBeat % 2 == gate.variant;
}

void soundGates(const TickContext &context)
{
    if (context.world.ticks % gateBeat == 0)
        context.playSound(Effect::Clank);
}

} // namespace

constinit const Twist twistGates{
    .key = "gates",
    .rngStreamId = 19,
    .title = QT_TRANSLATE_NOOP("Snake", "Gates"),
    .description =
        QT_TRANSLATE_NOOP("Snake", "Gates open and shut on a beat. They turn amber before they shut."),
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .planningImpact = Twist::PlanningImpact::MealAddsObstacles,
    .begin = beginGates,
    .tick = tickGates};

constinit const BoardObject objectGate{.type = ItemType::Gate,
                                       .key = "gate",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Gate"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Hit a closed gate"),
                                       .marks = "=:",
                                       .tickPeriod = 2 * gateBeat,
                                       .admits = gateAdmits,
                                       .tick = soundGates};
