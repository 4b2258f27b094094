#pragma once

#include "model/rules/Twist.h"

/// The snake that pulls `food`; none if it is out of range, or two are equally near.
std::optional<int> findPullingSnake(const WorldState &world, Cell food);
