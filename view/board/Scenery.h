#pragma once

#include "view/board/Sprites.h"

// Paints any part of the theme's landscape from cached sprites, in device pixels.

/// The width of the plain frame around the landscape, in a widget of `size`.
int getCanvasMargin(QSize size);
/// The width of the verge that a landscape wants around a board, in a widget of `size`.
int getVergeWidth(QSize size);
/// Marks some cells of the floor in `area`; more of them as the game grows.
void paintGroundMarks(QPainter &painter, Sprites &sprites, const QRect &area, Growth growth);
/// Paints what lies in `area` of the verge, which fills `canvas` around the board.
void paintVerge(QPainter &painter, Sprites &sprites, const QRect &canvas, const QRect &area, Growth growth);
