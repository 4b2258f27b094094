#pragma once

#include "model/rules/Medals.h"

#include <QRect>
#include <QString>

#include <QImage>
#include <functional>

class QPainter;

/// Something small that is painted at whatever size it is given.
struct Picture {
    /// Two pictures with the same key look the same.
    QString key{};
    std::function<void(QPainter &painter, const QRect &area)> paint{};

    /// Gives the picture at a `time` from 0 to 1 of its motion; null for one that does not move.
    std::function<Picture(double time)> getFrame{};

    explicit operator bool() const { return paint != nullptr; }
    bool operator==(const Picture &other) const { return key == other.key; }
};

/// The rendered image of icon(`name`).
QImage loadIconImage(const QString &name);
/// One of the SVG files in resources/icons, by its name.
Picture icon(const QString &name);
Picture icon(Medal medal);
/// Three stars in a row, of which so many shine.
Picture starsPicture(int earned);
