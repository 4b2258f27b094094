#pragma once

#include "model/rules/Creatures.h"

// The activities from which habits are made. Whatever can hurt is announced for at least getWarningTicks().

void beginRest(Creature &creature, int ticks, Creature::Activity activity = Creature::Activity::Resting);
/// Announces a move to `target`, over anything in between.
void beginMove(const TickContext &context, Creature &creature, Cell target, int ticks);
void beginAttack(const TickContext &context, Creature &creature, const QRect &threat, int ticks);
/// Announces the possible step with the lowest `getCost` of its cell. Ties go to straight on, or in one case
/// of four to a random side. Without a possible step it rests.
void beginStep(const TickContext &context, Creature &creature, int ticks,
               const std::function<int(Cell)> &getCost = {});
/// Like beginStep(), towards `goal`.
void beginApproach(const TickContext &context, Creature &creature, int ticks, Cell goal);

/// For Habit::isCatchable, where the mark of an arrival does not count.
inline bool isAboveGround(const WorldState &, const Creature &creature, int)
{
    return creature.isPresent;
}

/// The living snake whose head is nearest.
const Snake &findNearestSnake(const WorldState &world, Cell cell);
/// The whole row or column, `thickness` cells wide, whose first line goes through `cell`.
QRect makeLane(const Board &board, Cell cell, Qt::Orientation orientation, int thickness = 1);
/// Moves `creature` to the last place in its `threat` that is free, as seen along its `facing`.
bool moveToEndOfThreat(const TickContext &context, Creature &creature);
/// Leaves an item of `type` for `ticks` on `cell`, if that is free.
void dropTrail(Board &board, ItemType type, Cell cell, int ticks);
/// Summons creatures of `type` near `boss` until there are `count` of them.
void summonUpTo(const TickContext &context, const Creature &boss, ItemType type, int count);
