#pragma once

#include "model/rules/WorldState.h"

/// How far a long game has changed the look of its snake and its landscape. Each includes those before.
enum class Growth : std::uint8_t { None, Flowers, Trees, Blossom, Lanterns, Autumn, Gold };

/// The length at which each Growth begins.
inline constexpr std::array growthLengths{0, 10, 25, 50, 100, 150, 250};

/// Only a lone snake that plays for a score grows so. Segments that it has lost still count.
inline Growth getGrowth(const WorldState &world)
{
    const Rules &rules = world.rules;
    if (world.snakeCount() > 1 || rules.objectiveId != ObjectiveId::Score || rules.quota > 0 || world.hasExit
        || world.meals == 0)
        return Growth::None;
    return static_cast<Growth>(std::ranges::upper_bound(growthLengths, rules.length + world.meals)
                               - growthLengths.begin() - 1);
}
