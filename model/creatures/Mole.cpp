#include "model/creatures/Moves.h"

namespace {

void decideMole(const TickContext &context, Creature &mole)
{
    constexpr int surfaceTicks = 30;
    mole.counter = 1 - mole.counter;
    if (mole.counter == 1)
        beginRest(mole, surfaceTicks);
    else
        relocateCreature(context, mole);
}

constexpr Habit habitMole{
    .hint = QT_TRANSLATE_NOOP("Snake", "It comes up at the molehill for a while. Be there."),
    .voice = Effect::Dig,
    .decide = decideMole,
    .isCatchable = isAboveGround};

} // namespace

constinit const BoardObject objectMole{.type = ItemType::Mole,
                                       .key = "mole",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Mole"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Scratched by a mole"),
                                       .marks = "o",
                                       .admits = admitsNobody,
                                       .habit = &habitMole};
