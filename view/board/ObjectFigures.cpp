#include "view/board/ObjectFigures.h"

#include "model/rules/BoardObject.h"
#include "view/style/Shapes.h"

namespace {

// Each figure has a dark and a light part, so that it reads on any floor.
constexpr QColor wood(0xd9, 0x9a, 0x4e);
constexpr QColor darkWood(0x5a, 0x34, 0x14);
constexpr QColor steel(0xd5, 0xde, 0xe8);
constexpr QColor amber(0xff, 0x9d, 0x1c);

enum class GatePhase { Open, Closing, Shut, Opening };

void strokeRimmed(QPainter &painter, const QColor &colour, double width, const QList<QPointF> &points)
{
    strokeLine(painter, night, width + 0.09, points);
    strokeLine(painter, colour, width, points);
}

void frame(QPainter &painter, const QPen &pen, double reach)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), 0.1, 0.1);
}

QColor colourOfKey(int pair)
{
    return QColor::fromHsv((46 + pair * 137) % 360, 180, 255);
}

/// A key and its lock share a shape as well as a colour.
void drawKeyhole(QPainter &painter, int pair, QPointF centre)
{
    if (pair == 0)
        return fillDisc(painter, night, centre, 0.09);
    fillPolygon(painter, night, starShape(2 + (pair - 1) % 4, 0.14, 0.06).translated(centre));
}

void drawToadstool(QPainter &painter, const Theme &, const Prop &)
{
    const QColor outline(0x2a, 0x10, 0x3c);
    painter.setPen(QPen(outline, 0.05));
    painter.setBrush(QColor(0xf3, 0xea, 0xd8));
    painter.drawRoundedRect(QRectF(-0.13, -0.05, 0.26, 0.5), 0.08, 0.08);
    painter.setBrush(QColor(0x9b, 0x45, 0xd6));
    painter.drawChord(QRectF(-0.47, -0.44, 0.94, 1), 0, 180 * 16);
    for (const QPointF spot : {QPointF(-0.22, -0.1), QPointF(0.02, -0.26), QPointF(0.24, -0.08)})
        fillDisc(painter, Qt::white, spot, 0.07);
}

void drawBeetle(QPainter &painter, const Theme &theme, const Prop &prop)
{
    const double timeLeft = static_cast<double>(prop.phase) / Prop::fullSize;
    const QColor dark(0x33, 0x22, 0x08);
    fillDisc(painter, theme.floor, {}, 0.58);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.ink, 0.1, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(QRectF(-0.53, -0.53, 1.06, 1.06), 90 * 16, qRound(timeLeft * 360 * 16));
    for (const double y : {-0.16, 0.03, 0.22})
        strokeLine(painter, theme.ink, 0.05, {{-0.35, y * 1.3}, {0, y * 0.4}, {0.35, y * 1.3}});
    fillDisc(painter, theme.ink, {0, -0.26}, 0.13);
    fillOval(painter, dark, {0, 0.06}, 0.27, 0.31);
    fillOval(painter, gold, {0, 0.06}, 0.23, 0.27);
    strokeLine(painter, dark, 0.04, {{0, -0.2}, {0, 0.33}});
}

void drawPlainFood(QPainter &painter, const Theme &theme, const Prop &)
{
    drawFood(painter, theme);
}

void drawAnyPortal(QPainter &painter, const Theme &theme, const Prop &prop)
{
    drawProp(painter, theme, {.kind = Prop::Kind::Portal, .at = {}, .number = prop.number + 1});
}

void drawKey(QPainter &painter, const Theme &, const Prop &prop)
{
    painter.rotate(-45);
    for (const auto &[colour, rim] : {std::pair(night, 0.05), {colourOfKey(prop.number), 0.0}}) {
        strokeLine(painter, colour, 0.12 + 2 * rim, {{-0.1, 0}, {0.44, 0}, {0.44, 0.18}});
        strokeLine(painter, colour, 0.1 + 2 * rim, {{0.24, 0}, {0.24, 0.16}});
        fillDisc(painter, colour, {-0.27, 0}, 0.23 + rim);
    }
    drawKeyhole(painter, prop.number, {-0.27, 0});
}

void drawLock(QPainter &painter, const Theme &, const Prop &prop)
{
    const QColor colour = colourOfKey(prop.number);
    frame(painter, QPen(night, 0.16), 0.44);
    frame(painter, QPen(colour, 0.08), 0.44);
    strokeRimmed(painter, steel, 0.06,
                 {{-0.14, 0.1}, {-0.14, -0.08}, {-0.07, -0.16}, {0.07, -0.16}, {0.14, -0.08}, {0.14, 0.1}});
    fillRounded(painter, night, {-0.3, 0, 0.6, 0.48}, 0.1);
    fillRounded(painter, colour, {-0.25, 0.05, 0.5, 0.38}, 0.07);
    drawKeyhole(painter, prop.number, {0, 0.24});
}

