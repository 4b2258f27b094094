#include "model/rules/Creatures.h"

#include "model/base/Tr.h"
#include "model/rules/Food.h"
#include "model/rules/Strike.h"

namespace {

constexpr int arrivalTicks = 10;

Creature createCreature(WorldState &world, ItemType type, Cell cell)
{
    return {.id = ++world.creatureCount,
            .type = type,
            .cell = cell,
            .health = objectOf(type).habit->getFullHealth()};
}

void occupyCells(Board &board, const Creature &creature)
{
    forEachCell(getArea(creature), [&](Cell cell) {
        board.removeItem(cell);
        board.addItem({.type = creature.type, .cell = cell});
    });
}

/// Without a free cell it tries again in the next tick.
void announceArrival(const TickContext &context, Creature &creature, std::optional<Cell> origin)
{
    const Cell head = context.world.snakes.front().body.head();
    std::optional<Cell> landing = origin ? drawLanding(context, creature, *origin, 1, 2) : std::nullopt;
    if (!landing)
        landing = drawLanding(context, creature, head, 4, 16);
    creature.activity = landing ? Creature::Activity::Moving : Creature::Activity::Resting;
    creature.ticksLeft = landing ? std::max(arrivalTicks, getWarningTicks(context.world)) : 1;
    creature.cell = creature.target = landing.value_or(creature.cell);
    creature.threat = {};
}

void finishActivity(const TickContext &context, Creature &creature)
{
    using enum Creature::Activity;
    const Habit &habit = getHabit(creature);
    if (creature.activity == Attacking) {
        strikeArea(context, creature);
    } else if (creature.activity == Moving) {
        const bool wasPresent = creature.isPresent;
        if (moveCreature(context, creature, creature.target) && !wasPresent)
            context.playSound(habit.voice);
    }
    if (creature.isPresent || creature.activity == Attacking)
        habit.decide(context, creature);
    else
        announceArrival(context, creature, {});
    if (creature.activity == Attacking)
        context.playSound(habit.voice);
    else
        creature.threat = {};
}

void removeCreatures(WorldState &world, const std::function<bool(const Creature &)> &predicate)
{
    for (Creature &creature : world.creatures | std::views::filter(predicate))
        liftCreature(world, creature);
    std::erase_if(world.creatures, predicate);
}

} // namespace

int measureDistance(const QRect &area, Cell cell)
{
    return (Cell(std::clamp(cell.x(), area.left(), area.right()),
                 std::clamp(cell.y(), area.top(), area.bottom()))
            - cell)
        .manhattanLength();
}

int getPhase(const Creature &boss)
{
    return (getHabit(boss).getFullHealth() - boss.health) / Habit::catchesPerPhase;
}

int getWarningTicks(const WorldState &world)
{
    return static_cast<int>((600ms + world.tickDuration - 1ms) / world.tickDuration);
}

bool isCatchable(const WorldState &world, const Creature &creature, int coilCellCount)
{
    const auto predicate = getHabit(creature).isCatchable;
    // One that is announced counts as there, unless it is a boss or asks otherwise.
    const bool isArriving = creature.activity == Creature::Activity::Moving && !getHabit(creature).isBoss;
    return (creature.isPresent || isArriving) && (!predicate || predicate(world, creature, coilCellCount));
}

const Creature *findCreature(const WorldState &world, int id)
{
    const auto found = std::ranges::find(world.creatures, id, &Creature::id);
    return found == world.creatures.end() ? nullptr : &*found;
}

QVarLengthArray<int, 16> listCreatureIds(const WorldState &world,
                                         const std::function<bool(const Creature &)> &predicate)
{
    QVarLengthArray<int, 16> ids;
    for (const Creature &creature : world.creatures) {
        if (creature.isPresent && predicate(creature))
            ids += creature.id;
    }
    return ids;
}

bool canOccupy(const WorldState &world, const Creature &creature, const QRect &area)
{
    const Board &board = world.board;
    bool isVacant = true;
    forEachCell(area, [&](Cell cell) {
        isVacant = isVacant && board.isFloor(cell) && board[cell].segments == 0 && !board[cell].food
                   && (!board[cell].hasItem || objectOf(board.itemAt(cell)->type).isTrail
                       || (creature.isPresent && getArea(creature).contains(cell)));
    });
    return isVacant;
}

bool isInWayOfHead(const WorldState &world, const QRect &area)
{
    return std::ranges::any_of(world.snakes, [&](const Snake &snake) {
        Cell cell = snake.body.head();
        bool isInWay = measureDistance(area, cell) <= 2;
        for (int steps = getWarningTicks(world); steps > 0 && !isInWay && world.board.isFloor(cell); --steps)
            isInWay = area.contains(cell = world.board.ahead(cell, snake.heading));
        return isInWay && snake.isAlive();
    });
}

