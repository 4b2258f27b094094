#pragma once

#include "model/rules/Effect.h"
#include "model/rules/Item.h"

struct TickContext;
struct WorldState;

/// An animal on the board. While it is present, each of its cells holds an Item of its type.
struct Creature {
    enum class Activity : std::uint8_t {
        Resting,
        /// It will go to `target`.
        Moving,
        /// It will strike `threat`.
        Attacking,
        /// It rests after an attack.
        Recovering
    };

    int id = 0;
    ItemType type{};
    /// Its top left cell.
    Cell cell{};
    /// False while it is in the air or underground, or has not arrived yet.
    bool isPresent = true;
    Direction facing = Direction::Left;
    Activity activity = Activity::Resting;
    /// Until `activity` ends.
    int ticksLeft = 1;
    Cell target = cell;
    QRect threat{};
    /// `ticksLeft` stands still for so many ticks.
    int stunTicks = 0;
    /// The catches that it takes to beat it.
    int health = 1;
    /// Its habit's own count.
    int counter = 0;

    bool operator==(const Creature &) const = default;
};

/// The part of a BoardObject's row that makes it a creature.
struct Habit {
    static constexpr int bossPhaseCount = 3;
    static constexpr int catchesPerPhase = 3;

    /// A source text that tells how to beat it.
    const char *hint;
    /// Played when it arrives and when it announces an attack.
    Effect voice;
    /// Sets the next activity of `creature`, whose `activity` is still the one that has just ended.
    void (*decide)(const TickContext &context, Creature &creature);
    /// Whether a coil of `cellCount` cells catches it now. Null for always.
    bool (*isCatchable)(const WorldState &world, const Creature &creature, int cellCount) = nullptr;
    /// A boss is 2×2 cells, and only a coil hurts it.
    bool isBoss = false;
    /// A catch hurts this boss, and the creature then leaves.
    std::optional<ItemType> owner{};

    int getSide() const { return isBoss ? 2 : 1; }
    int getFullHealth() const { return isBoss ? bossPhaseCount * catchesPerPhase : 1; }
};
