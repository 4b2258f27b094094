#pragma once

#include <QPainter>

/// Makes a widget's painter count in device pixels, from the one nearest to the widget's corner.
inline void useDevicePixels(QPainter &painter)
{
    const QTransform device = painter.deviceTransform();
    painter.setWorldTransform(QTransform::fromTranslate(qRound(device.dx()), qRound(device.dy()))
                              * device.inverted());
}

/// Covers `rect` at another scale, with room for the rounding that a fractional one brings.
inline QRect covering(const QRect &rect, double scale)
{
    const QRect cover = QTransform::fromScale(scale, scale).mapRect(QRectF(rect)).toAlignedRect();
    return scale == 1 ? cover : cover.adjusted(-1, -1, 1, 1);
}
