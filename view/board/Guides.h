#pragma once

#include "view/board/Scene.h"

// Marks that tell a player where the snake can go or will go.

/// A chevron for each safe first move of the first snake.
void addWaysToStart(Scene &scene);
/// A dot on each cell of the nearest part of a pilot's path.
void addPlan(Scene &scene, std::span<const Cell> path);
/// A ring on the first cell, and a dot on each of the others, over whatever lies there.
void addWayOut(Scene &scene, std::span<const Cell> cells);
/// Shows along the top edge how near the score is to `best`, and crowns the food that would pass it.
void addBestToBeat(Scene &scene, int best);
