#include "model/creatures/Moves.h"

namespace {

std::optional<Cell> findNearestSegment(const Board &board, Cell origin)
{
    constexpr int sight = 6;
    std::optional<Cell> nearest;
    forEachCell({-sight, -sight, 2 * sight + 1, 2 * sight + 1}, [&](QPoint delta) {
        if (board.isFloor(origin + delta) && board[origin + delta].segments > 0
            && (!nearest || delta.manhattanLength() < (*nearest - origin).manhattanLength()))
            nearest = origin + delta;
    });
    return nearest;
}

void decideCrab(const TickContext &context, Creature &crab)
{
    using enum Creature::Activity;

    if (crab.activity == Attacking)
        return beginRest(crab, 24, Recovering);
    const std::optional<Cell> segment = findNearestSegment(context.world.board, crab.cell);
    if (!segment)
        return beginStep(context, crab, 7);
    if ((*segment - crab.cell).manhattanLength() > 1)
        return beginApproach(context, crab, 6, *segment);
    crab.facing = nearestDirection(*segment - crab.cell);
    beginAttack(context, crab, {*segment, *segment}, 10);
}

constexpr Habit habitCrab{.hint = QT_TRANSLATE_NOOP("Snake", "It cuts your body. Mind your tail."),
                          .voice = Effect::Click,
                          .decide = decideCrab};

} // namespace

constinit const BoardObject objectCrab{.type = ItemType::Crab,
                                       .key = "crab",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Crab"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Pinched by a crab"),
                                       .marks = "c",
                                       .admits = admitsNobody,
                                       .habit = &habitCrab};
