#pragma once

#include "view/board/Sprites.h"

#include <QBrush>

/// Paints any part of a scene, in device pixels. A part equals the same part of the whole.
class BoardPainter
{
public:
    BoardPainter(const Theme &theme, const BoardLayout &layout);

    const BoardLayout &layout() const { return m_sprites.layout(); }
    Sprites &sprites() { return m_sprites; }

    /// The area that the theme's landscape fills around the board. Without one, the board has a plain frame.
    void setCanvas(const QRect &canvas);
    void paint(QPainter &painter, const Scene &scene, const QRect &area);

    /// The empty floor alone.
    void paintFloor(QPainter &painter, const QRect &area) const;

private:
    const Theme &theme() const { return m_sprites.theme(); }
    void paintFrame(QPainter &painter, const Scene &scene, const QRect &area);
    void paintOpenEdges(QPainter &painter) const;
    /// Rounds the canvas, or else the board.
    void roundCorners(QPainter &painter, const QRect &area);
    void paintFog(QPainter &painter, const Scene &scene, const QRect &area);

    Sprites m_sprites;
    QBrush m_floor;
    QImage m_corners;
    QRect m_canvas;
};
