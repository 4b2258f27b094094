#pragma once

#include "view/board/ObjectFigures.h"
#include "view/style/Shapes.h"

/// Prop::phase of a creature. Prop::number is 1 if it faces left; its figure is drawn facing right.
enum class CreaturePose : std::uint8_t { StepA, StepB, Attacking, Dazed };

inline constexpr QColor creatureInk(0x24, 0x1a, 0x22);

/// Draws the shadow, and mirrors `painter` for the prop. Returns the pose.
inline CreaturePose beginCreature(QPainter &painter, const Prop &prop, double shadowRadius = 0.4)
{
    fillOval(painter, shadowColour, {0, 0.38}, shadowRadius, 0.11);
    painter.scale(prop.number == 1 ? -1 : 1, 1);
    const auto pose = static_cast<CreaturePose>(prop.phase);
    painter.translate(0, pose == CreaturePose::StepB ? -0.025 : 0);
    return pose;
}

/// 1 or -1, by turns as it walks.
inline double getStride(CreaturePose pose)
{
    return pose == CreaturePose::StepB ? -1 : 1;
}

inline void drawCreatureEye(QPainter &painter, QPointF centre, double radius, CreaturePose pose)
{
    fillDisc(painter, creatureInk, centre, radius * 1.15);
    fillDisc(painter, pose == CreaturePose::Attacking ? gold : QColor(Qt::white), centre, radius);
    if (pose == CreaturePose::Dazed)
        strokeCross(painter, creatureInk, radius * 0.45, centre, radius * 0.5);
    else
        fillDisc(painter, creatureInk, centre + QPointF(radius * 0.25, 0), radius * 0.55);
}

/// With a dark rim, so that it shows on any floor.
inline void fillRimmedOval(QPainter &painter, const QColor &colour, QPointF centre, double rx, double ry)
{
    fillOval(painter, colour.darker(240), centre, rx + 0.028, ry + 0.028);
    fillOval(painter, colour, centre, rx, ry);
}

/// An ant of any size; the Ant Queen is one too.
void drawAntBody(QPainter &painter, CreaturePose pose, const QColor &colour);
/// Likewise for the Toad King.
void drawFrogBody(QPainter &painter, CreaturePose pose, const QColor &colour);
