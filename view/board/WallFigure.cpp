#include "view/board/Figures.h"
#include "view/style/Shapes.h"

namespace {

constexpr double slabRadius = 0.3;
/// Of the side that faces the player.
constexpr double height = 0.14;

/// The cell less an inset. A joined side runs far out of it, and takes its rounded corners with it.
QRectF slabOf(Sides joined, double inset)
{
    const auto edge = [&](Direction side) { return joined[indexOf(side)] ? 1.2 : 0.5 - inset; };
    return {QPointF(-edge(Direction::Left), -edge(Direction::Up)),
            QPointF(edge(Direction::Right), edge(Direction::Down))};
}

/// A band along the middle of the wall, which spreads where the wall is thick.
QPainterPath ridgeOf(Sides joined, Sides corners, double inset)
{
    QPainterPath ridge;
    ridge.setFillRule(Qt::WindingFill);
    const double radius = 0.5 - inset;
    const auto add = [&](Sides arms) { ridge.addRoundedRect(slabOf(arms, inset), radius, radius); };
    // Where two parts share an edge it is drawn bolder, so there are as few as can be.
    const auto [up, right, down, left] = joined;
    if (up || down)
        add({up, false, down, false});
    if (left || right || !(up || down))
        add({false, right, false, left});
    for (int side = 0; side < 4; ++side) {
        Sides arms{};
        arms[side] = arms[(side + 1) % 4] = true;
        if (corners[side])
            add(arms);
    }
    return ridge;
}

void drawBlock(QPainter &painter, const Theme &theme, Sides joined)
{
    const QRectF slab = slabOf(joined, 0);
    fillRounded(painter, shadowColour, slab.adjusted(0, height, 0, wallShadow), slabRadius);
    fillRounded(painter, theme.wall.darker(135), slab.adjusted(0, height, 0, 0), slabRadius);
    fillRounded(painter, theme.wall, slab.adjusted(0, 0, 0, -height), slabRadius);
}

void drawSlab(QPainter &painter, const Theme &theme, Sides joined, Sides corners)
{
    drawBlock(painter, theme, joined);
    painter.fillPath(ridgeOf(joined, corners, 0.29).translated(0, -height / 2),
                     mixed(theme.wall.lighter(118), Qt::white, 0.1));
}

void drawHedge(QPainter &painter, const Theme &theme, Sides joined)
{
    drawBlock(painter, theme, joined);
    const auto drawLeaves = [&](QPointF centre, double radius) {
        fillDisc(painter, theme.wall.darker(122), centre + QPointF(0, 0.05), radius);
        fillDisc(painter, theme.wall.lighter(112), centre, radius);
        fillDisc(painter, theme.wall.lighter(130), centre - QPointF(radius, radius) * 0.3, radius * 0.4);
    };
    // A clump on a joined edge is drawn by both cells, half each.
    for (const Direction side : allDirections) {
        if (joined[indexOf(side)])
            drawLeaves(QPointF(offset(side)) * 0.5 + QPointF(0.04, -0.08), 0.17);
    }
    for (const QPointF centre : {QPointF(0.17, -0.26), QPointF(-0.19, -0.17), QPointF(0.08, 0.08)})
        drawLeaves(centre, 0.19);
}

void drawRock(QPainter &painter, const Theme &theme, Sides joined)
{
    drawBlock(painter, theme, joined);
    fillPolygon(painter, theme.wall.lighter(116),
                {{-0.36, -0.24}, {-0.1, -0.4}, {0.2, -0.33}, {0.1, -0.08}, {-0.26, 0}});
    fillPolygon(painter, theme.wall.darker(113), {{0.18, -0.02}, {0.38, -0.12}, {0.36, 0.2}, {0.02, 0.24}});
    strokeLine(painter, theme.wall.darker(140), 0.035,
               {{-0.3, 0.12}, {-0.06, 0.05}, {0.14, -0.05}, {0.28, -0.28}});
}

void drawIce(QPainter &painter, const Theme &theme, Sides joined, Sides corners)
{
    drawBlock(painter, theme, joined);
    painter.fillPath(ridgeOf(joined, corners, 0.16).translated(0, -height / 2),
                     mixed(theme.wall, Qt::white, 0.28));
    strokeLine(painter, withAlpha(Qt::white, 0.85), 0.06, {{-0.22, 0}, {0.02, -0.26}});
    strokeLine(painter, withAlpha(Qt::white, 0.6), 0.04, {{-0.02, 0.06}, {0.16, -0.13}});
}

void drawSteel(QPainter &painter, const Theme &theme, Sides joined, Sides corners)
{
    drawSlab(painter, theme, joined, corners);
    for (const int corner : {0, 1, 2, 3})
        fillDisc(painter, theme.wall.darker(150), polar((corner + 0.5) / 4, 0.41) - QPointF(0, height / 2),
                 0.045);
}

void drawTube(QPainter &painter, const Theme &theme, Sides joined, Sides corners)
{
    fillRounded(painter, mixed(theme.floor, theme.wall, 0.2), slabOf(joined, 0), slabRadius);
    for (const auto &[inset, share] : {std::pair(0.12, 0.33), {0.22, 0.55}, {0.31, 1.0}})
        painter.fillPath(ridgeOf(joined, corners, inset), mixed(theme.floor, theme.wall, share));
    painter.fillPath(ridgeOf(joined, corners, 0.44), mixed(theme.wall, Qt::white, 0.5));
}

void drawBricks(QPainter &painter, const Theme &theme)
{
    for (const QRectF brick :
         {QRectF(-0.5, -0.46, 0.46, 0.41), QRectF(0.05, -0.46, 0.45, 0.41), QRectF(-0.45, 0.04, 0.9, 0.41)}) {
        fillRounded(painter, theme.wall.darker(140), brick, 0.06);
        fillRounded(painter, theme.wall, brick.adjusted(0, 0, 0, -height / 2), 0.06);
    }
}

} // namespace

void drawWall(QPainter &painter, const Theme &theme, Sides joined, Sides corners)
{
    switch (theme.wallStyle) {
    case WallStyle::Slab:
        return drawSlab(painter, theme, joined, corners);
    case WallStyle::Hedge:
        return drawHedge(painter, theme, joined);
    case WallStyle::Rock:
        return drawRock(painter, theme, joined);
    case WallStyle::Ice:
        return drawIce(painter, theme, joined, corners);
    case WallStyle::Steel:
        return drawSteel(painter, theme, joined, corners);
    case WallStyle::Tube:
        return drawTube(painter, theme, joined, corners);
    case WallStyle::Brick:
        return drawBricks(painter, theme);
    }
}
