#include "view/style/IconButton.h"

#include "view/style/Shapes.h"

IconButton::IconButton(Symbol symbol, QWidget *parent) : FlatButton(Emphasis::Plain, parent), m_symbol(symbol)
{
}

void IconButton::setSymbol(Symbol symbol)
{
    if (std::exchange(m_symbol, symbol) != symbol)
        update();
}

QSize IconButton::sizeHint() const
{
    return QSize(1, 1) * FlatButton::sizeHint().height();
}

void IconButton::paintLabel(QPainter &painter, const QRect &face, const QColor &colour)
{
    const double size = std::min(width(), height()) * 0.3;
    painter.translate(QRectF(face).center());
    painter.scale(size, size);
    const auto bar = [&](double left) { painter.fillRect(QRectF(left, -0.5, 0.26, 1), colour); };
    const auto arrow = [&](double left) {
        fillPolygon(painter, colour, {{left, -0.5}, {left + 0.8, 0}, {left, 0.5}});
    };
    switch (m_symbol) {
    case Symbol::Pause:
        bar(-0.4);
        return bar(0.14);
    case Symbol::StepBack:
        painter.rotate(180);
        [[fallthrough]];
    case Symbol::StepOn:
        arrow(-0.55);
        return bar(0.27);
    case Symbol::Back:
        painter.rotate(isRightToLeft() ? 180 : 0);
        strokeLine(painter, colour, 0.2, {{0.55, 0}, {-0.55, 0}});
        return strokeLine(painter, colour, 0.2, {{-0.1, -0.45}, {-0.55, 0}, {-0.1, 0.45}});
    case Symbol::Play:
        return arrow(-0.32);
    default:
        painter.rotate(90 * (static_cast<int>(m_symbol) - static_cast<int>(Symbol::Right)));
        return arrow(-0.32);
    }
}
