#pragma once

#include "view/board/Sprites.h"

#include <QPainter>

/// Paints the walls that show in `area`. `isWall` is asked only about cells of the layout.
template <typename IsWall>
void paintWalls(QPainter &painter, Sprites &sprites, const QRect &area, IsWall isWall)
{
    constexpr int smallestFigureCell = 6;
    const BoardLayout &layout = sprites.layout();
    const QRect bounds(Cell(0, 0), layout.cells);
    const auto isJoined = [&](Cell cell) { return bounds.contains(cell) && isWall(cell); };
    forEachCell(layout.cellsIn(area.adjusted(0, -sprites.wallShadowDrop(), 0, 0)), [&](Cell cell) {
        if (!isWall(cell))
            return;
        if (layout.cell < smallestFigureCell)
            return painter.fillRect(layout.rectOf(cell), sprites.theme().wall);
        Sides joined{};
        Sides corners{};
        for (const Direction side : allDirections) {
            const Cell next = cell + offset(side);
            const QPoint clockwise = offset(turned(side, 1));
            joined[indexOf(side)] = isJoined(next);
            corners[indexOf(side)] =
                isJoined(next) && isJoined(next + clockwise) && isJoined(cell + clockwise);
        }
        sprites.paintWall(painter, cell, joined, corners);
    });
}
