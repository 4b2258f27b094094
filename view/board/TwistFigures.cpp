#include "view/board/ObjectFigures.h"
#include "view/style/Shapes.h"

namespace {

/// The prop's number tells which colour of a checker it lies on.
QColor floorUnder(const Theme &theme, const Prop &prop)
{
    return theme.floorStyle == FloorStyle::Checker && prop.number != 0 ? theme.floorAlt : theme.floor;
}

void drawHole(QPainter &painter, const Theme &theme, const Prop &prop)
{
    fillDisc(painter, gold.darker(170), {}, 0.42);
    fillDisc(painter, gold, {}, 0.39);
    fillDisc(painter, floorUnder(theme, prop), {}, 0.31);
}

void drawVeil(QPainter &painter, const Theme &theme, const Prop &prop)
{
    painter.fillRect(QRectF(-0.5, -0.5, 1, 1), withAlpha(floorUnder(theme, prop), 0.68));
}

void drawOverpass(QPainter &painter, const Theme &, const Prop &)
{
    for (const double x : {-0.42, 0.42}) {
        strokeLine(painter, night, 0.13, {{x, -0.46}, {x, 0.46}});
        strokeLine(painter, gold, 0.05, {{x, -0.46}, {x, 0.46}});
    }
}

void drawThorns(QPainter &painter, const Theme &theme, const Prop &)
{
    fillRounded(painter, withAlpha(danger, 0.16), {-0.46, -0.46, 0.92, 0.92}, 0.15);
    painter.setPen(QPen(theme.ink, 0.035, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(danger);
    for (const double x : {-0.22, 0.22})
        painter.drawPolygon(QPolygonF({{x - 0.15, -0.57}, {x, 0.12}, {x + 0.15, -0.57}}));
}

void drawWarning(QPainter &painter, const Theme &theme, const Prop &)
{
    fillRounded(painter, withAlpha(danger, 0.35), {-0.47, -0.47, 0.94, 0.94}, 0.15);
    strokeLine(painter, theme.ink, 0.1, {{0, -0.22}, {0, 0.05}});
    fillDisc(painter, theme.ink, {0, 0.22}, 0.06);
}

void drawMagnet(QPainter &painter, const Theme &, const Prop &)
{
    const QList<QPointF> shoe{{-0.22, -0.3}, {-0.22, 0.1}, {-0.12, 0.26},
                              {0.12, 0.26},  {0.22, 0.1},  {0.22, -0.3}};
    strokeLine(painter, night, 0.32, shoe);
    strokeLine(painter, danger, 0.2, shoe);
    for (const double x : {-0.22, 0.22})
        strokeLine(painter, Qt::white, 0.2, {{x, -0.3}, {x, -0.22}});
}

void drawDie(QPainter &painter, const Theme &, const Prop &prop)
{
    fillRounded(painter, night, {-0.5, -0.5, 1, 1}, 0.22);
    fillRounded(painter, Qt::white, {-0.43, -0.43, 0.86, 0.86}, 0.16);
    if (prop.number % 2 != 0)
        fillDisc(painter, night, {}, 0.11);
    constexpr std::array<QPointF, 3> pairs{{{0.22, -0.24}, {0.22, 0.24}, {0.22, 0}}};
    for (const QPointF pip : std::span(pairs).first(prop.number / 2)) {
        fillDisc(painter, night, pip, 0.1);
        fillDisc(painter, night, -pip, 0.1);
    }
}

void drawHeart(QPainter &painter, const Theme &, const Prop &)
{
    painter.strokePath(heartShape(0.42), QPen(night, 0.12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(heartShape(0.42), QColor(0xff, 0x8f, 0xb8));
}

} // namespace

std::span<const ObjectFigure> twistFigures()
{
    static constexpr std::array<ObjectFigure, 8> table{{{"hole", drawHole},
                                                        {"veil", drawVeil},
                                                        {"overpass", drawOverpass},
                                                        {"thorns", drawThorns},
                                                        {"warning", drawWarning},
                                                        {"magnet", drawMagnet, nullptr, 0.6},
                                                        {"die", drawDie, nullptr, 0.55},
                                                        {"heart", drawHeart, nullptr, 0.75}}};
    return table;
}
