#include "view/board/Scenery.h"

#include "view/board/LandscapeFigures.h"

#include <QPainter>

namespace {

/// The same well-mixed number for the same `position`, in every run.
int scramblePosition(QPoint position)
{
    std::uint32_t bits = position.x() * 0x9e3779b1U + position.y() * 0x85ebca6bU + 1;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return static_cast<int>((bits ^ bits >> 13) >> 4);
}

} // namespace

int getCanvasMargin(QSize size)
{
    return std::min(size.width(), size.height()) / 56;
}

int getVergeWidth(QSize size)
{
    // A small window needs its room for the cells.
    const int side = std::min(size.width(), size.height());
    return side / (side < 360 ? 28 : 17);
}

void paintGroundMarks(QPainter &painter, Sprites &sprites, const QRect &area, Growth growth)
{
    constexpr int smallestMarkedCell = 12;
    if (sprites.theme().landscape == Landscape::None || sprites.layout().cell < smallestMarkedCell)
        return;
    forEachCell(sprites.layout().cellsIn(area), [&](Cell cell) {
        const int number = scramblePosition(cell);
        const int variant = number / 64 % groundMarkCount;
        if (number % 64 < 7 + (variant == 0 ? 4 * std::to_underlying(growth) : 0))
            sprites.paintGroundMark(painter, cell, variant, growth);
    });
}

void paintVerge(QPainter &painter, Sprites &sprites, const QRect &canvas, const QRect &area, Growth growth)
{
    const QRect board = sprites.layout().bounds();
    const QRegion visible = QRegion(area & canvas) - board;
    for (const QRect &part : visible)
        painter.fillRect(part, sprites.theme().verge);
    constexpr int smallestFigure = 18;
    const int side =
        std::max(smallestFigure, std::min({board.left() - canvas.left(), board.top() - canvas.top(),
                                           3 * getVergeWidth(canvas.size()) / 2})
                                     * 11 / 10);

    // Figures stand on a grid that meets the board's edges, so that none hides a cell.
    const QSize count((board.width() + side / 2) / side, (board.height() + side / 2) / side);
    const QSizeF pitch(1.0 * board.width() / std::max(1, count.width()),
                       1.0 * board.height() / std::max(1, count.height()));
    const auto findSlot = [&](QPoint pixel) {
        return QPoint(qFloor((pixel.x() - board.left()) / pitch.width()),
                      qFloor((pixel.y() - board.top()) / pitch.height()));
    };
    const QRect reach = grown(visible.boundingRect(), side / 2);
    painter.save();
    painter.setClipRegion(visible);
    forEachCell({findSlot(reach.topLeft()), findSlot(reach.bottomRight())}, [&](QPoint slot) {
        const int number = scramblePosition(slot);
        const bool isBesideBoard = grown({{}, count}, 1).contains(slot);
        if (QRect({}, count).contains(slot) || (!isBesideBoard && number % 5 < 2))
            return;
        const QPointF jitter =
            QPointF(number / 8 % 9 - 4, number / 128 % 9 - 4) * side * (isBesideBoard ? 0.012 : 0.06);
        const QPointF centre((slot.x() + 0.5) * pitch.width(), (slot.y() + 0.5) * pitch.height());
        sprites.paintBorderFigure(painter, board.topLeft() + centre + jitter, side,
                                  number / 2048 % borderFigureCount, growth);
    });
    painter.restore();
}
