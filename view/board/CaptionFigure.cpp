#include "view/board/CaptionFigure.h"

#include "view/board/Figures.h"
#include "view/style/Shapes.h"

namespace {

/// White with a dark rim, on no plate.
QImage drawHeadline(const QString &text, const QFont &font)
{
    const QFontMetrics metrics(font);
    const int rim = std::max(2, font.pixelSize() / 8);
    QImage image(metrics.horizontalAdvance(text) + 4 * rim, metrics.height() + 2 * rim,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addText(2 * rim, rim + metrics.ascent(), font, text);
    painter.strokePath(outline, QPen(night, 2 * rim, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(outline, Qt::white);
    return image;
}

} // namespace

QImage drawCaption(const Caption &caption, QSize boardSize)
{
    const bool isRibbon = caption.style == Caption::Style::Ribbon;
    QFont font;
    font.setBold(true);
    font.setPixelSize(std::max(11, std::max(boardSize.width(), boardSize.height()) / (isRibbon ? 30 : 34)));
    if (caption.style == Caption::Style::Headline) {
        font.setPixelSize(font.pixelSize() * 7 / 4);
        return drawHeadline(caption.text, font);
    }
    // A long label shrinks to fit the board.
    if (const int width = QFontMetrics(font).horizontalAdvance(caption.text) * 11 / 10;
        width > boardSize.width())
        font.setPixelSize(std::max(8, font.pixelSize() * boardSize.width() / width));
    const QFontMetrics metrics(font);
    const int height = metrics.height() * 13 / 10;
    QImage image(metrics.horizontalAdvance(caption.text) + height * (isRibbon ? 3 : 1), height,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = image.rect();
    if (isRibbon) {
        const double notch = height * 0.45;
        fillPolygon(painter, gold.darker(125),
                    {area.topLeft(),
                     area.topRight(),
                     {area.right() - notch, area.center().y()},
                     area.bottomRight(),
                     area.bottomLeft(),
                     {notch, area.center().y()}});
        fillRounded(painter, gold, area.adjusted(2 * notch, 0, -2 * notch, 0), height * 0.1);
    } else {
        fillRounded(painter, danger, area, height / 2.0);
        fillRounded(painter, night, area.marginsRemoved(QMarginsF() + height / 14.0), height / 2.0);
    }
    painter.setFont(font);
    painter.setPen(isRibbon ? night : QColor(Qt::white));
    painter.drawText(area, Qt::AlignCenter, caption.text);
    return image;
}
