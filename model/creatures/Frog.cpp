#include "model/creatures/Moves.h"

namespace {

void decideFrog(const TickContext &context, Creature &frog)
{
    const std::optional<Cell> landing = frog.activity == Creature::Activity::Resting
                                            ? drawLanding(context, frog, frog.cell, 3, 4)
                                            : std::nullopt;
    if (landing)
        beginMove(context, frog, *landing, 9);
    else
        beginRest(frog, 16);
}

constexpr Habit habitFrog{
    .hint = QT_TRANSLATE_NOOP("Snake", "It hops over you. Close the ring just after it lands."),
    .voice = Effect::Croak,
    .decide = decideFrog};

} // namespace

constinit const BoardObject objectFrog{.type = ItemType::Frog,
                                       .key = "frog",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Frog"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Bit a poison frog"),
                                       .marks = "f",
                                       .admits = admitsNobody,
                                       .habit = &habitFrog};
