#pragma once

#include "view/style/Palette.h"
#include "view/style/Shapes.h"
#include "view/style/Typeface.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QStyle>

/// An upright scroll bar in the page's colours: only a handle, which follows the pointer.
class SlimScrollBar : public QScrollBar
{
public:
    SlimScrollBar() { setContextMenuPolicy(Qt::NoContextMenu); }
    QSize sizeHint() const override { return QSize(1, 4) * emOf(font()) * 0.8; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), palette().color(Role::ground));
        const int top = QStyle::sliderPositionFromValue(0, maximum(), value(), height() - handleLength());
        fillRounded(painter, palette().color(QPalette::Mid),
                    QRectF(width() * 0.25, top, width() * 0.5, handleLength()), width() * 0.25);
    }
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override
    {
        if (event->buttons() != Qt::NoButton)
            setValue(QStyle::sliderValueFromPosition(0, maximum(),
                                                     event->position().toPoint().y() - handleLength() / 2,
                                                     height() - handleLength()));
    }

private:
    int handleLength() const
    {
        return std::max(3 * width(), static_cast<int>(qint64{height()} * pageStep()
                                                      / std::max(1, maximum() + pageStep())));
    }
};
