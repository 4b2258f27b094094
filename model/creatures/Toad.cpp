#include "model/creatures/Moves.h"

namespace {

void decideToad(const TickContext &context, Creature &toad)
{
    using enum Creature::Activity;

    const int phase = getPhase(toad);
    if (toad.activity == Attacking) {
        // He lands in the middle of the marked area, or else anywhere in it.
        bool hasLanded = moveCreature(context, toad, toad.target);
        forEachCell(toad.threat.adjusted(0, 0, -1, -1),
                    [&](Cell cell) { hasLanded = hasLanded || moveCreature(context, toad, cell); });
    }
    if (toad.activity != Recovering) {
        if (toad.activity == Attacking)
            summonUpTo(context, toad, ItemType::Frog, phase);
        return beginRest(toad, toad.activity == Attacking ? 36 - 4 * phase : 6, Recovering);
    }
    const Cell landing =
        drawLanding(context, toad, findNearestSnake(context.world, toad.cell).body.head(), 3, 6)
            .value_or(toad.cell);
    beginAttack(context, toad, getArea(toad, landing).adjusted(-1, -1, 1, 1), 14);
    toad.target = landing;
}

constexpr Habit habitToad{.hint =
                              QT_TRANSLATE_NOOP("Snake", "Dodge his landing, then ring him before he leaps."),
                          .voice = Effect::Boom,
                          .decide = decideToad,
                          .isBoss = true};

} // namespace

constinit const BoardObject objectToad{.type = ItemType::Toad,
                                       .key = "toad",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Toad King"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Squashed by the Toad King"),
                                       .marks = "T",
                                       .admits = admitsNobody,
                                       .habit = &habitToad};
