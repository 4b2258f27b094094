#pragma once

#include "tests/support/SimulatedRunner.h"

/// What one run has shown.
struct RunStatistics {
    bool isWon = false;
    int roomCount = 0;
    int reachedRoomIndex = 0;
    double seconds = 0;
    std::vector<double> roomSeconds{};
    std::vector<double> bossSeconds{};
    int coiledCount = 0;
    int bittenCount = 0;
    int timeoutCount = 0;
    int heartsLost = 0;
    /// Hearts lost to a creature or an object that showed for under 600 ms, or that no moves in that time
    /// avoided.
    int unfairHeartCount = 0;
    int length = 0;
    int points = 0;
    std::vector<PerkSlot> perks{};
    std::vector<CrashCause> harms{};
};

/// Whether some `moveCount` moves lead on from `state` without harm.
inline bool canAvoidHarm(const GameState &state, int moveCount)
{
    if (moveCount == 0 || state.world.isChoosing() || state.world.outcome == Outcome::Won)
        return true;
    return std::ranges::any_of(allDirections, [&](Direction move) {
        if (!state.world.allows(0, move))
            return false;
        GameState next = state;
        return !containsEvent<SnakeHurt>(advanceTick(next, {move})) && canAvoidHarm(next, moveCount - 1);
    });
}

/// Whether `world` shows that `cell` is or will be harmful.
inline bool showsHarm(const WorldState &world, Cell cell)
{
    bool isNearLitMine = false;
    forEachCell({-1, -1, 3, 3}, [&](QPoint delta) {
        const Item *item = world.board.isFloor(cell + delta) ? world.board.itemAt(cell + delta) : nullptr;
        isNearLitMine |= item && objectOf(item->type).explodes && item->lifetime > 0;
    });
    return isNearLitMine || (world.board[cell].hasItem && objectOf(world.board.itemAt(cell)->type).admits)
           || std::ranges::any_of(world.creatures, [cell](const Creature &creature) {
                  return creature.threat.contains(cell)
                         || (creature.activity == Creature::Activity::Moving
                             && getArea(creature, creature.target).contains(cell));
              });
}

inline RunStatistics playRun(const GameState &start, Pilot &pilot)
{
    GameState state = start;
    const WorldState &world = state.world;
    std::vector<Direction> moves;
    RunStatistics statistics;
    std::vector<std::pair<int, Cell>> creatureHarms;
    Milliseconds roomStart{};
    while (world.outcome == Outcome::Playing) {
        const GameEvents events = advanceTick(state, {moves.emplace_back(pilot.choose(world, 0).direction)});
        for (const CreatureBeaten &beaten : selectEvents<CreatureBeaten>(events))
            ++(beaten.means == CreatureBeaten::Means::Coil ? statistics.coiledCount : statistics.bittenCount);
        for (const SnakeHurt &hurt : selectEvents<SnakeHurt>(events)) {
            if (hurt.cost != SnakeHurt::Cost::Heart)
                continue;
            ++statistics.heartsLost;
            statistics.harms.push_back(hurt.cause);
            statistics.timeoutCount += hurt.cause.crash == Crash::None ? 1 : 0;
            if (hurt.cause.obstacle)
                creatureHarms.emplace_back(world.ticks, hurt.cell);
        }
        if (containsEvent<RoomFinished>(events))
            (world.run->room.aim == RoomPlan::Aim::Boss ? statistics.bossSeconds : statistics.roomSeconds)
                .push_back(
                    std::chrono::duration<double>(world.elapsed - std::exchange(roomStart, world.elapsed))
                        .count());
    }
    GameState earlier = start;
    for (const auto &[tick, cell] : creatureHarms) {
        const int warningTicks = getWarningTicks(world);
        while (earlier.world.ticks < tick - warningTicks)
            advanceTick(earlier, {moves[earlier.world.ticks]});
        // A room that began since then has stood still for the player to look at.
        if (!earlier.world.isChoosing()
            && (!showsHarm(earlier.world, cell) || !canAvoidHarm(earlier, warningTicks)))
            ++statistics.unfairHeartCount;
    }
    statistics.isWon = world.outcome == Outcome::Won;
    statistics.roomCount = world.run->getFinishedRoomCount();
    statistics.reachedRoomIndex = world.run->roomIndex;
    statistics.seconds = std::chrono::duration<double>(world.elapsed).count();
    statistics.length = world.snakes.front().getFullLength();
    statistics.points = world.snakes.front().score;
    statistics.perks = world.run->perks;
    return statistics;
}
