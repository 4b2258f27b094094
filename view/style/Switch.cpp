#include "view/style/Switch.h"

#include "view/style/Palette.h"
#include "view/style/Shapes.h"
#include "view/style/Typeface.h"

#include <QStyle>

Switch::Switch(QWidget *parent) : QCheckBox(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize Switch::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + 5 * emOf(font()), emOf(font()) * 3};
}

void Switch::paintEvent(QPaintEvent *)
{
    const int em = emOf(font());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    painter.setPen(palette().color(Role::text));
    painter.drawText(QStyle::visualRect(layoutDirection(), rect(), rect().adjusted(0, 0, -4 * em, 0)),
                     Qt::AlignLeading | Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextShowMnemonic, text());

    const QRectF track =
        QStyle::alignedRect(layoutDirection(), Qt::AlignTrailing | Qt::AlignVCenter,
                            {em * 16 / 5, em * 7 / 4}, rect().adjusted(em / 3, 0, -em / 3, 0));
    const double radius = track.height() / 2;
    if (hasFocus()) {
        fillRounded(painter, palette().color(Role::accent), track.marginsAdded(QMarginsF() + em * 0.3),
                    radius + em * 0.3);
        fillRounded(painter, palette().color(Role::ground), track.marginsAdded(QMarginsF() + em * 0.15),
                    radius + em * 0.15);
    }
    fillRounded(painter, palette().color(isChecked() ? QPalette::Highlight : QPalette::Mid), track, radius);
    fillDisc(
        painter, palette().color(isChecked() ? QPalette::HighlightedText : Role::text),
        {isChecked() != isRightToLeft() ? track.right() - radius : track.left() + radius, track.center().y()},
        radius * 0.75);
}
