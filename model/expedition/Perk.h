#pragma once

#include "model/rules/Creatures.h"

enum class PerkFamily : std::uint8_t { Coil, Body, Fang, Feast };
inline constexpr std::array allPerkFamilies{PerkFamily::Coil, PerkFamily::Body, PerkFamily::Fang,
                                            PerkFamily::Feast};

/// What a perk works on when its trigger has come.
struct PerkContext {
    const TickContext &tick;
    PerkSlot &slot;
    /// Perk::values at the slot's level.
    int value;
    /// Where the trigger has happened.
    Cell cell;
    /// The coming move, for Trigger::Bite and Trigger::Blocked; otherwise null.
    Direction *move = nullptr;

    WorldState &world() const { return tick.world; }
    Run &run() const { return *tick.world.run; }
    Snake &snake() const { return tick.world.snakes.front(); }
    Cell head() const { return snake().body.head(); }

    // These return whether they found a creature, and show the perk on each.
    bool stunWhere(const std::function<bool(const Creature &)> &predicate, int ticks) const;
    /// It spares bosses and their parts.
    bool beatWhere(const std::function<bool(const Creature &)> &predicate, CreatureBeaten::Means means,
                   int maxCount = 99) const;
    /// Returns false if no heart is missing.
    bool restoreHeart() const;
};

/// A short game that shows a perk at work.
struct PerkDemo {
    /// The rows of a level, each followed by a slash.
    const char *picture;
    /// Letters of "URDL".
    const char *moves;
    int length = 13;
};

/// The row of a perk.
struct Perk {
    enum class Trigger : std::uint8_t {
        /// In a room's first tick.
        RoomStart,
        /// Before a move into a creature.
        Bite,
        /// Before any move that would crash, after all perks with Bite.
        Blocked,
        Tick,
        /// For each piece of food that is eaten or coiled.
        Meal,
        /// After a coil has caught something.
        Catch,
        /// For each creature that a coil has beaten.
        Pop,
        /// Before harm would cost anything. A perk that acts absorbs the harm.
        Harm
    };
    /// What `values` counts, if it limits how often the perk acts.
    enum class Recharge : std::uint8_t { None, Ticks, Meals, UsesPerRoom };
    /// What its second level improves, for its card.
    enum class Upgrade : std::uint8_t { Reach, Duration, Frequency, Amount };
    enum class Rarity : std::uint8_t { Common, Rare, FamilyBonus };

    const char *key;
    /// Source texts.
    const char *title;
    const char *description;
    PerkFamily family;
    Rarity rarity = Rarity::Common;
    Upgrade upgrade = Upgrade::Frequency;
    /// For each level.
    std::array<int, PerkSlot::maxLevel> values{};
    Recharge recharge = Recharge::None;
    Trigger trigger;
    /// Returns whether it has acted, which uses its charge and shows it on the board.
    bool (*apply)(const PerkContext &context);
    /// Prepares the snake for a room.
    void (*equip)(Snake &snake, int value) = nullptr;
    PerkDemo demo{};
};

#define SNAKE_DECLARE_PERK(name) extern const Perk perk##name;
SNAKE_PERKS(SNAKE_DECLARE_PERK)

/// So many perks of a family give its bonus.
inline constexpr int familyBonusSize = 3;
inline constexpr int perkSlotCount = 6;
/// How long perks stun a creature, in ticks.
inline constexpr int perkStunTicks = 30;

const Perk &getPerk(PerkId id);
inline auto listPerkIds()
{
    return std::views::iota(0UZ, perkCount)
           | std::views::transform([](std::size_t index) { return static_cast<PerkId>(index); });
}
PerkId getFamilyBonus(PerkFamily family);
/// A source text.
const char *getFamilyTitle(PerkFamily family);
/// Without the bonus.
int countPerks(const Run &run, PerkFamily family);
int getPerkValue(const PerkSlot &slot);
bool isCharged(const PerkSlot &slot);

/// Adds `slot` or raises its level, and then adds or removes the families' bonuses.
void grantPerk(Run &run, const PerkSlot &slot, std::optional<PerkId> replaced = {});
/// Charges the perks, and prepares the snake.
void equipPerks(WorldState &world);
/// Counts one towards each perk that recharges so.
void chargePerks(Run &run, Perk::Recharge recharge);
/// Lets each charged perk with `trigger` act, or only the first if that settles the matter. Returns whether
/// one has.
bool triggerPerks(const TickContext &context, Perk::Trigger trigger, Cell cell, Direction *move = nullptr);

/// A predicate for the creatures within `distance` steps of `cell`.
inline auto isWithin(int distance, Cell cell)
{
    return [=](const Creature &creature) { return measureDistance(getArea(creature), cell) <= distance; };
}

/// The cells of this tick's enclosures with `result`.
std::vector<Cell> listEnclosedCells(const GameEvents &events, CellEnclosed::Result result);
