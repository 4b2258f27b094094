#include "view/board/Figures.h"
#include "view/board/ObjectFigures.h"
#include "view/style/Shapes.h"

#include <QLocale>

namespace {

/// Around the origin: `height` high, unless it would then be too wide for a prop.
QPainterPath textShape(const QString &text, double height)
{
    // A font has no sizes as small as a fraction of a unit.
    constexpr int fontSize = 40;
    QFont font;
    font.setPixelSize(fontSize);
    font.setBold(true);
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addText(QPointF(), font, text);
    const QRectF bounds = shape.boundingRect();
    const double scale = std::min(height / fontSize, 1 / std::max(1.0, bounds.width()));
    return QTransform::fromScale(scale, scale).map(shape.translated(-bounds.center()));
}

void fillOutlined(QPainter &painter, const QPainterPath &shape, const QColor &colour, const QColor &outline)
{
    painter.strokePath(shape, QPen(outline, 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(shape, colour);
}

void drawPoints(QPainter &painter, int points)
{
    const QLocale locale;
    const QString text = (points > 0 ? locale.positiveSign() : QString()) + locale.toString(points);
    const QColor colour = points < 0 ? QColor(0xff, 0x9a, 0x90) : points > 1 ? gold : QColor(Qt::white);
    fillOutlined(painter, textShape(text, 0.6), colour, night);
}

void drawCrown(QPainter &painter)
{
    QPainterPath crown;
    crown.addPolygon(QPolygonF({{-0.35, 0.26},
                                {-0.45, -0.24},
                                {-0.2, -0.02},
                                {0, -0.38},
                                {0.2, -0.02},
                                {0.45, -0.24},
                                {0.35, 0.26}}));
    crown.closeSubpath();
    fillOutlined(painter, crown, gold, gold.darker(220));
    fillDisc(painter, danger, {0, 0.09}, 0.08);
}

void drawRipple(QPainter &painter)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(gold.darker(140), 0.1), QPen(gold, 0.07)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(), 0.53, 0.53);
    }
}

void drawChevron(QPainter &painter, const Theme &theme)
{
    const QList<QPointF> arms{{-0.27, 0.14}, {0, -0.14}, {0.27, 0.14}};
    // White is too faint on a light floor without a rim.
    if (theme.hasDepth())
        strokeLine(painter, withAlpha(Qt::black, 0.3), 0.26, arms);
    strokeLine(painter, theme.hasDepth() ? Qt::white : theme.ink, 0.17, arms);
}

/// One for each of a level's nine pairs, so that they differ by more than their colours.
void drawPortalSymbol(QPainter &painter, int number, const QColor &colour)
{
    switch (number) {
    case 1: {
        QList<QPointF> spiral;
        for (int step = 0; step <= 32; ++step)
            spiral += polar(step / 19.0, 0.03 + step * 0.007);
        return strokeLine(painter, colour, 0.07, spiral);
    }
    case 2:
        return fillPolygon(painter, colour, starShape(3, 0.28, 0.14));
    case 3:
        return fillPolygon(painter, colour, starShape(5, 0.29, 0.13));
    case 4:
        return painter.fillRect(QRectF(-0.18, -0.18, 0.36, 0.36), colour);
    case 5:
        return painter.fillPath(heartShape(0.27), colour);
    case 6:
        return strokeCross(painter, colour, 0.11, {}, 0.15);
    case 7:
        fillDisc(painter, colour, {}, 0.24);
        return fillDisc(painter, night, {0.11, -0.06}, 0.19);
    case 8:
        return strokeLine(painter, colour, 0.09,
                          {{0.07, -0.23}, {-0.12, 0.02}, {0.12, -0.02}, {-0.07, 0.23}});
    default:
        for (const int dot : {0, 1, 2})
            fillDisc(painter, colour, polar(dot / 3.0, 0.16), 0.09);
    }
}

void drawPortal(QPainter &painter, int number)
{
    const QColor colour = colourOfPair(number);
    fillRounded(painter, colour, {-0.5, -0.5, 1, 1}, 0.24);
    fillDisc(painter, mixed(colour, Qt::white, 0.45), {}, 0.44);
    fillDisc(painter, night, {}, 0.37);
    drawPortalSymbol(painter, number, mixed(colour, Qt::white, 0.8));
}

/// A hoop across a cut snake, which points the way through.
void drawGate(QPainter &painter, int number)
{
    const QColor colour = colourOfPair(number);
    fillOval(painter, mixed(colour, Qt::white, 0.7), {}, 0.58, 0.3);
    fillOval(painter, colour, {}, 0.54, 0.26);
    fillOval(painter, night, {}, 0.42, 0.17);
    strokeLine(painter, Qt::white, 0.07, {{-0.14, 0.06}, {0, -0.07}, {0.14, 0.06}});
}

