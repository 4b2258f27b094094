#pragma once

#include "view/board/Scene.h"

#include <QImage>

/// Draws the text of `caption` in its style, at a size that suits a board of `boardSize` pixels.
QImage drawCaption(const Caption &caption, QSize boardSize);
