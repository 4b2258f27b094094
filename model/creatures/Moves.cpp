#include "model/creatures/Moves.h"

void beginRest(Creature &creature, int ticks, Creature::Activity activity)
{
    creature.activity = activity;
    creature.ticksLeft = ticks;
    creature.target = creature.cell;
}

void beginMove(const TickContext &context, Creature &creature, Cell target, int ticks)
{
    creature.activity = Creature::Activity::Moving;
    creature.ticksLeft =
        objectOf(creature.type).admits ? std::max(ticks, getWarningTicks(context.world)) : ticks;
    creature.target = target;
    creature.facing = nearestDirection(target - creature.cell);
}

void beginAttack(const TickContext &context, Creature &creature, const QRect &threat, int ticks)
{
    // Twice the usual time, because the head must first be seen to be in danger, and then get out.
    beginRest(creature, std::max(ticks, 2 * getWarningTicks(context.world)), Creature::Activity::Attacking);
    creature.threat = threat & context.world.board.bounds();
}

void beginStep(const TickContext &context, Creature &creature, int ticks,
               const std::function<int(Cell)> &getCost)
{
    const auto draw = context.generator();
    const int side = draw % 2 == 0 ? 1 : 3;
    const bool swerves = draw / 2 % 4 == 0;
    std::optional<Cell> best;
    for (const int turn : {swerves ? side : 0, swerves ? 0 : side, 4 - side, 2}) {
        const Cell cell = creature.cell + offset(turned(creature.facing, turn));
        if (canOccupy(context.world, creature, getArea(creature, cell))
            && (!best || (getCost && getCost(cell) < getCost(*best))))
            best = cell;
    }
    if (best)
        beginMove(context, creature, *best, ticks);
    else
        beginRest(creature, ticks);
}

void beginApproach(const TickContext &context, Creature &creature, int ticks, Cell goal)
{
    beginStep(context, creature, ticks, [goal](Cell cell) { return (cell - goal).manhattanLength(); });
}

const Snake &findNearestSnake(const WorldState &world, Cell cell)
{
    return *std::ranges::min_element(world.snakes, {}, [cell](const Snake &snake) {
        return std::pair(!snake.isAlive(), (snake.body.head() - cell).manhattanLength());
    });
}

QRect makeLane(const Board &board, Cell cell, Qt::Orientation orientation, int thickness)
{
    return orientation == Qt::Horizontal ? QRect(0, cell.y(), board.size().width(), thickness)
                                         : QRect(cell.x(), 0, thickness, board.size().height());
}

bool moveToEndOfThreat(const TickContext &context, Creature &creature)
{
    const QRect lane = creature.threat;
    const int side = getHabit(creature).getSide();
    const QPoint step = offset(creature.facing);
    Cell cell(step.x() > 0 ? lane.right() - side + 1 : lane.left(),
              step.y() > 0 ? lane.bottom() - side + 1 : lane.top());
    for (; lane.contains(getArea(creature, cell)); cell -= step) {
        if (moveCreature(context, creature, cell))
            return true;
    }
    return false;
}

void dropTrail(Board &board, ItemType type, Cell cell, int ticks)
{
    if (board.isFloor(cell) && board.isFree(cell))
        board.addItem({type, cell, ticks, ticks});
}

void summonUpTo(const TickContext &context, const Creature &boss, ItemType type, int count)
{
    for (auto present = std::ranges::count(context.world.creatures, type, &Creature::type); present < count;
         ++present)
        summonCreature(context, type, boss.cell);
}