void drawCrate(QPainter &painter, const Theme &, const Prop &)
{
    fillRounded(painter, darkWood, {-0.46, -0.46, 0.92, 0.92}, 0.1);
    fillRounded(painter, wood, {-0.4, -0.4, 0.8, 0.8}, 0.06);
    frame(painter, QPen(darkWood, 0.04), 0.29);
    strokeCross(painter, darkWood, 0.07, {}, 0.26);
}

void drawCrateMark(QPainter &painter, const Theme &, const Prop &)
{
    for (const QPen &pen : {QPen(darkWood, 0.16), QPen(wood.lighter(120), 0.08)}) {
        strokeCross(painter, pen.color(), pen.widthF() * 0.7, {}, 0.4);
        frame(painter, pen, 0.44);
    }
}

void drawArrow(QPainter &painter, const Theme &, const Prop &prop)
{
    painter.rotate(90 * prop.number);
    painter.setPen(QPen(night, 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(0x8f, 0xe3, 0xff));
    painter.drawPolygon(
        QPolygonF({{0, -0.4}, {0.35, 0}, {0.14, 0}, {0.14, 0.36}, {-0.14, 0.36}, {-0.14, 0}, {-0.35, 0}}));
}

void drawGate(QPainter &painter, const Theme &, const Prop &prop)
{
    const auto phase = static_cast<GatePhase>(prop.phase);
    if (phase >= GatePhase::Shut) {
        fillRounded(painter, night, {-0.49, -0.49, 0.98, 0.98}, 0.1);
        frame(painter, QPen(danger, 0.09), 0.42);
        const double foot = phase == GatePhase::Shut ? 0.34 : 0;
        for (const double x : {-0.22, 0.0, 0.22})
            strokeLine(painter, steel, 0.09, {{x, -0.34}, {x, foot}});
        return;
    }
    const QColor light = phase == GatePhase::Closing ? amber : QColor(0x3f, 0xe0, 0x7a);
    fillRounded(painter, withAlpha(light, phase == GatePhase::Closing ? 0.75 : 0.3),
                {-0.46, -0.46, 0.92, 0.92}, 0.1);
    if (phase == GatePhase::Closing) {
        for (const double x : {-0.22, 0.0, 0.22})
            strokeLine(painter, night, 0.08, {{x, -0.4}, {x, -0.1}});
    }
    frame(painter, QPen(night, 0.15), 0.42);
    frame(painter, QPen(light, 0.07), 0.42);
}

void drawBridge(QPainter &painter, const Theme &, const Prop &)
{
    // Two flat paths that cross, so that it does not look like something in the way.
    const QColor deck(0xf6, 0xe3, 0xb8);
    painter.fillRect(QRectF(-0.5, -0.3, 1, 0.6), withAlpha(QColor(0x4e, 0xb4, 0xf6), 0.85));
    painter.fillRect(QRectF(-0.29, -0.5, 0.58, 1), deck);
    for (const double y : {-0.3, -0.1, 0.1, 0.3})
        strokeLine(painter, wood, 0.035, {{-0.26, y}, {0.26, y}});
    for (const double side : {-1.0, 1.0})
        strokeLine(painter, darkWood, 0.07,
                   {{0.42 * side, -0.48}, {0.29 * side, -0.34}, {0.29 * side, 0.34}, {0.42 * side, 0.48}});
}

void drawMine(QPainter &painter, const Theme &, const Prop &prop)
{
    for (const auto &[colour, rim] : {std::pair(steel, 0.04), {night, 0.0}}) {
        for (const int spike : {0, 1, 2, 3})
            strokeLine(painter, colour, 0.09 + 2 * rim,
                       {polar(spike / 8.0, 0.41), polar(spike / 8.0, -0.41)});
        fillDisc(painter, colour, {}, 0.32 + rim);
    }
    if (prop.phase == 0)
        return fillDisc(painter, danger, {}, 0.11);
    // The light runs out like a clock.
    painter.setBrush(gold);
    painter.drawPie(QRectF(-0.26, -0.26, 0.52, 0.52), 90 * 16, prop.phase * 360 * 16 / Prop::fullSize);
}

void drawFire(QPainter &painter, const Theme &, const Prop &prop)
{
    fillRounded(painter, danger.darker(130), {-0.49, -0.49, 0.98, 0.98}, 0.2);
    painter.rotate(25 * prop.phase);
    fillPolygon(painter, amber, starShape(7, 0.48, 0.28));
    fillPolygon(painter, gold.lighter(130), starShape(7, 0.28, 0.15));
}

void drawShield(QPainter &painter, const Theme &, const Prop &prop)
{
    for (const QPen &pen : {QPen(night, 0.22), QPen(steel, 0.12)}) {
        for (const Direction side : allDirections) {
            if ((prop.number >> indexOf(side) & 1) != 0)
                strokeLine(painter, pen.color(), pen.widthF(),
                           {polar((indexOf(side) - 0.5) / 4, 0.6), polar(indexOf(side) / 4.0, 0.47),
                            polar((indexOf(side) + 0.5) / 4, 0.6)});
        }
    }
}

void drawStone(QPainter &painter, const Theme &, const Prop &prop)
{
    const QColor crack(0x3a, 0x3d, 0x46);
    fillRounded(painter, crack, {-0.5, -0.5, 1, 1}, 0.2);
    fillRounded(painter, QColor(0x9a, 0x9f, 0xaa), {-0.45, -0.45, 0.9, 0.86}, 0.17);
    strokeLine(painter, steel, 0.06, {{-0.3, -0.12}, {-0.3, -0.3}, {-0.05, -0.3}});
    if (prop.phase > 0) {
        strokeLine(painter, crack, 0.07, {{0.15, -0.45}, {-0.05, -0.1}, {0.12, 0.1}, {-0.1, 0.42}});
        strokeLine(painter, crack, 0.06, {{-0.44, 0.1}, {-0.05, -0.1}, {0.12, 0.1}, {0.44, 0}});
    }
}

constexpr QColor plateColour(0x2f, 0xd0, 0xb4);

void drawPlate(QPainter &painter, const Theme &, const Prop &)
{
    fillRounded(painter, night, {-0.48, -0.48, 0.96, 0.96}, 0.16);
    fillRounded(painter, plateColour, {-0.43, -0.43, 0.86, 0.86}, 0.12);
    fillDisc(painter, night, {}, 0.24);
    fillDisc(painter, plateColour.lighter(140), {}, 0.18);
}

void drawDoor(QPainter &painter, const Theme &, const Prop &prop)
{
    // Its two leaves slide apart.
    const double leaf = prop.number == 1 ? 0.13 : 0.5;
    for (const double left : {-0.5, 0.5 - leaf}) {
        fillRounded(painter, night, {left, -0.5, leaf, 1}, 0.05);
        fillRounded(painter, plateColour.darker(prop.number == 1 ? 100 : 135),
                    {left + 0.04, -0.45, leaf - 0.08, 0.9}, 0.03);
    }
    if (prop.number == 1)
        return;
    fillDisc(painter, night, {}, 0.24);
    fillDisc(painter, plateColour.lighter(140), {}, 0.18);
}

void drawExit(QPainter &painter, const Theme &, const Prop &prop)
{
    const auto arch = [&](const QColor &colour, double reach) {
        fillDisc(painter, colour, {}, reach);
        painter.fillRect(QRectF(-reach, 0, 2 * reach, 0.5), colour);
    };
    arch(night, 0.5);
    arch(prop.number == 1 ? gold : steel, 0.45);
    arch(prop.number == 1 ? night : darkWood, 0.33);
    if (prop.number == 1)
        return fillPolygon(painter, gold, starShape(5, 0.27, 0.12).translated(0, 0.11));
    strokeLine(painter, wood, 0.05, {{0, -0.28}, {0, 0.46}});
    for (const double y : {-0.03, 0.27})
        strokeLine(painter, steel, 0.07, {{-0.32, y}, {0.32, y}});
}

int timeLeft(const Item &item, int)
{
    return item.lifetime > 0 ? Prop::stepsOf(1.0 * item.ticksLeft / item.lifetime) : 0;
}

int isCrumbling(const Item &stone, int)
{
    return stone.ticksLeft <= 8 ? 1 : 0;
}

int gatePhase(const Item &gate, int ticks)
{
    constexpr int warning = 4;
    const bool willBeOpen = objectGate.admits(gate, {}, ticks + warning);
    if (objectGate.admits(gate, {}, ticks))
        return static_cast<int>(willBeOpen ? GatePhase::Open : GatePhase::Closing);
    return static_cast<int>(willBeOpen ? GatePhase::Opening : GatePhase::Shut);
}

} // namespace

std::span<const ObjectFigure> objectFigures()
{
    static constexpr std::array<ObjectFigure, 18> table{{{"food", drawPlainFood},
                                                         {"portal", drawAnyPortal},
                                                         {"key", drawKey},
                                                         {"lock", drawLock},
                                                         {"crate", drawCrate},
                                                         {"crateMark", drawCrateMark},
                                                         {"arrow", drawArrow},
                                                         {"gate", drawGate, gatePhase},
                                                         {"bridge", drawBridge},
                                                         {"mine", drawMine, timeLeft},
                                                         {"poison", drawToadstool},
                                                         {"plate", drawPlate},
                                                         {"door", drawDoor},
                                                         {"exit", drawExit},
                                                         {"bonus", drawBeetle, timeLeft, 1.25},
                                                         {"shield", drawShield},
                                                         {"stone", drawStone, isCrumbling},
                                                         {"fire", drawFire, timeLeft}}};
    return table;
}
