#pragma once

#include "model/rules/Twist.h"

/// The index of the first segment with thorns. The neck is bare, or a snake could not turn.
inline constexpr int firstThornySegment = 3;

/// The snake whose thorns reach the floor cell `cell` from `side` at move number `steps`, if it neither eats
/// nor crashes until then.
std::optional<int> findThornsOwner(const WorldState &world, Cell cell, Direction side, int steps = 1);
