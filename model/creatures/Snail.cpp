#include "model/creatures/Moves.h"

namespace {

void decideSnail(const TickContext &context, Creature &snail)
{
    constexpr int slimeTicks = 50;
    if (snail.activity == Creature::Activity::Moving && snail.cell == snail.target)
        dropTrail(context.world.board, ItemType::Slime, snail.cell - offset(snail.facing), slimeTicks);
    beginStep(context, snail, 10);
}

constexpr Habit habitSnail{.hint = QT_TRANSLATE_NOOP("Snake", "You cannot turn on its slime. Plan the ring."),
                           .voice = Effect::Slurp,
                           .decide = decideSnail};

} // namespace

constinit const BoardObject objectSnail{.type = ItemType::Snail,
                                        .key = "snail",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Snail"),
                                        .crashText = QT_TRANSLATE_NOOP("Snake", "Hit a snail’s shell"),
                                        .marks = "s",
                                        .admits = admitsNobody,
                                        .habit = &habitSnail};

constinit const BoardObject objectSlime{.type = ItemType::Slime,
                                        .key = "slime",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Slime"),
                                        .sound = Effect::Swish,
                                        .isSlippery = true,
                                        .isTrail = true};
