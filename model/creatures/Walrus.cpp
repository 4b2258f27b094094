#include "model/creatures/Moves.h"

namespace {

bool isRingTight(const WorldState &, const Creature &walrus, int cellCount)
{
    constexpr std::array maxCellCounts{20, 16, 12};
    return cellCount <= maxCellCounts.at(getPhase(walrus));
}

void decideWalrus(const TickContext &context, Creature &walrus)
{
    using enum Creature::Activity;

    const int phase = getPhase(walrus);
    const Cell head = findNearestSnake(context.world, walrus.cell).body.head();
    if (walrus.activity == Attacking)
        return beginRest(walrus, 30 - 3 * phase, Recovering);
    if (walrus.activity == Moving && walrus.cell == walrus.target)
        forEachCell(getArea(walrus, walrus.cell - offset(walrus.facing)),
                    [&](Cell cell) { dropTrail(context.world.board, ItemType::Slime, cell, 24); });
    if (++walrus.counter % 4 != 0)
        return beginStep(context, walrus, 7 - phase);
    walrus.facing = nearestDirection(head - walrus.cell);
    beginAttack(context, walrus, getArea(walrus).adjusted(-2, -2, 2, 2), 13);
}

constexpr Habit habitWalrus{.hint = QT_TRANSLATE_NOOP("Snake", "Only a tight ring cracks its armour of ice."),
                            .voice = Effect::Bellow,
                            .decide = decideWalrus,
                            .isCatchable = isRingTight,
                            .isBoss = true};

} // namespace

constinit const BoardObject objectWalrus{.type = ItemType::Walrus,
                                         .key = "walrus",
                                         .title = QT_TRANSLATE_NOOP("Snake", "Walrus"),
                                         .crashText = QT_TRANSLATE_NOOP("Snake", "Tusked by the Walrus"),
                                         .marks = "W",
                                         .admits = admitsNobody,
                                         .habit = &habitWalrus};
