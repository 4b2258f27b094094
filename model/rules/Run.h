#pragma once

#include "model/base/Time.h"
#include "model/rules/Item.h"
#include "model/rules/Setup.h"

#include <bitset>

enum class PerkId : std::uint8_t { SNAKE_PERKS(SNAKE_ENUMERATOR) Count };
inline constexpr std::size_t perkCount = std::to_underlying(PerkId::Count);

/// A perk that the snake has.
struct PerkSlot {
    static constexpr int maxLevel = 2;

    PerkId id;
    int level = 1;
    /// Counts as its Perk::recharge says.
    int charge = 0;

    bool operator==(const PerkSlot &) const = default;
};

/// What a door says of the room behind it.
struct RoomPlan {
    enum class Aim : std::uint8_t { Clear, Gather, HoldOut, Exit, Boss };
    /// Given when the room is cleared.
    enum class Prize : std::uint8_t { None, Heart, RarePerk, Market };
    enum class Curse : std::uint8_t { None, Fog, Rubble, Mines, Pack };

    Aim aim = Aim::Clear;
    Prize prize = Prize::None;
    Curse curse = Curse::None;

    bool operator==(const RoomPlan &) const = default;
};

/// One card of a choice.
struct Offer {
    enum class Type : std::uint8_t { Perk, Heart, Door };

    Type type;
    /// The perk, at the level that it would have.
    PerkSlot perk{};
    /// The perk that would make room for it.
    std::optional<PerkId> replacedPerk{};
    /// In segments.
    int price = 0;
    RoomPlan room{};

    bool operator==(const Offer &) const = default;
};

/// What a run has met, for the collection.
struct Discoveries {
    std::bitset<perkCount> perks{};
    std::bitset<itemTypeCount> creatures{};

    Discoveries &operator|=(const Discoveries &other)
    {
        perks |= other.perks;
        creatures |= other.creatures;
        return *this;
    }
    bool operator==(const Discoveries &) const = default;
};

/// The state of an expedition beside its board. Its rules are in model/expedition.
///
/// A choice is a tick like any other, whose direction is the answer: see encodeOption().
struct Run {
    static constexpr int worldCount = 3;
    /// The last is the boss's.
    static constexpr int roomsPerWorld = 4;
    static constexpr int roomCount = worldCount * roomsPerWorld;
    /// All other points together count for less, so that runs rank by rooms first.
    static constexpr int pointsPerRoom = 1000;
    /// The option that takes none of the offers.
    static constexpr int skipOption = 3;

    enum class Stage : std::uint8_t {
        Moving,
        /// At a room's door, or after harm: any of `allowedInputs` sets off.
        Waiting,
        Draft,
        Market,
        Doors
    };

    static constexpr Direction encodeOption(int option) { return allDirections[option]; }

    Seed seed = 0;
    /// Indices into getRunWorlds().
    std::array<int, worldCount> worlds{};
    Stage stage = Stage::Waiting;
    /// Outside Stage::Moving, indexed by Direction.
    std::bitset<4> allowedInputs{};
    std::vector<Offer> offers{};

    int hearts = 0;
    /// In the order in which they were taken. A family's bonus is one of them, but takes no slot.
    std::vector<PerkSlot> perks{};

    int roomIndex = 0;
    RoomPlan room{};
    /// It is over: cleared, or out of time.
    bool isRoomFinished = false;
    int roomTicks = 0;
    /// The value of `roomTicks` at which time runs out.
    int deadline = 0;
    int progress = 0;
    /// The `progress` that meets the aim.
    int goal = 0;
    /// The creatures still to come, the next one last.
    std::vector<ItemType> reserve{};
    /// The value of `roomTicks` from which the next wave may come.
    int nextWaveTick = 0;
    int applesLeft = 0;
    int freeCrashCount = 0;
    /// No harm costs anything before this game time.
    Milliseconds graceEnd{};

    /// Moves since the last turn.
    int straightCount = 0;
    /// The last turns that went to one side: positive for clockwise.
    int turnStreak = 0;
    int lastMealTick = 0;

    int coilCount = 0;
    /// The most that one coil has caught.
    int bestCatchCount = 0;
    Discoveries discoveries{};

    bool isChoosing() const { return stage >= Stage::Draft; }
    int getFinishedRoomCount() const { return roomIndex + (isRoomFinished ? 1 : 0); }
    int getWorldIndex() const { return worlds[roomIndex / roomsPerWorld]; }
    /// Null if the snake lacks it.
    const PerkSlot *findPerk(PerkId id) const
    {
        const auto found = std::ranges::find(perks, id, &PerkSlot::id);
        return found == perks.end() ? nullptr : &*found;
    }
    bool operator==(const Run &) const = default;
};
