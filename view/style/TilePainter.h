#pragma once

#include "view/style/TileContent.h"

#include <QStyleOption>

/// The room that a tile leaves around itself for the ring of the focus.
int tileMargin(int em);
/// Of the option it heeds the rectangle, the palette, the direction, and whether it is selected, hovered or
/// has the focus.
void paintTile(QPainter &painter, const QStyleOption &option, const QFont &font, const TileContent &content,
               TileShape shape);
/// All of it in words, for a screen reader.
QString spokenText(const TileContent &content);
