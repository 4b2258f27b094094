#pragma once

#include "model/rules/Effect.h"
#include "model/rules/Item.h"

#include <optional>
#include <span>
#include <string_view>
#include <utility>

class Board;
struct Habit;
struct WorldState;
struct TickContext;

/// A kind of thing on the board. advanceTick(), the bots, the editor, the view and the screen reader ask this
/// row.
struct BoardObject {
    ItemType type;
    const char *key;
    /// A source text.
    const char *title;
    /// A source text that names a crash into it; null if it stops nobody.
    const char *crashText = nullptr;
    /// In level files; empty if it cannot be placed. A mark's index is the item's variant.
    std::string_view marks{};
    /// The key of its figure in the view.
    const char *sprite = key;
    /// Played when a head enters it.
    std::optional<Effect> sound{};
    /// Bots keep off it, unless it is wanted.
    bool isShunned = false;
    /// It lies on a piece of food.
    bool holdsFood = false;
    /// A snake may cross itself here.
    bool isCrossing = false;
    /// A head on it leaves in the direction of its variant.
    bool isSignpost = false;
    /// A head on it goes straight on, unless that is fatal.
    bool isSlippery = false;
    /// A creature that steps on it removes it.
    bool isTrail = false;
    /// It counts as body where a coil is looked for.
    bool closesCoils = false;
    /// The n-th of a level has the variant n, which ties it to the n-th of its counterpart.
    bool isNumbered = false;
    /// Each one needs an object of this type to get at its food.
    std::optional<ItemType> opener{};
    /// The 3×3 cells around it burn when its lifetime ends.
    bool explodes = false;
    /// The autopilot's planner can treat it as floor.
    bool keepsCover = false;
    /// Its behaviour repeats after this many ticks; 1 if it does not depend on the tick count.
    int tickPeriod = 1;
    /// Whether a head may enter by this move, once `ticks` ticks have been played. Null admits every move.
    bool (*admits)(const Item &item, Direction move, int ticks) = nullptr;
    /// Whether it stops this move in a puzzle, though it admits it.
    bool (*isStuck)(const Board &board, const Item &item, Direction move) = nullptr;
    /// Of a type that opens and shuts with the state of the world. The answer is kept in each one's variant.
    bool (*isOpen)(const WorldState &world) = nullptr;
    /// Whether a bot gains by entering it with this move, which is `steps` from now.
    bool (*isWanted)(const WorldState &world, const Item &item, Direction move, int steps) = nullptr;
    /// What entering does.
    void (*enter)(const TickContext &context, int snake, const Item &item) = nullptr;
    /// What all of its kind do in each tick, whether a twist or the level has placed them.
    void (*tick)(const TickContext &context) = nullptr;

    /// Null unless it is a creature.
    const Habit *habit = nullptr;

    /// Food, the means to it and creatures are seen from any distance.
    bool shines() const { return holdsFood || isWanted || habit; }
};

// Values for the rows' function members that several objects share.
inline bool admitsNobody(const Item &, Direction, int)
{
    return false;
}
inline bool isAlwaysWanted(const WorldState &, const Item &, Direction, int)
{
    return true;
}

#define SNAKE_DECLARE_OBJECT(name) extern const BoardObject object##name;
SNAKE_OBJECTS(SNAKE_DECLARE_OBJECT)

/// Indexed by ItemType.
std::span<const BoardObject> boardObjects();

inline const BoardObject &objectOf(ItemType type)
{
    return boardObjects()[std::to_underlying(type)];
}

/// Null for floor, wall, a start or an unknown mark.
inline const BoardObject *objectWithMark(char mark)
{
    for (const BoardObject &object : boardObjects()) {
        if (object.marks.find(mark) != std::string_view::npos)
            return &object;
    }
    return nullptr;
}
