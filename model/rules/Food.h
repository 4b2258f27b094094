#pragma once

#include "model/rules/WorldState.h"

/// A uniformly random free cell, from exactly two draws; none, and no draw, if the board is full.
std::optional<Cell> drawFreeCell(const Board &board, std::mt19937 &generator);

/// Adds food until there is as much as the rules ask for, or no free cell.
void topUpFood(GameState &state);
