#include "view/board/CreatureArt.h"

void drawAntBody(QPainter &painter, CreaturePose pose, const QColor &colour)
{
    for (const double x : {-0.12, 0.0, 0.12}) {
        const double swing = 0.06 * getStride(pose) * (x == 0 ? -1 : 1);
        strokeLine(painter, colour.darker(190), 0.045,
                   {{x * 0.5, 0.1}, {x * 1.5, 0.2}, {x * 1.9 + swing, 0.38}});
    }
    strokeLine(painter, colour.darker(190), 0.04, {{0.26, -0.1}, {0.3, -0.3}, {0.42, -0.34}});
    fillRimmedOval(painter, colour, {-0.26, 0.04}, 0.2, 0.17);
    fillRimmedOval(painter, colour, {0.02, 0.06}, 0.11, 0.1);
    fillRimmedOval(painter, colour, {0.27, 0}, 0.16, 0.15);
    fillOval(painter, colour.lighter(140), {-0.3, -0.03}, 0.08, 0.04);
    drawCreatureEye(painter, {0.3, -0.03}, 0.065, pose);
}

void drawFrogBody(QPainter &painter, CreaturePose pose, const QColor &colour)
{
    for (const double side : {-1.0, 1.0}) {
        fillRimmedOval(painter, colour.darker(115), {0.32 * side, 0.24}, 0.15, 0.13);
        fillRimmedOval(painter, colour, {0.19 * side, -0.2}, 0.15, 0.15);
    }
    fillRimmedOval(painter, colour, {0, 0.07}, 0.36, 0.3);
    fillOval(painter, QColor(0xf1, 0xf7, 0xcf), {0, 0.2}, pose == CreaturePose::StepB ? 0.25 : 0.2, 0.14);
    for (const double side : {-1.0, 1.0})
        drawCreatureEye(painter, {0.19 * side, -0.21}, 0.095, pose);
    strokeLine(painter, colour.darker(220), 0.035, {{-0.18, -0.01}, {0, 0.04}, {0.18, -0.01}});
}

namespace {

constexpr QColor pinkSkin(0xf7, 0xa8, 0xb8);

void drawMouse(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop, 0.32);
    const QColor fur(0xb4, 0xb7, 0xc9);
    strokeLine(painter, pinkSkin.darker(120), 0.045,
               {{-0.25, 0.25}, {-0.42, 0.18}, {-0.46, 0.08 * getStride(pose)}});
    fillRimmedOval(painter, fur, {-0.04, 0.17}, 0.26, 0.19);
    fillRimmedOval(painter, fur, {0.22, 0.14}, 0.18, 0.13);
    fillRimmedOval(painter, fur, {0.1, -0.05}, 0.13, 0.13);
    fillDisc(painter, pinkSkin, {0.1, -0.05}, 0.08);
    fillDisc(painter, pinkSkin.darker(130), {0.41, 0.16}, 0.045);
    drawCreatureEye(painter, {0.26, 0.1}, 0.04, pose);
}

void drawHedgehog(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop);
    const QColor spines(0x6e, 0x43, 0x24);
    for (const double x : {-0.2, 0.12})
        fillOval(painter, creatureInk, {x + 0.05 * getStride(pose) * (x < 0 ? 1 : -1), 0.37}, 0.08, 0.05);
    fillPolygon(painter, QColor(0xf3, 0xdd, 0xb8), starShape(13, 0.49, 0.33).translated(-0.08, -0.02));
    fillPolygon(painter, spines.darker(140), starShape(13, 0.45, 0.31).translated(-0.08, -0.02));
    fillPolygon(painter, spines.lighter(120), starShape(9, 0.3, 0.19).translated(-0.1, -0.03));
    fillRimmedOval(painter, QColor(0xf6, 0xd6, 0xa8), {0.24, 0.12}, 0.21, 0.17);
    fillDisc(painter, creatureInk, {0.46, 0.12}, 0.06);
    drawCreatureEye(painter, {0.26, 0.06}, 0.055, pose);
}

void drawSnail(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop);
    const QColor foot(0xf0, 0xdc, 0x8c);
    const QColor shell(0xb4, 0x5c, 0xd6);
    for (const double x : {0.26, 0.42}) {
        strokeLine(painter, foot.darker(150), 0.05, {{0.32, 0.1}, {x, -0.16 + 0.03 * getStride(pose)}});
        drawCreatureEye(painter, {x, -0.2 + 0.03 * getStride(pose)}, 0.06, pose);
    }
    fillRimmedOval(painter, foot, {0, 0.29}, 0.45, 0.1);
    fillRimmedOval(painter, foot, {0.32, 0.16}, 0.12, 0.16);
    fillRimmedOval(painter, shell, {-0.1, -0.02}, 0.31, 0.31);
    QList<QPointF> spiral;
    for (int index = 0; index < 26; ++index)
        spiral += QPointF(-0.1, -0.02) + polar(index / 14.0, 0.009 * index);
    strokeLine(painter, shell.lighter(160), 0.05, spiral);
}

void drawFrog(QPainter &painter, const Theme &, const Prop &prop)
{
    drawFrogBody(painter, beginCreature(painter, prop), QColor(0x1f, 0xb0, 0x8c));
}

