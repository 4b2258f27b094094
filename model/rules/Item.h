#pragma once

#include "model/base/Geometry.h"
#include "model/rules/Registry.h"

/// The board keeps food and portals in lists of their own.
enum class ItemType : std::uint8_t { SNAKE_OBJECTS(SNAKE_ENUMERATOR) };

inline constexpr std::size_t itemTypeCount = [] {
    using enum ItemType;
    return std::array{SNAKE_OBJECTS(SNAKE_ENUMERATOR)}.size();
}();

/// One object on the board. Its row in boardObjects() tells how it behaves.
struct Item {
    ItemType type;
    Cell cell;
    /// Ticks in all and ticks left; both 0 for one that stays.
    int lifetime = 0;
    int ticksLeft = 0;
    /// An arrow's direction, a gate's beat, the pair of a key or lock, a bit for each shut side of a shield,
    /// or 1 while a door or an exit is open.
    int variant = 0;

    bool operator==(const Item &) const = default;
};
