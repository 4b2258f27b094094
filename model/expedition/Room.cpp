#include "model/expedition/Room.h"

#include "model/expedition/Harm.h"
#include "model/expedition/Perk.h"
#include "model/twists/Places.h"

#include <QScopeGuard>

namespace {

using Aim = RoomPlan::Aim;
using Curse = RoomPlan::Curse;

constexpr int holdOutTicks = 620;
constexpr int holdOutTicksPerCatch = 10;
/// In each room of the first, second and third world.
constexpr std::array freeCrashCounts{5, 1, 0};
constexpr int waveSize = 3;
constexpr int waveTicks = 58;

template <typename Event>
int countEvents(const GameEvents &events)
{
    return static_cast<int>(std::ranges::distance(selectEvents<Event>(events)));
}

int getPackSize(const Run &run)
{
    constexpr std::array<int, Run::roomCount> sizes{4, 15, 18, 0, 27, 27, 27, 0, 30, 30, 30, 0};
    return sizes[run.roomIndex];
}

/// A wave waits while the room holds more creatures than this.
int getCrowdLimit(const WorldState &world)
{
    const Run &run = *world.run;
    if (run.roomIndex == 0)
        return 0;
    return 2 + run.roomIndex / Run::roomsPerWorld + (run.room.curse == Curse::Pack ? 3 : 0)
           + (hasHardship(world.rules, Hardship::LargerPacks) ? 2 : 0);
}

/// Summons up to `waveSize` creatures from `run.reserve`, close together.
void summonWave(const TickContext &context)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    run.nextWaveTick = run.roomTicks
                       + (run.roomIndex == 0              ? 0
                          : run.room.curse == Curse::Pack ? waveTicks * 3 / 4
                                                          : waveTicks);
    std::optional<Cell> origin;
    // The first room brings one, then two side by side, and then the last.
    for (int count = run.roomIndex > 0   ? waveSize
                     : run.progress == 1 ? 2
                                         : 1;
         count > 0 && !run.reserve.empty(); --count) {
        summonCreature(context, run.reserve.back(), origin);
        run.reserve.pop_back();
        if (world.creatures.back().activity == Creature::Activity::Moving)
            origin = world.creatures.back().target;
    }
}

/// Puts up to `count` apples side by side.
void addApples(const TickContext &context, int count)
{
    Board &board = context.world.board;
    const std::optional<Cell> first = drawOpenCell(context);
    if (!first)
        return;
    for (const QPoint delta : std::to_array<QPoint>({{0, 0}, {1, 0}, {0, 1}}) | std::views::take(count)) {
        if (board.isFree(*first + delta))
            board.addFood(*first + delta);
    }
}

std::vector<ItemType> dealPack(const Run &run, std::mt19937 &generator)
{
    const RunWorld &runWorld = getRunWorlds()[run.getWorldIndex()];
    if (run.roomIndex == 0)
        return {ItemType::Mouse, ItemType::Hedgehog, ItemType::Hedgehog, ItemType::Hedgehog};
    // Each room of a world adds a kind, which comes first, so that it is met while the room is quiet.
    const int kindCount =
        std::min<int>(run.roomIndex % Run::roomsPerWorld + (run.roomIndex < Run::roomsPerWorld ? 1 : 2),
                      runWorld.creatures.size());
    const int size = getPackSize(run) + (run.room.curse == Curse::Pack ? 2 * waveSize : 0);
    std::vector<ItemType> pack;
    while (std::ssize(pack) < size) {
        const ItemType type =
            runWorld.creatures[pack.empty() && run.room.aim != Aim::Boss ? kindCount - 1
                                                                         : drawIndex(generator, kindCount)];
        pack.insert(pack.begin(), std::min<std::size_t>(type == ItemType::Ant ? 3 : 1, size - pack.size()),
                    type);
    }
    return pack;
}

void applyCurse(const TickContext &context)
{
    WorldState &world = context.world;
    const Curse curse = world.run->room.curse;
    world.sightRadius = curse == Curse::Fog ? std::optional(getWarningTicks(world) + 1) : std::nullopt;
    for (int count = curse == Curse::Rubble ? 7 : curse == Curse::Mines ? 4 : 0; count > 0; --count) {
        const std::optional<Cell> cell = drawSpareCell(context);
        if (!cell || cell->y() == roomEntrance.cell.y())
            continue;
        if (curse == Curse::Rubble)
            world.board.addRubble(*cell);
        else
            world.board.addItem({ItemType::Mine, *cell});
    }
}

void setGoal(Run &run)
{
    const int packSize = static_cast<int>(run.reserve.size());
    switch (run.room.aim) {
    case Aim::Clear:
        run.goal = packSize;
        break;
    case Aim::Gather:
        run.goal = getPackSize(run) * 3 / 4;

        break;
    case Aim::HoldOut:
        run.goal = holdOutTicks;
        break;
    case Aim::Exit:
        run.goal = packSize - waveSize;
        break;
    case Aim::Boss:
        run.goal = Habit::bossPhaseCount * Habit::catchesPerPhase;
        break;
    }
}

/// Puts the room's first creatures on the board, so that they can be seen from the door.
void placeFirstCreatures(const TickContext &context)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    if (run.room.aim == Aim::Boss)
        summonCreature(context, getRunWorlds()[run.getWorldIndex()].boss, Cell(11, 7));
    if (run.roomIndex == 0) {
        // The first one sleeps in the open, where a ring round it is outlined.
        placeCreature(world, run.reserve.back(), {8, 6}).stunTicks = getTimeAllowance(world);
        run.reserve.pop_back();
    }
    supplyRoom(context);
    for (Creature &creature : world.creatures) {
        if (!creature.isPresent && creature.activity == Creature::Activity::Moving
            && moveCreature(context, creature, creature.target))
            creature.activity = Creature::Activity::Resting;
    }
}

} // namespace

