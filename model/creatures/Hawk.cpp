#include "model/creatures/Moves.h"

namespace {

void decideHawk(const TickContext &context, Creature &hawk)
{
    using enum Creature::Activity;

    if (hawk.activity == Attacking && !moveToEndOfThreat(context, hawk))
        return relocateCreature(context, hawk);
    if (hawk.activity != Recovering)
        return beginRest(hawk, 38, Recovering);
    const Body &body = findNearestSnake(context.world, hawk.cell).body;
    liftCreature(context.world, hawk);
    hawk.facing = 2 * hawk.cell.x() < context.world.board.size().width() ? Direction::Right : Direction::Left;
    beginAttack(context, hawk,
                makeLane(context.world.board, body[std::min(2, body.length() - 1)].cell, Qt::Horizontal), 14);
}

constexpr Habit habitHawk{.hint = QT_TRANSLATE_NOOP("Snake", "Leave the marked lane. Coil it when it lands."),
                          .voice = Effect::Screech,
                          .decide = decideHawk};

} // namespace

constinit const BoardObject objectHawk{.type = ItemType::Hawk,
                                       .key = "hawk",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Hawk"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Struck by a hawk"),
                                       .marks = "w",
                                       .admits = admitsNobody,
                                       .habit = &habitHawk};
