#include "view/board/Sprites.h"

#include "view/board/CaptionFigure.h"
#include "view/board/LandscapeFigures.h"
#include "view/board/Spine.h"
#include "view/style/Shapes.h"

#include <numeric>

namespace {

constexpr int cachedHeads = 200;
constexpr qsizetype maxCachedPixels = 16'000'000;

QRect pixelsAround(QPointF centre, int side)
{
    return {(centre - QPointF(side, side) / 2).toPoint(), QSize(side, side)};
}

uint bitsOf(Sides sides)
{
    return std::accumulate(sides.begin(), sides.end(), 0U,
                           [](uint bits, bool side) { return 2 * bits + side; });
}

} // namespace

Sprites::Sprites(Theme theme, const BoardLayout &layout) : m_theme(std::move(theme)), m_layout(layout)
{
    const qsizetype side = m_layout.squareAround({}, headExtent).width();
    const QSize board = m_layout.bounds().size();
    m_images.setMaxCost(std::min(
        std::max(side * side * cachedHeads, qsizetype{2} * board.width() * board.height()), maxCachedPixels));
}

template <typename Draw>
QImage Sprites::sprite(QSize size, const Key &key, Draw draw)
{
    if (const QImage *image = m_images.object(key))
        return *image;
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter figure(&image);
        figure.setRenderHint(QPainter::Antialiasing);
        figure.translate(QRectF(image.rect()).center());
        figure.scale(m_layout.cell, m_layout.cell);
        draw(figure);
    }
    m_images.insert(key, new QImage(image), qsizetype{size.width()} * size.height());
    return image;
}

template <typename Draw>
void Sprites::paint(QPainter &painter, const QRect &area, Family family, Traits traits, Draw draw)
{
    painter.drawImage(area.topLeft(), sprite(area.size(), {family, traits}, draw));
}

QRect Sprites::headArea(QPointF centre, Face face) const
{
    return m_layout.squareAround(centre,
                                 face.mouth == Face::Mouth::Tongue ? headExtent : headExtentWithoutTongue);
}

QRect Sprites::areaOf(const Prop &prop) const
{
    const double extent = hasHalo(prop) ? haloExtent : propExtent;
    return grown(m_layout.squareAround(m_layout.centreOf(prop.at), extent * prop.size / Prop::fullSize), 1);
}

void Sprites::paintHead(QPainter &painter, QPointF centre, const Skin &skin, Face face)
{
    paint(painter, headArea(centre, face), Family::Head,
          {skin.head.rgba(), face.angle, static_cast<uint>(face.gaze), static_cast<uint>(face.mouth),
           face.squash, static_cast<uint>(face.growth)},
          [&](QPainter &figure) { drawHead(figure, m_theme, skin, face); });
}

void Sprites::paintProp(QPainter &painter, const Prop &prop)
{
    painter.setOpacity(1.0 * prop.opacity / Prop::fullSize);
    paint(painter, areaOf(prop), Family::Prop,
          {static_cast<uint>(prop.kind), static_cast<uint>(prop.size), static_cast<uint>(prop.facing),
           static_cast<uint>(prop.number), static_cast<uint>(prop.phase),
           reinterpret_cast<quintptr>(prop.figure)},
          [&](QPainter &figure) {
              if (hasHalo(prop))
                  drawHalo(figure, m_theme.food, haloExtent / 2 * prop.size / Prop::fullSize);
              drawProp(figure, m_theme, prop);
          });
    painter.setOpacity(1);
}

void Sprites::paintGroundMark(QPainter &painter, Cell cell, int variant, Growth growth)
{
    paint(painter, m_layout.rectOf(cell), Family::GroundMark,
          {static_cast<uint>(variant), static_cast<uint>(growth)},
          [&](QPainter &figure) { drawGroundMark(figure, m_theme, variant, growth); });
}

void Sprites::paintBorderFigure(QPainter &painter, QPointF centre, int side, int variant, Growth growth)
{
    paint(painter, pixelsAround(centre, side), Family::BorderFigure,
          {static_cast<uint>(variant), static_cast<uint>(growth), static_cast<uint>(side)},
          [&](QPainter &figure) {
              figure.scale(1.0 * side / m_layout.cell, 1.0 * side / m_layout.cell);
              drawBorderFigure(figure, m_theme, variant, growth);
          });
}

QImage Sprites::getCaptionImage(const Caption &caption)
{
    const Key key{Family::Caption, {qHash(caption.text), static_cast<uint>(caption.style)}};
    if (const QImage *image = m_images.object(key))
        return *image;
    const QImage image = drawCaption(caption, m_layout.bounds().size());
    m_images.insert(key, new QImage(image), qsizetype{image.width()} * image.height());
    return image;
}

