#include "view/pages/ResultPicture.h"

#include "model/text/Wording.h"
#include "view/board/Thumbnail.h"
#include "view/style/Palette.h"
#include "view/style/Shapes.h"
#include "view/style/Typeface.h"

#include <QGuiApplication>
#include <QStyle>

QImage resultPicture(const WorldState &end, const Theme &theme, const QString &title,
                     const ResultSummary &summary, const QString &invitation)
{
    // The shape that chats show whole.
    QImage picture(1200, 630, QImage::Format_RGB32);
    const QPalette palette = paletteOf(theme);
    picture.fill(palette.color(Role::ground));
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto placed = [&](const QRect &area) {
        return QStyle::visualRect(QGuiApplication::layoutDirection(), picture.rect(), area);
    };
    const auto write = [&](const QRect &area, const QString &text, int size, QPalette::ColorRole colour,
                           QFont::Weight weight = QFont::Normal) {
        QFont font = QGuiApplication::font();
        font.setPixelSize(size);
        font.setWeight(weight);
        drawLine(painter, placed(area), text, font, palette.color(colour));
    };
    const QRect board(35, 35, 620, 560);
    painter.drawImage(placed(board).topLeft(), pictureOf(end, theme, board.size()));

    const QStringList parts = captionParts(title);
    write({695, 40, 470, 70}, parts.value(0), 54, Role::text, QFont::Bold);
    write({695, 110, 470, 40}, caption(parts.mid(1)), 28, Role::muted);
    const int medal = summary.picture ? 150 : 0;
    if (summary.picture)
        summary.picture.paint(painter, placed({680, 195, medal, medal}));
    write({695 + medal, 180, 470 - medal, 180}, summary.figure, summary.figure.size() > 4 ? 90 : 160,
          Role::text, QFont::Bold);
    write({695, 365, 470, 56}, summary.headline, 42, Role::accent, QFont::Bold);
    write({695, 421, 470, 40}, summary.detail, 28, Role::muted);
    const QRect plate = placed({695, 511, 470, 84});
    fillRounded(painter, palette.highlight(), plate, 20);
    QFont bold = QGuiApplication::font();
    bold.setPixelSize(34);
    bold.setBold(true);
    drawLine(painter, plate.adjusted(16, 0, -16, 0), invitation, bold, palette.highlightedText().color(),
             Qt::AlignHCenter);
    painter.end();
    return picture;
}