std::optional<Cell> drawLanding(const TickContext &context, const Creature &creature, Cell origin,
                                int minDistance, int maxDistance)
{
    constexpr int maxDrawCount = 24;
    const auto isClaimed = [&](const QRect &area) {
        return std::ranges::any_of(context.world.creatures, [&](const Creature &other) {
            return other.activity == Creature::Activity::Moving
                   && getArea(other, other.target).intersects(area);
        });
    };
    const auto drawOffset = [&] {
        return static_cast<int>(context.generator() % (2 * maxDistance + 1)) - maxDistance;
    };
    for (int attempt = 0; attempt < maxDrawCount; ++attempt) {
        const int x = drawOffset();
        const QPoint delta(x, drawOffset());
        const QRect area = getArea(creature, origin + delta);
        if (delta.manhattanLength() >= minDistance && delta.manhattanLength() <= maxDistance
            && canOccupy(context.world, creature, area) && !isInWayOfHead(context.world, area)
            && !isClaimed(area))
            return origin + delta;
    }
    return {};
}

void beginCreatures(WorldState &world)
{
    const std::vector<Item> marks =
        world.board.items()
        | std::views::filter([](const Item &item) { return objectOf(item.type).habit != nullptr; })
        | std::ranges::to<std::vector>();
    for (const Item &mark : marks) {
        world.board.removeItem(mark.cell);
        const Creature absent{.type = mark.type, .cell = mark.cell, .isPresent = false};
        if (!canOccupy(world, absent, getArea(absent)))
            throw LevelError(mark.cell, Tr::tr("A boss needs two by two free cells."));
        placeCreature(world, mark.type, mark.cell);
    }
}

Creature &placeCreature(WorldState &world, ItemType type, Cell cell)
{
    Creature &creature = world.creatures.emplace_back(createCreature(world, type, cell));
    occupyCells(world.board, creature);
    return creature;
}

void summonCreature(const TickContext &context, ItemType type, std::optional<Cell> origin)
{
    Creature creature = createCreature(context.world, type, {});
    creature.isPresent = false;
    announceArrival(context, creature, origin);
    context.world.creatures.push_back(creature);
}

bool moveCreature(const TickContext &context, Creature &creature, Cell cell)
{
    WorldState &world = context.world;
    const QRect area = getArea(creature, cell);
    if (!canOccupy(world, creature, area) || (objectOf(creature.type).admits && isInWayOfHead(world, area)))
        return false;
    context.events.emplace_back(
        CreatureMoved{creature.id, creature.isPresent ? std::optional(creature.cell) : std::nullopt});
    liftCreature(world, creature);
    creature.cell = creature.target = cell;
    creature.isPresent = true;
    occupyCells(world.board, creature);
    return true;
}

void liftCreature(WorldState &world, Creature &creature)
{
    if (std::exchange(creature.isPresent, false))
        forEachCell(getArea(creature), [&](Cell cell) { world.board.removeItem(cell); });
}

void relocateCreature(const TickContext &context, Creature &creature)
{
    liftCreature(context.world, creature);
    creature.stunTicks = 0;
    announceArrival(context, creature, {});
}

void tickCreatures(const TickContext &context)
{
    std::vector<Creature> &creatures = context.world.creatures;
    // By index and on a copy, because a habit can add creatures.
    for (const std::size_t index : std::views::iota(0UZ, creatures.size())) {
        if (creatures[index].stunTicks > 0) {
            --creatures[index].stunTicks;
        } else if (--creatures[index].ticksLeft == 0) {
            Creature creature = creatures[index];
            finishActivity(context, creature);
            creatures[index] = creature;
        }
    }
}

void beatCreature(const TickContext &context, int id, CreatureBeaten::Means means)
{
    WorldState &world = context.world;
    const auto creature = std::ranges::find(world.creatures, id, &Creature::id);
    if (creature == world.creatures.end())
        return;
    const ItemType type = creature->type;
    const Cell cell = creature->cell;
    const std::optional<ItemType> owner = getHabit(*creature).owner;
    const auto victim = owner ? std::ranges::find(world.creatures, *owner, &Creature::type) : creature;
    const int health = victim == world.creatures.end() ? 0 : --victim->health;
    context.events.emplace_back(CreatureBeaten{owner.value_or(type), cell, means, health});
    if (health > 0)
        return relocateCreature(context, *creature);
    removeCreatures(world, [&](const Creature &other) { return other.id == id || other.health == 0; });
}

void stunCreature(const TickContext &context, int id, int ticks)
{
    Creature &creature = *std::ranges::find(context.world.creatures, id, &Creature::id);
    const bool isBoss = getHabit(creature).isBoss;
    if (creature.activity == Creature::Activity::Attacking) {
        if (isBoss)
            return;
        creature.activity = Creature::Activity::Recovering;
        creature.threat = {};
    }
    creature.stunTicks = std::max(creature.stunTicks, isBoss ? ticks / 2 : ticks);
}
