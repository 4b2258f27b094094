#include "view/board/CreatureArt.h"

namespace {

constexpr QColor dragonScales(0xd6, 0x3a, 0x4a);

void drawBossCrown(QPainter &painter, QPointF base, double width)
{
    painter.save();
    painter.translate(base);
    painter.scale(width, width);
    painter.setPen(QPen(gold.darker(190), 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(gold);
    painter.drawPolygon(
        QPolygonF({{-0.4, 0}, {-0.5, -0.6}, {-0.2, -0.35}, {0, -0.7}, {0.2, -0.35}, {0.5, -0.6}, {0.4, 0}}));
    painter.restore();
}

void drawToad(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop, 0.45);
    const QColor skin(0x8c, 0x86, 0x2a);
    // It crouches before a leap.
    painter.translate(0, pose == CreaturePose::Attacking ? 0.08 : 0.02);
    painter.scale(1, pose == CreaturePose::Attacking ? 0.82 : 1);
    drawFrogBody(painter, pose, skin);
    for (const QPointF wart : {QPointF(-0.28, 0.03), {0.27, 0.06}, {-0.06, -0.09}, {0.08, -0.06}})
        fillDisc(painter, skin.darker(135), wart, 0.028);
    drawBossCrown(painter, {0, -0.26}, 0.3);
}

void drawMongoose(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop, 0.45);
    const QColor fur(0xc9, 0x90, 0x4e);
    const double lift = pose == CreaturePose::Attacking ? -0.42 : pose == CreaturePose::Dazed ? 0.2 : -0.2;
    fillPolygon(
        painter, fur.darker(140),
        {{-0.22, 0.02}, {-0.42, lift + 0.02}, {-0.56, lift}, {-0.48, lift / 2 + 0.16}, {-0.22, 0.22}});
    for (const double x : {-0.18, 0.12})
        strokeLine(painter, fur.darker(200), 0.075,
                   {{x, 0.2}, {x + 0.06 * getStride(pose) * (x < 0 ? -1 : 1), 0.36}});
    fillRimmedOval(painter, fur, {-0.04, 0.1}, 0.28, 0.17);
    for (const double x : {-0.17, -0.07, 0.03})
        strokeLine(painter, fur.darker(160), 0.035, {{x, -0.04}, {x, 0.08}});
    fillRimmedOval(painter, fur.darker(130), {0.18, -0.15}, 0.06, 0.06);
    fillRimmedOval(painter, fur.lighter(115), {0.26, -0.01}, 0.16, 0.13);
    fillPolygon(painter, fur.lighter(115), {{0.3, -0.12}, {0.52, 0.03}, {0.3, 0.11}});
    fillPolygon(painter, Qt::white, {{0.36, 0.08}, {0.43, 0.06}, {0.4, 0.18}});
    fillDisc(painter, creatureInk, {0.51, 0.03}, 0.035);
    drawCreatureEye(painter, {0.3, -0.04}, 0.045, pose);
    strokeLine(painter, creatureInk, 0.03, {{0.23, -0.12}, {0.37, -0.07}});
}

void drawWalrus(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop, 0.48);
    const QColor hide(0x96, 0x6c, 0x62);
    const QColor ice(0x9f, 0xe0, 0xff);
    for (const double side : {-1.0, 1.0})
        fillRimmedOval(painter, hide.darker(120), {0.33 * side, 0.31 + 0.02 * side * getStride(pose)}, 0.15,
                       0.07);
    painter.setPen(QPen(ice.darker(170), 0.025));
    painter.setBrush(ice);
    painter.drawPolygon(starShape(8, 0.5, 0.37).translated(0, -0.04));
    fillRimmedOval(painter, hide, {0, 0.06}, 0.36, 0.31);
    painter.translate(0, pose == CreaturePose::Attacking ? -0.14 : 0);
    fillRimmedOval(painter, hide.lighter(112), {0, -0.08}, 0.22, 0.19);
    for (const double side : {-1.0, 1.0}) {
        fillPolygon(painter, Qt::white, {{0.04 * side, 0.04}, {0.13 * side, 0.04}, {0.1 * side, 0.34}});
        fillRimmedOval(painter, hide.lighter(150), {0.085 * side, 0.01}, 0.09, 0.065);
        drawCreatureEye(painter, {0.1 * side, -0.14}, 0.04, pose);
    }
    fillOval(painter, creatureInk, {0, -0.05}, 0.045, 0.03);
}

