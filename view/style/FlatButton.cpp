#include "view/style/FlatButton.h"

#include "view/style/Palette.h"
#include "view/style/Shapes.h"
#include "view/style/TilePainter.h"
#include "view/style/Typeface.h"

#include <QKeyEvent>

FlatButton::FlatButton(Emphasis emphasis, QWidget *parent) : QPushButton(parent), m_emphasis(emphasis)
{
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void FlatButton::setEmphasis(Emphasis emphasis)
{
    if (std::exchange(m_emphasis, emphasis) != emphasis)
        update();
}

void FlatButton::setKeyCap(const QString &key)
{
    if (std::exchange(m_keyCap, key) == key)
        return;
    updateGeometry();
    update();
}

QSize FlatButton::sizeHint() const
{
    const int em = emOf(font());
    const double height = m_emphasis == Emphasis::Segment ? 2.8 : 3.4;
    return {QFontMetrics(labelFont()).horizontalAdvance(text()) + keyCapWidth()
                + em * (m_emphasis == Emphasis::Main ? 4 : 2) + em / 2,
            qRound(em * height)};
}

QSize FlatButton::minimumSizeHint() const
{
    return {std::min(sizeHint().width(), 2 * emOf(font())), sizeHint().height()};
}

void FlatButton::paintEvent(QPaintEvent *)
{
    const int em = emOf(font());
    const bool isMain = m_emphasis == Emphasis::Main && isEnabled();
    const bool isSegment = m_emphasis == Emphasis::Segment;
    const QColor ground = palette().color(isChecked() ? Role::text
                                          : isMain    ? QPalette::Highlight
                                          : isSegment ? Role::trough
                                                      : QPalette::Button);
    const QColor label = palette().color(isChecked() ? Role::ground
                                         : isMain    ? QPalette::HighlightedText
                                                     : Role::text);
    const double radius = em * 0.7;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        const double width = std::max(1.5, tileMargin(em) * 0.65);
        painter.setPen(QPen(palette().color(Role::accent), width));
        painter.drawRoundedRect(QRectF(rect()).marginsRemoved(QMarginsF() + width / 2), radius * 1.3,
                                radius * 1.3);
    }
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    QRect face = rect().marginsRemoved(QMargins() + tileMargin(em));
    if (!isSegment) {
        const int lip = std::max(1, em / 5);
        fillRounded(painter, ground.darker(145), face.adjusted(0, lip, 0, 0), radius);
        face.adjust(0, isDown() ? lip : 0, 0, isDown() ? 0 : -lip);
    }
    fillRounded(painter, mixed(ground, label, underMouse() && isEnabled() ? 0.07 : 0), face, radius);
    paintLabel(painter, face, label);
}

void FlatButton::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event->isAutoRepeat())
            click();
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_Left:
    case Qt::Key_Right:
        // The page moves the focus by where things are, not by their order.
        event->ignore();
        break;
    default:
        QPushButton::keyPressEvent(event);
    }
}

void FlatButton::paintLabel(QPainter &painter, const QRect &face, const QColor &colour)
{
    const int em = emOf(font());
    const QRect room = face.adjusted(em / 3, 0, -em / 3, 0);
    const int width = QFontMetrics(labelFont()).horizontalAdvance(text());
    if (m_keyCap.isEmpty() || width + keyCapWidth() > room.width()) {
        drawLine(painter, room, text(), labelFont(), colour, Qt::AlignHCenter);
        return;
    }
    const QRect both =
        QStyle::alignedRect(layoutDirection(), Qt::AlignCenter, {width + keyCapWidth(), em * 3 / 2}, room);
    drawLine(painter, both, text(), labelFont(), colour);
    const QRect cap = QStyle::alignedRect(layoutDirection(), Qt::AlignTrailing,
                                          {keyCapWidth() - em / 2, both.height()}, both);
    fillRounded(painter, withAlpha(Qt::black, 0.14), cap, em * 0.35);
    drawLine(painter, cap, m_keyCap, scaled(font(), 0.8, QFont::Bold), colour, Qt::AlignHCenter);
}

QFont FlatButton::labelFont() const
{
    return scaled(font(), m_emphasis == Emphasis::Main ? 1.2 : 1.03, QFont::Bold);
}

int FlatButton::keyCapWidth() const
{
    return m_keyCap.isEmpty() ? 0
                              : QFontMetrics(scaled(font(), 0.8, QFont::Bold)).horizontalAdvance(m_keyCap)
                                    + emOf(font()) * 4 / 3;
}