/// A ring, which leaves the snake in it to be seen. A small one closes to a dot.
void drawWayOut(QPainter &painter, const Prop &prop)
{
    const bool isDot = prop.size <= Prop::fullSize * 3 / 8;
    painter.setBrush(Qt::NoBrush);
    for (const auto &[colour, width] :
         {std::pair(withAlpha(Qt::black, 0.6), 0.22), {QColor(0xff, 0xd2, 0x3f), 0.14}}) {
        if (isDot) {
            fillDisc(painter, colour, {}, 0.1 + 2 * width);
        } else {
            painter.setPen(QPen(colour, width));
            painter.drawEllipse(QPointF(), 0.47, 0.47);
        }
    }
}

void drawGlow(QPainter &painter)
{
    QRadialGradient glow({}, 0.6);
    glow.setColorAt(0.4, withAlpha(gold.lighter(150), 0.9));
    glow.setColorAt(1, withAlpha(gold, 0));
    painter.fillRect(QRectF(-0.6, -0.6, 1.2, 1.2), glow);
}

} // namespace

void drawProp(QPainter &painter, const Theme &theme, const Prop &prop)
{
    const double scale = static_cast<double>(prop.size) / Prop::fullSize;
    painter.scale(scale, scale);
    painter.rotate(90 * indexOf(prop.facing));
    switch (prop.kind) {
    case Prop::Kind::Food:
        drawFood(painter, theme);
        if (prop.number > 0) {
            painter.translate(0.26, 0.26);
            fillDisc(painter, colourOfPair(prop.number).darker(160), {}, 0.27);
            painter.fillPath(textShape(QLocale().toString(prop.number), 0.45), Qt::white);
        }
        return;
    case Prop::Kind::Portal:
        return drawPortal(painter, prop.number);
    case Prop::Kind::Object:
    case Prop::Kind::LitObject:
    case Prop::Kind::Cover:
        return prop.figure->draw(painter, theme, prop);
    case Prop::Kind::Glow:
        return drawGlow(painter);
    case Prop::Kind::WayOut:
        return drawWayOut(painter, prop);
    case Prop::Kind::Waypoint:
        return fillDisc(painter, withAlpha(theme.ink, 0.4), {}, 0.5);
    case Prop::Kind::Return:
        return strokeLine(painter, withAlpha(theme.ink, 0.35), 0.12, {{-0.24, 0.2}, {0, -0.06}, {0.24, 0.2}});
    case Prop::Kind::Impact:
        fillPolygon(painter, danger, starShape(7, 0.44, 0.24));
        return fillPolygon(painter, gold, starShape(7, 0.29, 0.15));
    case Prop::Kind::Ring:
        painter.setPen(QPen(danger, 0.09));
        return painter.drawRoundedRect(QRectF(-0.5, -0.5, 1, 1), 0.2, 0.2);
    case Prop::Kind::Gate:
        return drawGate(painter, prop.number);
    case Prop::Kind::Chevron:
        return drawChevron(painter, theme);
    case Prop::Kind::Ripple:
        return drawRipple(painter);
    case Prop::Kind::Crown:
        return drawCrown(painter);
    case Prop::Kind::Points:
        return drawPoints(painter, prop.number);
    case Prop::Kind::Flag:
        strokeLine(painter, night, 0.09, {{-0.25, 0.5}, {-0.25, -0.48}});
        return fillPolygon(painter, gold, {{-0.21, -0.5}, {0.5, -0.24}, {-0.21, 0.04}});
    case Prop::Kind::Crumb:
        return fillDisc(painter, prop.number == 0 ? theme.food : theme.snake.body, {}, 0.5);
    case Prop::Kind::Confetti:
        painter.rotate(45 * prop.phase);
        return painter.fillRect(QRectF(-0.45, -0.22, 0.9, 0.44),
                                QColor::fromHsv(prop.number * 67 % 360, 190, 255));
    case Prop::Kind::StarSocket:
        return fillPolygon(painter, withAlpha(night, 0.35), starShape(5, 0.58, 0.29));
    case Prop::Kind::Star:
        fillPolygon(painter, gold.darker(150), starShape(5, 0.58, 0.29));
        return fillPolygon(painter, gold, starShape(5, 0.46, 0.22));
    }
}

void drawHalo(QPainter &painter, const QColor &colour, double radius)
{
    QRadialGradient light({}, radius);
    for (const auto &[stop, alpha] : {std::pair(0.3, 0.55), {0.55, 0.2}, {0.8, 0.05}, {1.0, 0.0}})
        light.setColorAt(stop, withAlpha(colour, alpha));
    painter.fillRect(QRectF(-radius, -radius, 2 * radius, 2 * radius), light);
}
