#pragma once

#include <QPainter>
#include <QPainterPath>

#include <numbers>

// Strokes that the figures share.

inline void fillOval(QPainter &painter, const QColor &colour, QPointF centre, double rx, double ry)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, rx, ry);
}

inline void fillDisc(QPainter &painter, const QColor &colour, QPointF centre, double radius)
{
    fillOval(painter, colour, centre, radius, radius);
}

inline void fillRounded(QPainter &painter, const QBrush &brush, const QRectF &rect, double radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect, radius, radius);
}

inline void fillPolygon(QPainter &painter, const QColor &colour, const QList<QPointF> &corners)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF(corners));
}

inline void strokeLine(QPainter &painter, const QColor &colour, double width, const QList<QPointF> &points)
{
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF(points));
}

inline void strokeCross(QPainter &painter, const QColor &colour, double width, QPointF centre, double reach)
{
    for (const QPointF arm : {QPointF(reach, reach), QPointF(reach, -reach)})
        strokeLine(painter, colour, width, {centre - arm, centre + arm});
}

/// Clockwise from up.
inline QPointF polar(double turns, double radius)
{
    const double angle = turns * 2 * std::numbers::pi;
    return QPointF(std::sin(angle), -std::cos(angle)) * radius;
}

inline QPolygonF starShape(int points, double outer, double inner)
{
    QPolygonF corners;
    for (int corner = 0; corner < points * 2; ++corner)
        corners += polar(corner / (points * 2.0), corner % 2 == 0 ? outer : inner);
    return corners;
}

inline QPainterPath heartShape(double radius)
{
    QPainterPath heart({0, 0.9});
    heart.cubicTo(-1.75, -0.3, -0.5, -1.35, 0, -0.45);
    heart.cubicTo(0.5, -1.35, 1.75, -0.3, 0, 0.9);
    return QTransform::fromScale(radius, radius).map(heart);
}