QRect Sprites::areaOf(const Caption &caption)
{
    QRect area = getCaptionImage(caption).rect();
    area.moveCenter(m_layout.centreOf(caption.at).toPoint());
    const QRect board = m_layout.bounds();
    if (caption.style != Caption::Style::Ribbon)
        area.moveLeft(std::max(board.left(), std::min(area.left(), board.right() - area.width())));
    area.moveTop(std::max(0, area.top()));
    return area;
}

void Sprites::paintCaption(QPainter &painter, const Caption &caption)
{
    painter.setOpacity(1.0 * caption.opacity / Prop::fullSize);
    painter.drawImage(areaOf(caption).topLeft(), getCaptionImage(caption));
    painter.setOpacity(1);
}

int Sprites::wallShadowDrop() const
{
    return static_cast<int>(std::ceil(wallShadow * m_layout.cell));
}

void Sprites::paintWall(QPainter &painter, Cell cell, Sides joined, Sides corners)
{
    const int drop = joined[indexOf(Direction::Down)] ? 0 : wallShadowDrop();
    paint(painter, m_layout.rectOf(cell).adjusted(0, 0, 0, drop), Family::Wall,
          {bitsOf(joined), bitsOf(corners)}, [&](QPainter &figure) {
              figure.translate(0, -0.5 * drop / m_layout.cell);
              drawWall(figure, m_theme, joined, corners);
          });
}

void Sprites::paintHalo(QPainter &painter, QPointF centre, int diameter, const QColor &colour)
{
    paint(painter, pixelsAround(centre, diameter), Family::Halo, {colour.rgba(), static_cast<uint>(diameter)},
          [&](QPainter &figure) { drawHalo(figure, colour, diameter / (2.0 * m_layout.cell)); });
}

void Sprites::paintTaper(QPainter &painter, const QRect &part, QPointF tip, Direction way, int width,
                         const QColor &colour)
{
    // A part may begin in the last of the narrowing and end a cell further on.
    constexpr int length = Spine::taper + 2;
    const QSize upright(m_layout.cell, length * m_layout.cell);
    const QSize size = offset(way).x() == 0 ? upright : upright.transposed();
    const QImage image =
        sprite(size, {Family::Taper, {colour.rgba(), static_cast<uint>(width), static_cast<uint>(way)}},
               [&](QPainter &figure) {
                   const double side = width / (2.0 * m_layout.cell);
                   const double end = length / 2.0;
                   const double tipSide = side * Spine::tipWidth;
                   figure.rotate(90 * indexOf(way));
                   fillPolygon(figure, colour,
                               {{-tipSide, end},
                                {-side, end - Spine::taper},
                                {-side, -end},
                                {side, -end},
                                {side, end - Spine::taper},
                                {tipSide, end}});
               });
    const QPointF middle = tip + QPointF(offset(way)) * upright.height() / 2;
    const QPoint corner = (middle - QPointF(size.width(), size.height()) / 2).toPoint();
    painter.drawImage(part.topLeft(), image, part.translated(-corner));
}

void Sprites::paintDisc(QPainter &painter, QPointF centre, int diameter, const QColor &colour)
{
    if (diameter < 1)
        return;
    paint(painter, pixelsAround(centre, diameter), Family::Disc, {colour.rgba(), static_cast<uint>(diameter)},
          [&](QPainter &figure) { fillDisc(figure, colour, {}, diameter / (2.0 * m_layout.cell)); });
}

void Sprites::paintMark(QPainter &painter, QPointF centre, int diameter, const Skin &skin)
{
    paint(painter, pixelsAround(centre, diameter), Family::Mark,
          {skin.marks.rgba(), static_cast<uint>(diameter), static_cast<uint>(skin.pattern)},
          [&](QPainter &figure) {
              const double scale = static_cast<double>(diameter) / m_layout.cell;
              figure.scale(scale, scale);
              drawMark(figure, skin);
          });
}

QRect Sprites::sightArea(QPointF centre, int sight) const
{
    return m_layout.squareAround(centre, 2 * sight + 1);
}

void Sprites::paintSight(QPainter &painter, QPointF centre, int sight)
{
    paint(painter, sightArea(centre, sight), Family::Sight, {static_cast<uint>(sight)},
          [&](QPainter &figure) {
              const double reach = sight + 0.5;
              QRadialGradient light({}, reach);
              light.setColorAt(0.65, Qt::black);
              light.setColorAt(1, Qt::transparent);
              figure.fillRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), light);
          });
}
