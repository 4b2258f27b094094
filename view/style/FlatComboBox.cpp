#include "view/style/FlatComboBox.h"

#include "view/style/Palette.h"
#include "view/style/Shapes.h"
#include "view/style/TilePainter.h"
#include "view/style/Typeface.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QStyle>

QSize FlatComboBox::sizeHint() const
{
    return QSizeF(QSizeF(14, 2.6) * emOf(font())).toSize();
}

void FlatComboBox::keyPressEvent(QKeyEvent *event)
{
    // Up and down are the page's, which moves the focus with them.
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        event->ignore();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        showPopup();
    else
        QComboBox::keyPressEvent(event);
}

void FlatComboBox::paintEvent(QPaintEvent *)
{
    const int em = emOf(font());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    painter.setPen(hasFocus() ? QPen(palette().color(Role::accent), em / 7.0) : Qt::NoPen);
    painter.setBrush(palette().color(QPalette::Button));
    painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF() + em / 10.0), em * 0.6, em * 0.6);
    const QRect inside = rect().adjusted(em * 3 / 4, 0, -em * 3 / 4, 0);
    const QColor ink = palette().color(Role::text);
    drawLine(painter, QStyle::visualRect(layoutDirection(), inside, inside.adjusted(0, 0, -em, 0)),
             currentText(), font(), ink);
    const QPointF arrow =
        QRectF(QStyle::alignedRect(layoutDirection(), Qt::AlignTrailing | Qt::AlignVCenter, {em, em}, inside))
            .center();
    strokeLine(
        painter, ink, em / 7.0,
        {arrow + QPointF(-0.3, -0.15) * em, arrow + QPointF(0, 0.17) * em, arrow + QPointF(0.3, -0.15) * em});
}

void FlatComboBox::showPopup()
{
    // A popup is a window, and inherits no palette.
    view()->window()->setPalette(palette());
    view()->setPalette(palette());
    QComboBox::showPopup();
}
