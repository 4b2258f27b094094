#pragma once

#include "model/rules/BoardObject.h"
#include "view/board/Scene.h"

/// With the figure of this key, which must exist.
Prop figureProp(Prop::Kind kind, std::string_view key, QPointF at, int number = 0);
/// The figure `key`, lying on the snakes in `cell`.
Prop makeCover(std::string_view key, Cell cell);
/// How an object looks after so many ticks.
Prop propOf(const Item &item, int ticks = 0);

/// The object that a mark of a level file stands for, as it looks at the start.
Prop propOfMark(const BoardObject &object, char mark, Cell cell);

/// The objects on the board other than creatures, and where lit mines will burn.
void addObjects(Scene &scene);
