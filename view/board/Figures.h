#pragma once

#include "view/board/Scene.h"
#include "view/style/Theme.h"

class QPainter;

// The game's art. Each figure is drawn around the origin, in units of one cell.

/// The side of the square that a figure stays within, at full size.
inline constexpr double headExtent = 1.9;
inline constexpr double headExtentWithoutTongue = 1.4;
inline constexpr double propExtent = 1.2;
inline constexpr double haloExtent = 1.9;
/// How far a wall's shadow falls into the cell below.
inline constexpr double wallShadow = 0.16;

inline constexpr QColor shadowColour(0, 0, 0, 36);
inline constexpr QColor gold(0xff, 0xd2, 0x3f);
inline constexpr QColor danger(0xe5, 0x30, 0x25);
inline constexpr QColor night(0x1a, 0x14, 0x2c);

/// Tells pairs apart, beside their numbers.
inline QColor colourOfPair(int number)
{
    return QColor::fromHsv((225 + number * 47) % 360, 200, 200);
}

/// One answer for each Direction.
using Sides = std::array<bool, 4>;

void drawHead(QPainter &painter, const Theme &theme, const Skin &skin, Face face);
void drawFood(QPainter &painter, const Theme &theme);
void drawProp(QPainter &painter, const Theme &theme, const Prop &prop);
/// One mark of a snake's pattern, a cell wide.
void drawMark(QPainter &painter, const Skin &skin);
/// The light around something that glows.
void drawHalo(QPainter &painter, const QColor &colour, double radius);
/// `joined` tells where a wall lies too, and `corners` where walls fill the corner clockwise of that side.
/// A joined side runs out of the cell, to be cut off there.
void drawWall(QPainter &painter, const Theme &theme, Sides joined, Sides corners = {});
