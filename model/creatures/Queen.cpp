#include "model/creatures/Moves.h"

namespace {

bool hasGuards(const WorldState &world)
{
    return std::ranges::contains(world.creatures, ItemType::Ant, &Creature::type);
}

bool isUnguarded(const WorldState &world, const Creature &queen, int)
{
    return queen.counter == queen.health && !hasGuards(world);
}

void decideQueen(const TickContext &context, Creature &queen)
{
    using enum Creature::Activity;

    const int phase = getPhase(queen);
    // `counter` is the health at which she last called her guards, or 0 once they are due again.
    if (queen.counter != queen.health) {
        queen.counter = queen.health;
        summonUpTo(context, queen, ItemType::Ant, 1 + phase);
    }
    if (hasGuards(context.world))
        return beginStep(context, queen, 10);
    if (queen.activity != Recovering)
        return beginRest(queen, 70, Recovering);
    queen.counter = 0;
    beginAttack(context, queen, getArea(queen).adjusted(-1, -1, 1, 1), 12);
}

constexpr Habit habitQueen{.hint = QT_TRANSLATE_NOOP("Snake", "Catch her guards first, then her."),
                           .voice = Effect::Buzz,
                           .decide = decideQueen,
                           .isCatchable = isUnguarded,
                           .isBoss = true};

} // namespace

constinit const BoardObject objectQueen{.type = ItemType::Queen,
                                        .key = "queen",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Ant Queen"),
                                        .crashText = QT_TRANSLATE_NOOP("Snake", "Stung by the Ant Queen"),
                                        .marks = "Q",
                                        .admits = admitsNobody,
                                        .habit = &habitQueen};
