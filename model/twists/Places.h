#pragma once

#include "model/rules/Twist.h"

// Where twists put things.

/// Whether the floor around a cell stays in one piece without it, and with no new dead end.
bool canSpare(const Board &board, Cell cell);
/// A cell for an obstacle: one that can be spared, away from the heads.
std::optional<Cell> drawSpareCell(const TickContext &context);
/// A free cell with floor and no object on all four sides.
std::optional<Cell> drawOpenCell(const TickContext &context);
