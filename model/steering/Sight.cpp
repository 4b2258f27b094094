#include "model/steering/Sight.h"

#include "model/rules/BoardObject.h"

Sight::Sight(const WorldState &world, int snake) : m_whole(world)
{
    if (!world.sightRadius)
        return;
    WorldState &seen = m_limited.emplace(world);
    seen.board.removeItemsIf(
        [&](const Item &item) { return !objectOf(item.type).shines() && !world.isInSight(item.cell); });
    for (int number = 0; number < world.snakeCount(); ++number) {
        const Snake &other = world.snakes[number];
        for (int index = 0; number != snake && index < other.body.length(); ++index) {
            const Cell cell = other.body[index].cell;
            if (world.isInSight(cell))
                continue;
            if (other.isAlive())
                seen.board.leave(cell);
            // The score tells how long it is, but not where it lies.
            seen.snakes[number].body.replace(index, {Cell(-1, -1)});
        }
    }
    seen.board.forgetUnless([&](Cell cell) { return world.isInSight(cell); });
}