Level makeRoomLevel(const RoomLayout &layout, int orientation)
{
    QStringList rows = Level::open(roomSize, roomEntrance.cell).rows();
    const int last = roomSize.width() - 1;
    for (const QRect &wall : layout) {
        forEachCell(wall, [&](Cell cell) {
            const Cell mirrored(orientation % 2 != 0 ? last - cell.x() : cell.x(),
                                orientation / 2 % 2 != 0 ? last - cell.y() : cell.y());
            const Cell placed = orientation / 4 != 0 ? mirrored.transposed() : mirrored;
            rows[placed.y()][placed.x()] = QLatin1Char(Level::wall);
        });
    }
    return Level::fromRows(rows);
}

void enterBoard(const TickContext &context, const Level &level, int length)
{
    WorldState &world = context.world;
    const int score = world.snakes.front().score;
    const std::vector<Start> starts = level.starts();
    world.board = Board(level, starts, false);
    world.snakes.clear();
    world.creatures.clear();
    placeObjects(world, level);
    Snake &snake = world.addSnake(starts.front(), 1);
    snake.score = score;
    snake.pendingGrowth = length - 1;
    beginCreatures(world);
    equipPerks(world);
    context.events.emplace_back(RoomEntered{});
}

void enterRoom(const TickContext &context, int length, const std::optional<Level> &level)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    const RunWorld &runWorld = getRunWorlds()[run.getWorldIndex()];
    const int indexInWorld = run.roomIndex % Run::roomsPerWorld;
    // One order for the whole world, so that no layout comes twice.
    std::mt19937 layoutGenerator = createGenerator(run, run.roomIndex - indexInWorld, RunStream::Layout);
    std::vector<RoomLayout> layouts(std::from_range, runWorld.layouts);
    shufflePortably(layouts, layoutGenerator);
    context.generator = createGenerator(run, run.roomIndex, RunStream::Room);
    const RoomLayout &layout = run.roomIndex == 0          ? RoomLayout{{{2, 13, 3, 1}, {12, 13, 3, 1}}}
                               : run.room.aim == Aim::Boss ? runWorld.bossLayout
                                                           : layouts[indexInWorld];
    const int orientation = drawIndex(context.generator, 8);
    enterBoard(context, level ? *level : makeRoomLevel(layout, run.roomIndex == 0 ? 0 : orientation), length);

    run.isRoomFinished = false;
    run.graceEnd = {};
    run.roomTicks = run.nextWaveTick = run.progress = run.straightCount = run.turnStreak = 0;
    run.deadline = getTimeAllowance(world);
    run.reserve = dealPack(run, context.generator);
    run.applesLeft = 3;
    run.freeCrashCount = hasHardship(world.rules, Hardship::NoFreeCrash)
                             ? 0
                             : freeCrashCounts[run.roomIndex / Run::roomsPerWorld];
    setGoal(run);
    if (run.room.aim == Aim::Exit)
        world.board.addItem({ItemType::Exit, roomExit});
    applyCurse(context);
    placeFirstCreatures(context);
    awaitSafeDirection(context);
}

bool updateAim(const TickContext &context)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    const int beatenCount = countEvents<CreatureBeaten>(context.events);
    const int formerProgress = run.progress;
    const auto renewDeadline = qScopeGuard([&] {
        if (run.progress > formerProgress)
            run.deadline = run.roomTicks + getTimeAllowance(world);
    });
    switch (run.room.aim) {
    case Aim::Clear:
        run.progress += beatenCount;
        break;
    case Aim::Gather:
        run.progress += countEvents<FoodEaten>(context.events) + countEvents<FoodCoiled>(context.events);
        break;
    case Aim::HoldOut:
        run.progress += 1 + holdOutTicksPerCatch * beatenCount;
        break;
    case Aim::Exit:
        run.progress = std::min(run.goal, run.progress + beatenCount);
        if (const Item &exit = *world.board.itemAt(roomExit); run.progress == run.goal && exit.variant == 0) {
            world.board.replaceItem({.type = ItemType::Exit, .cell = roomExit, .variant = 1});
            context.playSound(Effect::Unlock);
        }
        return world.snakes.front().body.head() == roomExit;
    case Aim::Boss:
        for (const CreatureBeaten &beaten : selectEvents<CreatureBeaten>(context.events)) {
            if (objectOf(beaten.type).habit->isBoss)
                run.progress = run.goal - beaten.healthLeft;
        }
        break;
    }
    return run.progress >= run.goal;
}

void supplyRoom(const TickContext &context)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    if (run.roomTicks >= run.nextWaveTick && std::ssize(world.creatures) <= getCrowdLimit(world))
        summonWave(context);
    for (const Creature &creature : world.creatures) {
        if (!getHabit(creature).owner)
            run.discoveries.creatures.set(std::to_underlying(creature.type));
    }
    // Ants can carry food off, so a room for gathering never runs out.
    constexpr int harvestTicks = 64;
    if (run.room.aim == Aim::Gather) {
        if (run.roomTicks % harvestTicks == 0 && std::ssize(world.board.food()) <= waveSize)
            addApples(context, waveSize);
    } else if (world.board.food().empty() && run.applesLeft > 0 && run.roomIndex + run.progress > 0) {
        addApples(context, 1);
        --run.applesLeft;
    }
}

int getTimeAllowance(const WorldState &world)
{
    const int ticks = world.run->room.aim == Aim::Boss ? 380 : world.run->roomIndex == 0 ? 1000 : 250;
    return hasHardship(world.rules, Hardship::ShorterTime) ? ticks * 3 / 4 : ticks;
}
