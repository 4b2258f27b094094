#pragma once

#include "model/rules/TickContext.h"

// What all creatures have in common, and what can be done to them.

inline const Habit &getHabit(const Creature &creature)
{
    return *objectOf(creature.type).habit;
}

/// The cells that `creature` covers with its top left on `cell`.
inline QRect getArea(const Creature &creature, Cell cell)
{
    const int side = getHabit(creature).getSide();
    return {cell, QSize(side, side)};
}

inline QRect getArea(const Creature &creature)
{
    return getArea(creature, creature.cell);
}

/// Steps without diagonals from `cell` to the nearest cell of `area`.
int measureDistance(const QRect &area, Cell cell);
/// From 0 to Habit::bossPhaseCount - 1.
int getPhase(const Creature &boss);
/// 600 ms, rounded up to whole ticks.
int getWarningTicks(const WorldState &world);
bool isCatchable(const WorldState &world, const Creature &creature, int coilCellCount);
/// Null if there is none.
const Creature *findCreature(const WorldState &world, int id);
/// The ids of the present creatures that satisfy `predicate`.
QVarLengthArray<int, 16> listCreatureIds(const WorldState &world,
                                         const std::function<bool(const Creature &)> &predicate);

/// Whether all cells of `area` are floor with nothing on them but a trail or `creature` itself.
bool canOccupy(const WorldState &world, const Creature &creature, const QRect &area);
/// Whether a head could not avoid something that appeared in `area` now.
bool isInWayOfHead(const WorldState &world, const QRect &area);
/// A top left cell for `creature` that is `minDistance` to `maxDistance` steps from `origin`, and clear of
/// heads.
std::optional<Cell> drawLanding(const TickContext &context, const Creature &creature, Cell origin,
                                int minDistance, int maxDistance);

/// Makes a creature of each of the level's items that has a habit. Throws LevelError if a boss has no room.
void beginCreatures(WorldState &world);
/// Adds a creature that is present on `cell` at once. canOccupy() must hold.
Creature &placeCreature(WorldState &world, ItemType type, Cell cell);
/// Adds a creature that announces its arrival, near `origin` if there is one.
void summonCreature(const TickContext &context, ItemType type, std::optional<Cell> origin = {});
/// Puts `creature` on `cell` if it canOccupy() that and, unless it is harmless, is in no head's way.
bool moveCreature(const TickContext &context, Creature &creature, Cell cell);
/// Takes `creature` off the board, but not out of the game.
void liftCreature(WorldState &world, Creature &creature);
/// Takes it off the board, and announces its return at a random place.
void relocateCreature(const TickContext &context, Creature &creature);
void tickCreatures(const TickContext &context);

/// Takes one of the health of the creature `id`, or of its owner. Does nothing if it is gone.
void beatCreature(const TickContext &context, int id, CreatureBeaten::Means means);
/// Cancels an attack of the creature `id`, unless it is a boss, which is also stunned for only half of
/// `ticks`.
void stunCreature(const TickContext &context, int id, int ticks);
