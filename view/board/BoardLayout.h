#pragma once

#include "model/base/Geometry.h"

#include <cmath>

/// Where the cells are, in device pixels. Cells are a whole number of them, so no seam can show.
struct BoardLayout {
    QSize cells{1, 1};
    int cell = 1;
    QPoint origin{};

    static BoardLayout fitted(QSize cells, const QRect &space)
    {
        const int cell =
            std::max(1, std::min(space.width() / cells.width(), space.height() / cells.height()));
        const QSize spare = space.size() - cells * cell;
        return {cells, cell, space.topLeft() + QPoint(spare.width() / 2, spare.height() / 2)};
    }

    QRect bounds() const { return {origin, cells * cell}; }
    QRect rectOf(Cell at) const { return {origin + at * cell, QSize(cell, cell)}; }
    QPointF centreOf(QPointF at) const { return origin + (at + QPointF(0.5, 0.5)) * cell; }

    /// Half a turn around the middle of the board.
    QRect reflected(const QRect &area) const
    {
        return {bounds().topLeft() + bounds().bottomRight() - area.bottomRight(), area.size()};
    }

    /// It may be outside the board.
    Cell cellAt(QPoint pixel) const
    {
        const QPointF at = QPointF(pixel - origin) / cell;
        return {static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y()))};
    }

    /// The board's cells that touch an area.
    QRect cellsIn(const QRect &area) const
    {
        return QRect(cellAt(area.topLeft()), cellAt(area.bottomRight())) & QRect(Cell(0, 0), cells);
    }

    /// A square of at least `side` cells, to the nearest pixel, whose middle is that of a cell when `centre`
    /// is.
    QRect squareAround(QPointF centre, double side) const
    {
        const int pixels = cell + 2 * static_cast<int>(std::ceil((side - 1) * cell / 2));
        return {(centre - QPointF(pixels, pixels) / 2).toPoint(), QSize(pixels, pixels)};
    }

    bool operator==(const BoardLayout &) const = default;
};

inline QRect grown(const QRect &rect, int margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}
