#pragma once

#include "view/board/Growth.h"
#include "view/style/Theme.h"

class QPainter;

// The art of the theme's landscape. Each figure is drawn around the origin, within a square of side 1.

inline constexpr int groundMarkCount = 4;
inline constexpr int borderFigureCount = 6;

/// A faint, flat mark on the floor, which cannot be taken for food or an obstacle.
void drawGroundMark(QPainter &painter, const Theme &theme, int variant, Growth growth);
/// A plant, a rock or the like, for the verge around the board.
void drawBorderFigure(QPainter &painter, const Theme &theme, int variant, Growth growth);
