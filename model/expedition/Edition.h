#pragma once

#include "model/rules/TickContext.h"

// The tables of edition 1. Stored runs depend on every number here and in the rows of creatures and perks, so
// a change after its release needs a new edition.

inline constexpr int currentEdition = 1;
inline constexpr int rankCount = 5;
inline constexpr QSize roomSize(17, 17);
/// Enough for a ring of five by five. A shorter snake regrows, and no price takes it below this.
inline constexpr int minRunLength = 16;
/// For each world of a run. A longer snake leaves the rest in the room that it has finished.
inline constexpr std::array maxRunLengths{32, 54, 64};

/// The walls of a room, before it is turned or mirrored. Unused entries are empty.
using RoomLayout = std::array<QRect, 8>;

struct RunWorld {
    /// The key of its theme.
    const char *key;
    /// A source text.
    const char *title;
    /// Room n of the world can hold the first n + 2 of these.
    std::array<ItemType, 4> creatures;
    ItemType boss;
    std::span<const RoomLayout> layouts;
    RoomLayout bossLayout;
};

/// A snake to start a run with.
struct Starter {
    const char *key;
    /// Source texts.
    const char *title;
    const char *description;
    int length;
    int hearts;
    std::vector<PerkId> perks;
    /// A stored run must have finished so many rooms to open it.
    int requiredRoomCount;
};

/// What each rank adds to those below it.
enum class Hardship : std::uint8_t { None = 1, LargerPacks, ShorterTime, NoBossHeart, NoFreeCrash };

/// In the order in which a run meets them.
std::span<const RunWorld> getRunWorlds();
std::span<const Starter> getStarters();
/// A source text for `rank`, from 1.
const char *getRankDescription(int rank);

inline bool hasHardship(const Rules &rules, Hardship hardship)
{
    return rules.rank >= std::to_underlying(hardship);
}

/// The only categories that the objective Expedition accepts, apart from how they are played.
Category makeRunCategory(int tickMs = Rules().tickMs, int rank = 1, int starter = 0);
/// The same run for everyone on `day`.
Setup makeDailyRun(QDate day);

/// What a random stream of a run decides.
enum class RunStream : std::uint8_t { Route, Layout, Room, Draft, Market, Doors };
/// It depends on nothing but the run's seed, `roomIndex` and `stream`.
std::mt19937 createGenerator(const Run &run, int roomIndex, RunStream stream);
/// From 0 to `count` - 1. Unlike the standard distributions, it is the same in every library.
inline int drawIndex(std::mt19937 &generator, std::size_t count)
{
    return static_cast<int>(generator() % count);
}

template <typename Range>
void shufflePortably(Range &range, std::mt19937 &generator)
{
    for (std::size_t count = std::size(range); count > 1; --count)
        std::swap(range[count - 1], range[drawIndex(generator, count)]);
}

int getMaxHearts(const WorldState &world);
/// Returns false if no heart is missing.
bool restoreHeart(const TickContext &context);
