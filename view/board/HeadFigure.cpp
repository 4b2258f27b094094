#include "view/board/Figures.h"
#include "view/style/Shapes.h"

// The head is drawn facing up.

namespace {

void drawSkull(QPainter &painter, BodyShape shape, const QColor &colour)
{
    if (shape == BodyShape::Round) {
        fillOval(painter, colour, {0, -0.02}, 0.46, 0.5);
        return;
    }
    QPainterPath path({-0.47, 0.47});
    path.lineTo(-0.47, -0.1);
    path.quadTo(-0.47, -0.48, -0.1, -0.48);
    path.lineTo(0.1, -0.48);
    path.quadTo(0.47, -0.48, 0.47, -0.1);
    path.lineTo(0.47, 0.47);
    painter.fillPath(path, colour);
}

/// A frill behind the head of a long snake, with more points as it grows.
void drawCrest(QPainter &painter, Growth growth)
{
    const int pairCount = std::to_underlying(growth) - std::to_underlying(Growth::Trees);
    for (int pair = 0; pair < std::min(pairCount, 3); ++pair) {
        for (const double side : {-1.0, 1.0}) {
            const double angle = side * (0.37 - 0.075 * pair);
            fillPolygon(painter, pair % 2 == 0 ? gold : gold.darker(120),
                        {polar(angle - 0.06, 0.36), polar(angle, pair == 0 ? 0.68 : 0.57),
                         polar(angle + 0.06, 0.36)});
        }
    }
}

void drawMouth(QPainter &painter, const Theme &theme, const Skin &skin, Face::Mouth mouth)
{
    if (mouth != Face::Mouth::Ajar && mouth != Face::Mouth::Open)
        return;
    const double gape = mouth == Face::Mouth::Open ? 0.2 : 0.11;
    const QPointF middle(0, -0.24 - gape / 2);
    fillOval(painter, skin.head, middle, 0.27 + gape / 2, gape + 0.08);
    fillOval(painter, theme.pupil, middle, 0.2 + gape / 2, gape);
    for (const double side : {-1.0, 1.0}) {
        const QPointF root = middle + QPointF(side * 0.13, -gape * 0.85);
        fillPolygon(painter, theme.eye,
                    {root - QPointF(0.05, 0), root + QPointF(0.05, 0), root + QPointF(0, gape * 0.7)});
    }
}

void drawEyes(QPainter &painter, const Theme &theme, const Skin &skin, Face face)
{
    const double back = face.mouth == Face::Mouth::Open   ? 0.12
                        : face.mouth == Face::Mouth::Ajar ? 0.05
                                                          : -0.03;
    const QPointF look = face.gaze == Face::Gaze::Ahead
                             ? QPointF(0, -0.07)
                             : QPointF(face.gaze == Face::Gaze::Left ? -0.09 : 0.09, 0);
    for (const double side : {-1.0, 1.0}) {
        const QPointF centre(side * 0.22, back);
        if (theme.bodyShape == BodyShape::Round)
            fillDisc(painter, skin.head, centre, 0.265);
        // White eyes need a rim on a pale head.
        if (distanceOf(skin.head, theme.eye) < 100)
            fillDisc(painter, skin.marks, centre, 0.24);
        fillDisc(painter, theme.eye, centre, 0.205);
        if (face.gaze == Face::Gaze::Out) {
            strokeCross(painter, theme.pupil, 0.06, centre, 0.09);
            continue;
        }
        fillDisc(painter, theme.pupil, centre + look, 0.115);
        fillDisc(painter, theme.eye, centre + look + QPointF(-0.04, 0.02), 0.035);
    }
}

} // namespace

void drawHead(QPainter &painter, const Theme &theme, const Skin &skin, Face face)
{
    painter.rotate(face.angle * 90.0 / Face::anglesPerQuarter);
    if (face.mouth == Face::Mouth::Tongue) {
        strokeLine(painter, theme.tongue, 0.055, {{0, -0.4}, {0, -0.66}, {-0.09, -0.78}});
        strokeLine(painter, theme.tongue, 0.055, {{0, -0.66}, {0.09, -0.78}});
    }
    painter.scale(1 + 0.11 * face.squash, 1 - 0.09 * face.squash);
    drawCrest(painter, face.growth);
    drawSkull(painter, theme.bodyShape, skin.head);
    drawMouth(painter, theme, skin, face.mouth);
    drawEyes(painter, theme, skin, face);
}

void drawMark(QPainter &painter, const Skin &skin)
{
    switch (skin.pattern) {
    case Pattern::Dots:
        return fillDisc(painter, skin.marks, {}, 0.3);
    case Pattern::Diamonds:
        return fillPolygon(painter, skin.marks, starShape(2, 0.5, 0.5));
    case Pattern::Rings:
        fillDisc(painter, skin.marks, {}, 0.5);
        return fillDisc(painter, skin.body, {}, 0.3);
    case Pattern::Crosses:
        return strokeCross(painter, skin.marks, 0.2, {}, 0.33);
    case Pattern::Squares:
        return painter.fillRect(QRectF(-0.38, -0.38, 0.76, 0.76), skin.marks);
    case Pattern::Stars:
        return fillPolygon(painter, skin.marks, starShape(5, 0.52, 0.23));
    case Pattern::Hearts:
        return painter.fillPath(heartShape(0.52), skin.marks);
    case Pattern::Leaves: {
        QPainterPath leaf({-0.42, 0.42});
        leaf.quadTo(-0.5, -0.5, 0.42, -0.42);
        leaf.quadTo(0.5, 0.5, -0.42, 0.42);
        painter.fillPath(leaf, skin.marks);
        return strokeLine(painter, skin.body, 0.08, {{-0.36, 0.36}, {0.15, -0.15}});
    }
    case Pattern::Suns:
        fillPolygon(painter, skin.marks, starShape(8, 0.52, 0.3));
        return fillDisc(painter, skin.marks, {}, 0.32);
    case Pattern::Flakes:
        for (const int arm : {0, 1, 2})
            strokeLine(painter, skin.marks, 0.14, {polar(arm / 6.0, 0.43), polar(arm / 6.0, -0.43)});
        return;
    case Pattern::Cogs:
        for (const int tooth : {0, 1, 2})
            strokeLine(painter, skin.marks, 0.24, {polar(tooth / 6.0, 0.39), polar(tooth / 6.0, -0.39)});
        fillDisc(painter, skin.marks, {}, 0.37);
        return fillDisc(painter, skin.body, {}, 0.17);
    case Pattern::Moons:
        fillDisc(painter, skin.marks, {}, 0.48);
        return fillDisc(painter, skin.body, {0.17, -0.12}, 0.35);
    case Pattern::Plain:
        return;
    }
}
