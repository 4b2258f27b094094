#include "view/style/Picture.h"

#include "model/rules/Stars.h"

#include <QImageReader>
#include <QPainter>
#include <QPixmapCache>

QImage loadIconImage(const QString &name)
{
    QImageReader reader(":/icons/" + name + ".png", "PNG");
    // Detection would load every image plugin.
    reader.setAutoDetectImageFormat(false);
    return reader.read();
}

Picture icon(const QString &name)
{
    return {name, [name](QPainter &painter, const QRect &area) {
                const int side = std::min(area.width(), area.height());
                const double ratio = painter.device()->devicePixelRatio();
                const QString key = QStringLiteral("%1 %2 %3").arg(name).arg(side).arg(ratio);
                QPixmap pixmap;
                if (side <= 0)
                    return;
                if (!QPixmapCache::find(key, &pixmap)) {
                    pixmap = QPixmap::fromImage(loadIconImage(name).scaled(
                        QSize(side, side) * ratio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
                    pixmap.setDevicePixelRatio(ratio);
                    QPixmapCache::insert(key, pixmap);
                }
                painter.drawPixmap(area.topLeft() + QPoint(area.width() - side, area.height() - side) / 2,
                                   pixmap);
            }};
}

Picture icon(Medal medal)
{
    return icon(
        std::array{"medal-none", "medal-bronze", "medal-silver", "medal-gold"}[static_cast<int>(medal)]);
}

Picture starsPicture(int earned)
{
    return {"stars " + QString::number(earned), [earned](QPainter &painter, const QRect &area) {
                const int width = area.width() / maxStars;
                for (int star = 0; star < maxStars; ++star)
                    icon(star < earned ? "star" : "star-empty")
                        .paint(painter, {area.left() + star * width, area.top(), width, area.height()});
            }};
}
