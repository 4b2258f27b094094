#include "model/creatures/Moves.h"

namespace {

void eatMouse(const TickContext &context, int snake, const Item &item)
{
    for (const int id :
         listCreatureIds(context.world, [&](const Creature &mouse) { return mouse.cell == item.cell; }))
        beatCreature(context, id, CreatureBeaten::Means::Bite);
    ++context.world.snakes[snake].score;
    ++context.world.snakes[snake].pendingGrowth;
}

void decideMouse(const TickContext &context, Creature &mouse)
{
    constexpr int fleeingDistance = 4;
    const Cell head = findNearestSnake(context.world, mouse.cell).body.head();
    if ((mouse.cell - head).manhattanLength() > fleeingDistance)
        return beginStep(context, mouse, 8);
    beginStep(context, mouse, 3, [head](Cell cell) { return -(cell - head).manhattanLength(); });
}

constexpr Habit habitMouse{.hint = QT_TRANSLATE_NOOP("Snake", "It flees. Corner it, or just eat it."),
                           .voice = Effect::Squeak,
                           .decide = decideMouse};

} // namespace

constinit const BoardObject objectMouse{.type = ItemType::Mouse,
                                        .key = "mouse",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Mouse"),
                                        .marks = "m",
                                        .sound = Effect::Pop,
                                        .enter = eatMouse,
                                        .habit = &habitMouse};
