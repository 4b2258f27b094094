#include "view/board/BoardPainter.h"

#include "view/board/Scenery.h"
#include "view/board/SnakePainter.h"
#include "view/board/WallPainter.h"

#include <QPainter>

namespace {

QBrush floorBrush(const Theme &theme, int cell)
{
    constexpr int smallestPatternedCell = 4;
    if (theme.floorStyle == FloorStyle::Plain || cell < smallestPatternedCell)
        return theme.floor;
    // A wide tile is copied in fewer, longer runs.
    const QSize cells(2 * (64 / cell + 1), 2);
    QImage tile(cells * cell, QImage::Format_RGB32);
    tile.fill(theme.floorAlt);
    QPainter painter(&tile);
    const int line = theme.floorStyle == FloorStyle::Grid ? std::max(1, cell / 32) : 0;
    forEachCell({{}, cells}, [&](Cell at) {
        if (line > 0 || (at.x() + at.y()) % 2 == 0)
            painter.fillRect(QRect(at * cell, QSize(cell - line, cell - line)), theme.floor);
    });
    painter.end();
    return tile;
}

/// At least as round as a wall in the corner, and never so round that a cell is lost.
int cornerRadius(const BoardLayout &layout)
{
    const QSize board = layout.bounds().size();
    return std::clamp(std::min(board.width(), board.height()) / 40, layout.cell * 3 / 10 + 1,
                      layout.cell * 3 / 2);
}

/// A square of frame with a round hole: each quarter of it rounds one corner of the board.
QImage cornerMask(const Theme &theme, int radius)
{
    QImage mask(2 * radius, 2 * radius, QImage::Format_ARGB32_Premultiplied);
    mask.fill(theme.frame);
    QPainter painter(&mask);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawEllipse(QRectF(mask.rect()));
    return mask;
}

} // namespace

BoardPainter::BoardPainter(const Theme &theme, const BoardLayout &layout)
    : m_sprites(theme, layout), m_floor(floorBrush(theme, layout.cell))
{
}

void BoardPainter::setCanvas(const QRect &canvas)
{
    m_canvas = theme().landscape == Landscape::None ? QRect() : canvas;
}

void BoardPainter::paint(QPainter &painter, const Scene &scene, const QRect &area)
{
    const auto paintProps = [&](Prop::Layer layer) {
        for (const Prop &prop : scene.props) {
            if (prop.layer() == layer && m_sprites.areaOf(prop).intersects(area))
                m_sprites.paintProp(painter, prop);
        }
    };
    const bool wrap = scene.world->rules.wrap;
    const QRect inside = area & layout().bounds();

    painter.setRenderHint(QPainter::Antialiasing);
    if (inside != area) {
        painter.setClipRect(area);
        paintFrame(painter, scene, area);
    }
    if (!inside.isEmpty()) {
        painter.setClipRect(inside);
        paintFloor(painter, inside);
        paintGroundMarks(painter, m_sprites, inside, scene.growth);
        paintWalls(painter, m_sprites, inside, [&](Cell cell) { return scene.world->board.isWall(cell); });
        if (!wrap && m_canvas.isNull())
            roundCorners(painter, inside);
    }
    // A leaf or a head may lean over the edge, unless it goes on at the other side or the fog must hide it.
    if (const QRect reach = wrap || scene.isSightLimited() ? inside : area; !reach.isEmpty()) {
        if (reach != inside)
            painter.setClipRect(reach);
        paintProps(Prop::Layer::Floor);
        if (!scene.isSightLimited())
            paintProps(Prop::Layer::Lit);
        for (const Pose &pose : scene.poses)
            SnakePainter(m_sprites, pose).paint(painter, reach);
        paintProps(Prop::Layer::Cover);
        if (scene.isSightLimited()) {
            paintFog(painter, scene, inside);
            paintProps(Prop::Layer::Lit);
        }
    }
    if (inside != area)
        painter.setClipRect(area);
    paintProps(Prop::Layer::Air);
    for (const Caption &caption : scene.captions)
        m_sprites.paintCaption(painter, caption);
}

void BoardPainter::paintFloor(QPainter &painter, const QRect &area) const
{
    painter.setBrushOrigin(layout().origin);
    // Qt shares a taller fill among its threads, and waking them costs more than they save.
    constexpr int band = 64;
    for (int top = area.top(); top <= area.bottom(); top += band)
        painter.fillRect(QRect(area.left(), top, area.width(), band) & area, m_floor);
}

void BoardPainter::paintFog(QPainter &painter, const Scene &scene, const QRect &area)
{
    QImage fog(area.size(), QImage::Format_ARGB32_Premultiplied);
    fog.fill(mixed(theme().frame, theme().frame.lightness() < 40 ? Qt::gray : Qt::black, 0.3));
    {
        QPainter clearing(&fog);
        clearing.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        clearing.translate(-area.topLeft());
        for (const QPointF lamp : lampsOf(scene, layout()))
            m_sprites.paintSight(clearing, lamp, *scene.world->sightRadius);
    }
    painter.drawImage(area.topLeft(), fog);
}

void BoardPainter::paintFrame(QPainter &painter, const Scene &scene, const QRect &area)
{
    const QRect board = layout().bounds();
    for (const QRect &part : QRegion(area) - (board | m_canvas))
        painter.fillRect(part, theme().frame);
    if (!m_canvas.isNull()) {
        paintVerge(painter, m_sprites, m_canvas, area, scene.growth);
        roundCorners(painter, area);
    }
    if (scene.world->rules.wrap) {
        paintOpenEdges(painter);
    } else if (!m_canvas.isNull()) {
        for (const QRect &part : QRegion(grown(board, std::max(2, board.width() / 130))) - board)
            painter.fillRect(part,
                             theme().floor.lightness() < 100 ? theme().wall : theme().verge.darker(165));
    }
}

void BoardPainter::paintOpenEdges(QPainter &painter) const
{
    // The floor runs on into the frame in every lane, like the gaps in a fence.
    const QRect board = layout().bounds();
    const int cell = layout().cell;
    const int lane = cell * (1 + 11 / cell);
    const int depth = std::max(2, std::min(lane / 4, std::min(board.left(), board.top())));
    const int post = lane / 5;
    const QColor colour =
        !m_canvas.isNull() && theme().floor.lightness() >= 100
            ? theme().floor
            : mixed(theme().frame, theme().floor.lightness() < 64 ? theme().ink : theme().floor, 0.5);
    for (int x = board.left() + post; x + lane - 2 * post <= board.right() + 1; x += lane) {
        for (const int y : {board.top() - depth, board.bottom() + 1})
            painter.fillRect(QRect(x, y, lane - 2 * post, depth), colour);
    }
    for (int y = board.top() + post; y + lane - 2 * post <= board.bottom() + 1; y += lane) {
        for (const int x : {board.left() - depth, board.right() + 1})
            painter.fillRect(QRect(x, y, depth, lane - 2 * post), colour);
    }
}

void BoardPainter::roundCorners(QPainter &painter, const QRect &area)
{
    if (m_corners.isNull())
        m_corners = cornerMask(theme(), cornerRadius(layout()));
    const QSize quarter = m_corners.size() / 2;
    const QRect outline = m_canvas.isNull() ? layout().bounds() : m_canvas;
    const QSize span = outline.size() - quarter;
    forEachCell({0, 0, 2, 2}, [&](QPoint corner) {
        const QRect target(outline.topLeft() + QPoint(corner.x() * span.width(), corner.y() * span.height()),
                           quarter);
        if (target.intersects(area))
            painter.drawImage(target.topLeft(), m_corners, QRect(corner * quarter.width(), quarter));
    });
}
