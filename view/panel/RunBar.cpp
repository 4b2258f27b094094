#include "view/panel/RunBar.h"

#include "model/base/Tr.h"
#include "model/rules/Run.h"
#include "model/text/Wording.h"
#include "view/style/Accessibility.h"
#include "view/style/Palette.h"
#include "view/style/Shapes.h"
#include "view/style/Typeface.h"

#include <QStyle>

RunBar::RunBar(QWidget *parent) : QWidget(parent)
{
    setAccessibleRole(this, QAccessible::StaticText);
}

void RunBar::setStatus(const RunStatus &status)
{
    if (std::exchange(m_status, status) == status && !accessibleName().isEmpty())
        return;
    setAccessibleName(
        caption({Tr::tr("Room %L1 of %L2").arg(status.roomIndex + 1).arg(Run::roomCount),
                 Tr::tr("Hearts: %L1").arg(status.hearts), Tr::tr("Length %L1").arg(status.length)}));
    update();
}

void RunBar::setSingleLine(bool isSingleLine)
{
    m_isSingleLine = isSingleLine;
    update();
}

QSize RunBar::sizeHint() const
{
    return {20 * emOf(font()), emOf(font()) * (m_isSingleLine ? 22 : 50) / 10};
}

void RunBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int em = emOf(font());
    const auto mirror = [this](const QRect &part) {
        return QStyle::visualRect(layoutDirection(), rect(), part);
    };
    QRect line = m_isSingleLine ? rect() : rect().adjusted(0, height() * 45 / 100, 0, 0);
    const int side = std::min(line.height(), em * (m_isSingleLine ? 16 : 21) / 10);
    const auto paintIcon = [&](const char *name, int size) {
        icon(name).paint(painter, mirror({line.left(), line.center().y() - size / 2, size, size}));
        line.setLeft(line.left() + size + em / 8);
    };
    for (int heart = 0; heart < m_status.maxHearts; ++heart)
        paintIcon(heart < m_status.hearts ? "heart" : "heart-empty", side);
    for (int count = 0; count < m_status.freeCrashCount; ++count)
        paintIcon("perk-bumper", side * 2 / 3);
    const int lengthWidth = drawLine(painter, mirror(line), Tr::tr("Length %L1").arg(m_status.length),
                                     scaled(font(), m_isSingleLine ? 1 : 1.3, QFont::Bold),
                                     palette().color(Role::text), Qt::AlignTrailing);
    const QRect route = m_isSingleLine ? line.adjusted(em, 0, -lengthWidth - em, 0)
                                       : QRect(0, 0, width(), height() * 45 / 100);
    if (route.width() >= 8 * em)
        paintRoute(painter, mirror(route));
}

void RunBar::paintRoute(QPainter &painter, const QRectF &area) const
{
    const double em = emOf(font());
    const double radius = std::min(em * 0.7, area.width() / 24);
    const auto getCentre = [&](int room) {
        const double distance = radius + (area.width() - 2 * radius) * room / (Run::roomCount - 1);
        return QPointF(isRightToLeft() ? area.right() - distance : area.left() + distance, area.center().y());
    };
    const QColor ahead = mixed(palette().color(Role::muted), palette().color(Role::ground), 0.5);
    strokeLine(painter, ahead, radius * 0.3, {getCentre(0), getCentre(Run::roomCount - 1)});
    strokeLine(painter, palette().color(Role::accent), radius * 0.3,
               {getCentre(0), getCentre(m_status.roomIndex)});
    for (int room = 0; room < Run::roomCount; ++room) {
        const bool isCurrent = room == m_status.roomIndex;
        const QColor colour =
            room > m_status.roomIndex ? ahead : palette().color(isCurrent ? Role::text : Role::accent);
        if (room % Run::roomsPerWorld != Run::roomsPerWorld - 1) {
            fillDisc(painter, colour, getCentre(room), radius * (isCurrent ? 0.85 : 0.55));
            continue;
        }
        // A skull.

        fillOval(painter, colour, getCentre(room) - QPointF(0, radius * 0.15), radius, radius * 0.85);
        fillRounded(painter, colour,
                    {getCentre(room) + QPointF(-0.5, 0.2) * radius, QSizeF(1, 0.85) * radius}, radius * 0.2);
        for (const double x : {-0.4, 0.4})
            fillDisc(painter, palette().color(Role::ground), getCentre(room) + QPointF(x, -0.1) * radius,
                     radius * 0.26);
    }
}
