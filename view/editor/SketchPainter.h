#pragma once

#include "model/editing/Review.h"
#include "model/editing/Stroke.h"
#include "view/board/BoardPainter.h"

/// Paints one frame of the editor's picture with the game's own art, in device pixels.
class SketchPainter
{
public:
    SketchPainter(QPainter &painter, BoardPainter &board, const QRect &area);

    void paintSketch(const Sketch &sketch);
    void paintReview(const Review &review);
    void paintMirrors(Mirrors mirrors);
    void paintCursor(Cell cell, Qt::PenStyle style);

private:
    const BoardLayout &layout() const { return m_board.layout(); }
    const Theme &theme() const { return m_board.sprites().theme(); }
    void paintFigures(const Sketch &sketch);
    void paintProblems(const std::vector<Problem> &problems, const QColor &colour);
    /// Light beside dark, so that it shows on any ground.
    void outline(const QRect &rect, const QColor &colour, Qt::PenStyle style);

    QPainter &m_painter;
    BoardPainter &m_board;
    QRect m_area;
};
