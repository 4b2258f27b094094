#pragma once

#include "model/base/Geometry.h"

#include <optional>

class QWidget;

/// None unless it is an arrow key.
std::optional<Direction> directionOfKey(int key);
Qt::Key arrowKeyOf(Direction direction);

/// Gives the focus to the nearest control within `root` that lies that way, as a gamepad needs.
void moveFocus(QWidget &root, Direction direction);