void drawQueen(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop, 0.45);
    for (const double x : {-0.16, -0.02})
        fillRimmedOval(painter, QColor(0xdf, 0xf1, 0xff), {x, -0.2 + 0.02 * getStride(pose)}, 0.09, 0.2);
    drawAntBody(painter, pose, QColor(0xc4, 0x32, 0x5c));
    for (const double x : {-0.34, -0.22})
        strokeLine(painter, gold, 0.04, {{x, -0.08}, {x - 0.02, 0.04}, {x, 0.17}});
    drawBossCrown(painter, {0.24, -0.13}, 0.26);
}

void drawDragon(QPainter &painter, const Theme &, const Prop &prop)
{
    const CreaturePose pose = beginCreature(painter, prop, 0.45);
    const double beat = pose == CreaturePose::Attacking ? -0.08 : 0.03 * getStride(pose);
    fillPolygon(painter, dragonScales.darker(150),
                {{0, 0},
                 {-0.12, -0.46 + beat},
                 {-0.26, -0.28},
                 {-0.42, -0.36 + beat},
                 {-0.42, -0.14},
                 {-0.55, -0.1 + beat},
                 {-0.2, 0.15}});
    fillRimmedOval(painter, dragonScales, {-0.08, 0.17}, 0.29, 0.21);
    fillOval(painter, gold, {0.02, 0.22}, 0.15, 0.13);
    strokeLine(painter, dragonScales, 0.16, {{0.06, 0.08}, {0.16, -0.16}});
    for (const double x : {0.06, 0.17})
        fillPolygon(painter, QColor(0xff, 0xf1, 0xcf), {{x, -0.28}, {x - 0.05, -0.48}, {x + 0.08, -0.3}});
    fillRimmedOval(painter, dragonScales, {0.2, -0.2}, 0.16, 0.13);
    fillRimmedOval(painter, dragonScales.lighter(115), {0.35, -0.15}, 0.12, 0.08);
    fillDisc(painter, creatureInk, {0.41, -0.18}, 0.018);
    if (pose == CreaturePose::Attacking)
        fillPolygon(painter, gold, starShape(6, 0.12, 0.06).translated(0.46, -0.05));
    drawCreatureEye(painter, {0.21, -0.23}, 0.05, pose);
}

void drawDragonTail(QPainter &painter, const Theme &, const Prop &prop)
{
    const double sway = 0.08 * getStride(beginCreature(painter, prop));
    const QList<QPointF> curve{{0, 0.3}, {-0.1, 0.1}, {sway - 0.04, -0.1}};
    strokeLine(painter, dragonScales.darker(170), 0.26, curve);
    strokeLine(painter, dragonScales, 0.2, curve);
    painter.setPen(QPen(gold.darker(180), 0.03));
    painter.setBrush(gold);
    painter.drawPolygon(
        QPolygonF({{-0.25, -0.08}, {0.04, -0.52}, {0.21, -0.04}, {0, -0.13}}).translated(sway, 0));
    fillRimmedOval(painter, QColor(0xa8, 0x74, 0x42), {0, 0.34}, 0.36, 0.09);
}

} // namespace

std::span<const ObjectFigure> bossFigures()
{
    static constexpr auto table = std::to_array<ObjectFigure>({{"toad", drawToad},
                                                               {"mongoose", drawMongoose},
                                                               {"walrus", drawWalrus},
                                                               {"queen", drawQueen},
                                                               {"dragon", drawDragon},
                                                               {"dragon-tail", drawDragonTail}});
    return table;
}
