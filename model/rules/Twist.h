#pragma once

#include "model/rules/BoardObject.h"
#include "model/rules/TickContext.h"

#include <QCoreApplication>

/// A switch that changes the rules. Its row holds all that other code needs to know of it.
struct Twist {
    /// In ascending order of what the autopilot must allow for.
    enum class PlanningImpact : std::uint8_t {
        /// Every move that is safe without it still is, and food stays where it lands.
        None,
        NeedsRehearsal,
        MealAddsObstacles,
        MealChangesPath,
        /// The body can lie in separate pieces.
        MealSplitsBody
    };
    /// What it multiplies a medal's score by.
    struct MedalFactors {
        /// In a game that a crash ends.
        double survival = 1;
        /// In a game that the clock ends.
        double pace = 1;
        /// It takes a floor cell for this many meals; 0 for never.
        int mealsPerLostCell = 0;
    };
    static constexpr QDate dailyAlways{};
    static constexpr QDate dailySinceFebruary2027 = QDate::fromJulianDay(2'461'438);

    const char *key;
    /// Selects its random numbers. Stored games depend on it, so it never changes.
    Seed rngStreamId;
    /// Source texts.
    const char *title;
    const char *description;
    /// The earlier twists that it cannot be combined with.
    TwistSet clashes{};
    /// It leaves nothing to chance, to the clock or to memory, so puzzles can have it.
    bool isDeterministic = false;
    /// The first daily challenge that can draw it. For a new twist it must lie after the release.
    std::optional<QDate> firstDailyDate{};
    PlanningImpact planningImpact = PlanningImpact::NeedsRehearsal;
    MedalFactors medalFactors{};
    /// Its snake waits instead of crashing.
    bool waitsWhenBlocked = false;
    /// Objects of this type are entered in this twist's turn, not before all twists.
    std::optional<ItemType> collects{};

    /// Runs once, after the snakes are placed and before the first food.
    void (*begin)(const TickContext &context) = nullptr;
    /// Runs in every tick, after the objects and before the game is judged.
    void (*tick)(const TickContext &context) = nullptr;
    /// Puts an object on a new piece of food. Twists that do so take turns.
    void (*guard)(const TickContext &context, Cell food) = nullptr;
    /// Whether the owner of the segments in `cell` can pass through them.
    bool (*allowsSelfCrossing)(const WorldState &world, Cell cell) = nullptr;
    /// A second cell in which its snake eats and collides by entering `cell` with move number `steps`.
    std::optional<Cell> (*findLinkedCell)(const WorldState &world, Cell cell, int steps) = nullptr;
    /// The snake that makes the floor cell `cell` fatal to `snake` at move number `steps`.
    std::optional<int> (*findHazardOwner)(const WorldState &world, int snake, Cell cell, int steps) = nullptr;
    /// The tick count after which it no longer matters to this twist; null for 0.
    int (*getWarmUpTicks)(const Rules &rules) = nullptr;
    /// A sentence for screen readers on the first snake; it may be empty.
    QString (*describeState)(const WorldState &world) = nullptr;
};

#define SNAKE_DECLARE_TWIST(name) extern const Twist twist##name;
SNAKE_TWISTS(SNAKE_DECLARE_TWIST)

/// Indexed by TwistId.
std::span<const Twist> twists();
/// The index in twists() of the one with this key.
std::optional<std::size_t> twistWithKey(QStringView key);
std::vector<const Twist *> twistsOf(const Rules &rules);
/// The highest of the twists in `rules`.
Twist::PlanningImpact getPlanningImpact(const Rules &rules);

/// The first two of these twists that cannot be played together.
std::optional<std::pair<const Twist *, const Twist *>> clashIn(const TwistSet &chosen);
QString clashText(std::pair<const Twist *, const Twist *> clash);
/// Without the second twist of each pair that clashes.
TwistSet withoutClashes(TwistSet chosen);
/// With the twist at `index` switched on or off, and without those that clash with it.
TwistSet withToggled(TwistSet chosen, std::size_t index);

void beginTwists(GameState &state, Seed seed);
/// Lets the objects on the board act, then the twists, and then the creatures.
void applyTwists(GameState &state, const TickContext &objectContext);
void guardFood(GameState &state, Cell food);
/// Opens and shuts the objects that have BoardObject::isOpen.
void swingDoors(WorldState &world);
