#include "model/creatures/Moves.h"

namespace {

void decideDragonTail(const TickContext &context, Creature &tail)
{
    constexpr int stepsPerRelocation = 7;
    if (++tail.counter % stepsPerRelocation == 0)
        relocateCreature(context, tail);
    else
        beginStep(context, tail, 6);
}

bool isNeverCatchable(const WorldState &, const Creature &, int)
{
    return false;
}

constexpr const char *dragonHint =
    QT_TRANSLATE_NOOP("Snake", "Keep out of the fire. Only its tail can be caught.");

constexpr Habit habitDragonTail{.hint = dragonHint,
                                .voice = Effect::Dig,
                                .decide = decideDragonTail,
                                .isCatchable = isAboveGround,
                                .owner = ItemType::Dragon};

void decideDragon(const TickContext &context, Creature &dragon)
{
    using enum Creature::Activity;

    constexpr int fireTicks = 8;
    const int phase = getPhase(dragon);
    summonUpTo(context, dragon, ItemType::DragonTail, 1);
    if (dragon.activity == Attacking) {
        forEachCell(dragon.threat, [&](Cell cell) {
            if (!isInWayOfHead(context.world, {cell, cell}))
                dropTrail(context.world.board, ItemType::Fire, cell, fireTicks);
        });
    }
    if (dragon.activity != Recovering)
        return beginRest(dragon, 34 - 6 * phase, Recovering);
    // Rows and columns by turns, through the front of the snake.
    const Body &body = findNearestSnake(context.world, dragon.cell).body;
    const Cell aim = body[std::min(2, body.length() - 1)].cell;
    const bool isRow = ++dragon.counter % 2 == 0;
    const QPoint delta = aim - dragon.cell;
    dragon.facing = nearestDirection(isRow ? QPoint(delta.x() | 1, 0) : QPoint(0, delta.y() | 1));
    beginAttack(context, dragon,
                makeLane(context.world.board, aim, isRow ? Qt::Horizontal : Qt::Vertical, phase == 2 ? 2 : 1),
                14);
}

constexpr Habit habitDragon{.hint = dragonHint,
                            .voice = Effect::Roar,
                            .decide = decideDragon,
                            .isCatchable = isNeverCatchable,
                            .isBoss = true};

} // namespace

constinit const BoardObject objectDragon{.type = ItemType::Dragon,
                                         .key = "dragon",
                                         .title = QT_TRANSLATE_NOOP("Snake", "Dragon"),
                                         .crashText = QT_TRANSLATE_NOOP("Snake", "Burnt by the Dragon"),
                                         .marks = "G",
                                         .admits = admitsNobody,
                                         .habit = &habitDragon};

constinit const BoardObject objectDragonTail{.type = ItemType::DragonTail,
                                             .key = "dragon-tail",
                                             .title = QT_TRANSLATE_NOOP("Snake", "Dragon’s tail"),
                                             .crashText = QT_TRANSLATE_NOOP("Snake", "Burnt by the Dragon"),
                                             .admits = admitsNobody,
                                             .habit = &habitDragonTail};
