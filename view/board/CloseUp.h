#pragma once

#include "view/board/BoardPainter.h"

#include <QPainter>

/// A few cells of a made-up game, painted with the board's own art.
///
/// Cells count from the middle. The three by three around it always show, and a wide picture reaches to
/// four columns on either side.
class CloseUp
{
public:
    /// To fill `rect` of `target`.
    CloseUp(QPainter &target, const QRect &rect, const Theme &theme);

    /// From 0 to 1: what is added afterwards lunges or hops, and is at rest at either end.
    void setTime(double time) { m_time = time; }
    void addWalls(const std::vector<QRect> &blocks);
    /// `trail` leads from the head to the tail, a letter of "URDL" for each step.
    void addSnake(Cell head, std::string_view trail, const Skin &skin);
    void addProp(Prop prop);
    /// `draw` is given a painter that counts in cells from `at`.
    void addFigure(QPointF at, void (*draw)(QPainter &));

    /// Copies the picture to the target.
    void show(double radius);

private:
    /// In cells.
    double getHopHeight() const;

    QPainter &m_target;
    /// In the target's device pixels.
    QRect m_area;
    BoardPainter m_board;
    double m_time = 1;
    QImage m_picture;
    QPainter m_painter;
};
