#pragma once

#include "model/rules/Effect.h"
#include "model/rules/WorldState.h"

#include <QVarLengthArray>

#include <ranges>
#include <variant>

// What happens in a tick. Each `snake` is an index into WorldState::snakes.

struct SnakeMoved {
    int snake;
    /// The cell that the head has entered, before any twist moves it on.
    Cell target;
    /// Where the tail was before the tick.
    Cell oldTail;
    Direction direction;
};

struct FoodEaten {
    int snake;
    Cell cell;
};

/// What stops a head.
struct Collision {
    Crash cause = Crash::None;
    /// The object that was hit.
    std::optional<ItemType> obstacle{};
    /// The snake whose head, body, reflection or thorns were hit. It can be the one that crashed.
    std::optional<int> culprit{};
};

struct SnakeCrashed {
    int snake;
    Cell head;
    Cell target;
    Collision collision;
};

struct ItemEntered {
    int snake;
    ItemType type;
};

/// More of the snake has changed than its two ends: it was flipped or cut, or has entered the board.
struct SnakeReshaped {
    int snake;
};

/// An object or a twist has done something audible.
struct SoundTriggered {
    Effect sound;
};

/// One cell of a part of the floor that a snake has closed off.
struct CellEnclosed {
    /// `Missed` is a part with content that is too large, or whose creatures resist.
    enum class Result : std::uint8_t { Caught, Missed, Empty };

    Cell cell;
    Result result;
};

struct FoodCoiled {
    int snake;
    Cell cell;
};

/// It follows the events of what was caught.
struct CoilClosed {
    int snake;
    int catchCount;
    int points;
};

/// A part of the floor with something in it has caught nothing.
struct CoilResisted {
    /// The creature that cannot be caught now; none if the part is too large.
    std::optional<ItemType> creature;
    Cell cell;
};

struct CreatureMoved {
    int id;
    /// None if it has come onto the board.
    std::optional<Cell> from;
};

struct CreatureBeaten {
    enum class Means : std::uint8_t { Coil, Bite };

    ItemType type;
    Cell cell;
    Means means;
    /// Above 0 for a boss that fights on.
    int healthLeft;
};

struct AreaStruck {
    ItemType creature;
    QRect area;
    Direction direction;
};

struct SnakeCut {
    int snake;
    Cell cell;
    /// 0 if it glanced off.
    int lostCount;
};

// The rest happen only in a run, to its one snake.

/// An attack has hit the head. A SnakeHurt follows, unless the room is cleared in this tick.
struct SnakeStruck {
    ItemType type;
};

struct SnakeHurt {
    enum class Cost : std::uint8_t { Nothing, Segments, Heart };

    Cell cell;
    /// Crash::None if time has run out.
    CrashCause cause;
    Cost cost;
};

struct HeartRestored {
};

struct PerkTriggered {
    PerkId perk;
    Cell cell;
};

/// A perk has reached a creature.
struct PerkHit {
    PerkId perk;
    Cell from;
    Cell target;
};

/// The board and the snake are new.
struct RoomEntered {
};

struct RoomFinished {
    bool isCleared;
};

using GameEvent = std::variant<SnakeMoved, FoodEaten, SnakeCrashed, ItemEntered, SnakeReshaped,
                               SoundTriggered, CellEnclosed, FoodCoiled, CoilClosed, CoilResisted,
                               CreatureMoved, CreatureBeaten, AreaStruck, SnakeCut, SnakeStruck, SnakeHurt,
                               HeartRestored, PerkTriggered, PerkHit, RoomEntered, RoomFinished>;
/// In the order in which they happened.
using GameEvents = QVarLengthArray<GameEvent, 8>;

/// A view of the events of type `Type`.
template <typename Type>
auto selectEvents(const GameEvents &events)
{
    return events
           | std::views::filter([](const GameEvent &event) { return std::holds_alternative<Type>(event); })
           | std::views::transform(
               [](const GameEvent &event) -> const Type & { return std::get<Type>(event); });
}

template <typename... Types>
bool containsEvent(const GameEvents &events)
{
    return std::ranges::any_of(
        events, [](const GameEvent &event) { return (std::holds_alternative<Types>(event) || ...); });
}
