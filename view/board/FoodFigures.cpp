#include "view/board/Figures.h"
#include "view/style/Shapes.h"

namespace {

constexpr QColor stalk(0x7a, 0x4e, 0x28);

/// The rim keeps a pale fruit visible on a pale floor.
void fillFlesh(QPainter &painter, const QColor &colour, const QPainterPath &shape)
{
    painter.strokePath(shape, QPen(colour.darker(165), 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(shape, colour);
}

void drawBerry(QPainter &painter, const QColor &colour, QPointF centre, double radius)
{
    fillDisc(painter, colour.darker(165), centre, radius + 0.035);
    fillDisc(painter, colour, centre, radius);
    fillDisc(painter, withAlpha(Qt::white, 0.5), centre - QPointF(radius, radius) * 0.38, radius * 0.22);
}

void drawLeaf(QPainter &painter, const Theme &theme, QPointF root)
{
    QPainterPath leaf;
    leaf.quadTo(0.04, -0.23, 0.28, -0.19);
    leaf.quadTo(0.23, 0.03, 0, 0);
    painter.fillPath(leaf.translated(root), theme.leaf);
}

void drawApple(QPainter &painter, const Theme &theme)
{
    strokeLine(painter, stalk, 0.06, {{0, -0.2}, {-0.03, -0.42}});
    for (const double side : {-1.0, 1.0})
        fillOval(painter, theme.food, {side * 0.12, 0.07}, 0.29, 0.36);
    drawLeaf(painter, theme, {0.01, -0.31});
    fillOval(painter, withAlpha(Qt::white, 0.5), {-0.21, -0.04}, 0.06, 0.1);
}

void drawCherries(QPainter &painter, const Theme &theme)
{
    strokeLine(painter, stalk, 0.055,
               {{-0.22, 0.05}, {-0.12, -0.2}, {0.06, -0.36}, {0.17, -0.15}, {0.22, 0.1}});
    drawLeaf(painter, theme, {0.06, -0.34});
    drawBerry(painter, theme.food, {-0.23, 0.16}, 0.21);
    drawBerry(painter, theme.food, {0.22, 0.22}, 0.21);
}

void drawStrawberry(QPainter &painter, const Theme &theme)
{
    QPainterPath flesh({0, -0.28});
    flesh.cubicTo(0.62, -0.4, 0.32, 0.34, 0, 0.45);
    flesh.cubicTo(-0.32, 0.34, -0.62, -0.4, 0, -0.28);
    fillFlesh(painter, theme.food, flesh);
    for (const QPointF seed :
         {QPointF(-0.2, -0.04), {0, 0}, {0.2, -0.04}, {-0.1, 0.15}, {0.1, 0.15}, {0, 0.3}})
        fillOval(painter, QColor(0xff, 0xec, 0xa8), seed, 0.028, 0.04);
    fillPolygon(painter, theme.leaf, QTransform(1, 0, 0, 0.62, 0, -0.31).map(starShape(5, 0.33, 0.14)));
}

void drawOrange(QPainter &painter, const Theme &theme)
{
    drawBerry(painter, theme.food, {0, 0.05}, 0.37);
    for (const QPointF pore : {QPointF(0.2, 0.12), {0.1, 0.26}, {0.22, 0.24}})
        fillDisc(painter, theme.food.darker(125), pore, 0.024);
    drawLeaf(painter, theme, {0, -0.28});
}

void drawBanana(QPainter &painter, const Theme &theme)
{
    QPainterPath flesh({0.24, -0.34});
    flesh.cubicTo(0.7, 0.08, 0.12, 0.66, -0.45, 0.24);
    flesh.cubicTo(-0.04, 0.2, 0.16, 0.02, 0.24, -0.34);
    fillFlesh(painter, theme.food, flesh);
    strokeLine(painter, theme.food.darker(120), 0.035,
               {{0.28, -0.08}, {0.21, 0.13}, {0.05, 0.26}, {-0.18, 0.29}});
    strokeLine(painter, stalk, 0.1, {{0.25, -0.32}, {0.22, -0.44}});
}

void drawPear(QPainter &painter, const Theme &theme)
{
    strokeLine(painter, stalk, 0.06, {{0, -0.3}, {-0.04, -0.47}});
    QPainterPath flesh({0, -0.33});
    flesh.cubicTo(0.2, -0.33, 0.14, -0.1, 0.27, 0.04);
    flesh.cubicTo(0.42, 0.24, 0.28, 0.44, 0, 0.44);
    flesh.cubicTo(-0.28, 0.44, -0.42, 0.24, -0.27, 0.04);
    flesh.cubicTo(-0.14, -0.1, -0.2, -0.33, 0, -0.33);
    fillFlesh(painter, theme.food, flesh);
    drawLeaf(painter, theme, {0.01, -0.34});
    fillOval(painter, withAlpha(Qt::white, 0.55), {-0.16, 0.16}, 0.05, 0.09);
}

void drawGrapes(QPainter &painter, const Theme &theme)
{
    strokeLine(painter, stalk, 0.06, {{0, -0.2}, {-0.04, -0.46}});
    for (const QPointF grape :
         {QPointF(0, 0.31), {-0.14, 0.09}, {0.14, 0.09}, {-0.27, -0.14}, {0.27, -0.14}, {0, -0.15}})
        drawBerry(painter, theme.food, grape, 0.135);
    drawLeaf(painter, theme, {0, -0.33});
}

void drawWatermelon(QPainter &painter, const Theme &theme)
{
    const auto slice = [&](const QColor &colour, double radius) {
        painter.setBrush(colour);
        painter.drawChord(QRectF(-radius, -0.14 - radius, 2 * radius, 2 * radius), 180 * 16, 180 * 16);
    };
    painter.save();
    painter.rotate(-20);
    painter.setPen(Qt::NoPen);
    slice(theme.leaf.darker(140), 0.52);
    slice(QColor(0xe9, 0xf7, 0xcf), 0.43);
    slice(theme.food, 0.38);
    for (const QPointF seed : {QPointF(-0.19, -0.01), {0, 0.08}, {0.19, -0.01}})
        fillOval(painter, QColor(0x33, 0x14, 0x18), seed, 0.033, 0.05);
    painter.restore();
}

void drawRabbit(QPainter &painter, const Theme &theme)
{
    for (const double side : {-1.0, 1.0}) {
        fillOval(painter, theme.food, {side * 0.16, -0.24}, 0.115, 0.29);
        fillOval(painter, theme.leaf, {side * 0.16, -0.25}, 0.05, 0.19);
    }
    fillOval(painter, theme.food, {0, 0.19}, 0.36, 0.3);
    for (const double side : {-1.0, 1.0})
        fillDisc(painter, theme.pupil, {side * 0.14, 0.13}, 0.05);
    fillOval(painter, theme.leaf, {0, 0.27}, 0.065, 0.045);
}

} // namespace

void drawFood(QPainter &painter, const Theme &theme)
{
    if (theme.hasDepth())
        fillOval(painter, shadowColour, {0, 0.44}, 0.32, 0.08);
    switch (theme.foodShape) {
    case FoodShape::Apple:
        return drawApple(painter, theme);
    case FoodShape::Cherries:
        return drawCherries(painter, theme);
    case FoodShape::Strawberry:
        return drawStrawberry(painter, theme);
    case FoodShape::Orange:
        return drawOrange(painter, theme);
    case FoodShape::Banana:
        return drawBanana(painter, theme);
    case FoodShape::Pear:
        return drawPear(painter, theme);
    case FoodShape::Grapes:
        return drawGrapes(painter, theme);
    case FoodShape::Watermelon:
        return drawWatermelon(painter, theme);
    case FoodShape::Rabbit:
        return drawRabbit(painter, theme);
    case FoodShape::Disc:
        return fillDisc(painter, theme.food, {}, 0.46);
    case FoodShape::Diamond:
        return fillPolygon(painter, theme.food, starShape(2, 0.5, 0.5));
    case FoodShape::Cross:
        for (const Direction side : allDirections)
            painter.fillRect(QRectF(QPointF(offset(side)) * 0.29 - QPointF(0.15, 0.15), QSizeF(0.3, 0.3)),
                             theme.food);
    }
}