void drawCrab(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop);
    const QColor shell(0xf2, 0x55, 0x33);
    for (const double side : {-1.0, 1.0}) {
        for (const double y : {0.12, 0.24})
            strokeLine(painter, shell.darker(160), 0.05,
                       {{0.2 * side, y},
                        {0.36 * side, y + 0.02},
                        {0.44 * side, y + 0.13 + 0.03 * side * getStride(pose)}});
        const QPointF claw(0.37 * side, pose == CreaturePose::Attacking ? -0.36 : -0.14);
        strokeLine(painter, shell.darker(140), 0.07, {{0.2 * side, 0.1}, claw});
        fillRimmedOval(painter, shell, claw, 0.13, 0.14);
        const double gape = pose == CreaturePose::Attacking ? 0.09 : 0.03;
        fillPolygon(painter, Qt::white, {claw, claw + QPointF(-gape, -0.16), claw + QPointF(gape, -0.16)});
    }
    fillRimmedOval(painter, shell, {0, 0.14}, 0.28, 0.19);
    for (const double x : {-0.1, 0.1})
        drawCreatureEye(painter, {x, -0.05}, 0.07, pose);
}

void drawAnt(QPainter &painter, const Theme &, const Prop &prop)
{
    drawAntBody(painter, beginCreature(painter, prop), QColor(0xe0, 0x66, 0x2c));
}

void drawMole(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop);
    fillRimmedOval(painter, QColor(0x9d, 0x92, 0xb0), {0, 0}, 0.28, 0.36);
    fillRimmedOval(painter, QColor(0xa8, 0x74, 0x42), {0, 0.31}, 0.45, 0.13);
    for (const double side : {-1.0, 1.0}) {
        fillRimmedOval(painter, pinkSkin, {0.24 * side, 0.17 + 0.03 * side * getStride(pose)}, 0.1, 0.08);
        drawCreatureEye(painter, {0.12 * side, -0.14}, 0.05, pose);
    }
    fillOval(painter, pinkSkin.darker(115), {0, -0.02}, 0.1, 0.075);
    painter.fillRect(QRectF(-0.04, 0.06, 0.08, 0.07), Qt::white);
}

void drawHawk(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop, 0.3);
    const QColor feathers(0x9c, 0x62, 0x35);
    fillPolygon(painter, feathers.darker(150), {{-0.1, 0.05}, {-0.5, 0.2}, {-0.42, 0.34}, {-0.05, 0.25}});
    for (const double x : {-0.04, 0.1})
        strokeLine(painter, gold.darker(125), 0.05, {{x, 0.25}, {x, 0.38}, {x + 0.08, 0.38}});
    fillRimmedOval(painter, feathers, {0, 0.07}, 0.25, 0.24);
    if (pose == CreaturePose::Attacking)
        fillPolygon(painter, feathers.darker(140),
                    {{0.1, 0}, {-0.05, -0.52}, {-0.25, -0.4}, {-0.5, -0.42}, {-0.18, 0.1}});
    else
        fillOval(painter, feathers.darker(140), {-0.1, 0.09 + 0.02 * getStride(pose)}, 0.2, 0.14);
    fillRimmedOval(painter, QColor(0xf6, 0xf0, 0xe2), {0.17, -0.2}, 0.17, 0.16);
    fillPolygon(painter, gold.darker(115), {{0.3, -0.26}, {0.48, -0.17}, {0.43, -0.06}, {0.3, -0.12}});
    drawCreatureEye(painter, {0.2, -0.22}, 0.055, pose);
}

void drawSpider(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop);
    const QColor body(0x9a, 0x6c, 0xe6);
    for (const double side : {-1.0, 1.0}) {
        for (int leg = 0; leg < 4; ++leg) {
            const double y = -0.25 + 0.14 * leg + 0.03 * getStride(pose) * (leg % 2 == 0 ? side : -side);
            const QList<QPointF> points{{0.1 * side, 0}, {0.35 * side, y - 0.05}, {0.47 * side, y + 0.14}};
            strokeLine(painter, creatureInk, 0.07, points);
            strokeLine(painter, body.lighter(140), 0.03, points);
        }
    }
    fillRimmedOval(painter, body, {0, -0.12}, 0.22, 0.23);
    fillPolygon(painter, gold, starShape(4, 0.12, 0.05).translated(0, -0.17));
    fillRimmedOval(painter, body.lighter(115), {0, 0.15}, 0.18, 0.15);
    for (const double x : {-0.08, 0.08})
        drawCreatureEye(painter, {x, 0.15}, 0.06, pose);
}

} // namespace

std::span<const ObjectFigure> creatureFigures()
{
    static constexpr auto table = std::to_array<ObjectFigure>({{"mouse", drawMouse},
                                                               {"hedgehog", drawHedgehog},
                                                               {"snail", drawSnail},
                                                               {"frog", drawFrog},
                                                               {"crab", drawCrab},
                                                               {"ant", drawAnt},
                                                               {"mole", drawMole},
                                                               {"hawk", drawHawk},
                                                               {"spider", drawSpider}});
    return table;
}
