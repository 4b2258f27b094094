#include "model/creatures/Moves.h"

namespace {

void decideHedgehog(const TickContext &context, Creature &hedgehog)
{
    beginStep(context, hedgehog, 8);
}

constexpr Habit habitHedgehog{.hint =
                                  QT_TRANSLATE_NOOP("Snake", "Too prickly to bite. Close a ring round it."),
                              .voice = Effect::Snuffle,
                              .decide = decideHedgehog};

} // namespace

constinit const BoardObject objectHedgehog{.type = ItemType::Hedgehog,
                                           .key = "hedgehog",
                                           .title = QT_TRANSLATE_NOOP("Snake", "Hedgehog"),
                                           .crashText = QT_TRANSLATE_NOOP("Snake", "Pricked by a hedgehog"),
                                           .marks = "h",
                                           .admits = admitsNobody,
                                           .habit = &habitHedgehog};
