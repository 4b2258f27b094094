#pragma once

#include "model/rules/WorldState.h"

#include <string>

/// Every member of `world` as bytes, to compare and hash. Two worlds of one game that have equal keys behave
/// alike.
std::string makeStateKey(const WorldState &world);
