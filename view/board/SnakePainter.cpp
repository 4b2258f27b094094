#include "view/board/SnakePainter.h"

#include <QPainter>

namespace {

/// Below this cell size in pixels, details would only blur the snake.
constexpr int smallestDetailedCell = 8;

template <typename Paint>
void paintAt(QPainter &painter, const Spine::Places &places, Paint paint)
{
    for (const Spine::Place &place : places) {
        if (place.clip.isNull()) {
            paint(place.centre);
            continue;
        }
        painter.save();
        painter.setClipRect(place.clip, Qt::IntersectClip);
        paint(place.centre);
        painter.restore();
    }
}

Skin skinOf(const Theme &theme, const Pose &pose)
{
    Skin skin = theme.skin(pose.skin);
    if (pose.face.growth >= Growth::Trees)
        skin.marks = pose.face.growth >= Growth::Gold ? QColor(Qt::white) : gold;
    constexpr QColor silver(0x8a, 0x93, 0xa6);
    return pose.isReflection ? Skin::of(mixed(skin.body, silver, 0.6), skin.pattern) : skin;
}

} // namespace

SnakePainter::SnakePainter(Sprites &sprites, const Pose &pose)
    : SnakePainter(sprites, pose, skinOf(sprites.theme(), pose))
{
}

SnakePainter::SnakePainter(Sprites &sprites, const Pose &pose, const Skin &skin)
    : m_sprites(sprites), m_layout(sprites.layout()), m_pose(pose), m_spine(pose, m_layout), m_skin(skin),
      m_shadowDrop(sprites.theme().hasDepth() && m_layout.cell >= smallestDetailedCell
                       ? qRound(m_layout.cell * 0.14)
                       : 0),
      m_glowReach(sprites.theme().glows && !pose.isPhantom
                      ? static_cast<int>(m_layout.cell * (haloExtent - 1) / 2)
                      : 0)
{
}

void SnakePainter::paint(QPainter &painter, const QRect &shown)
{
    const QRect area = m_pose.isReflection ? m_layout.reflected(shown) : shown;
    const std::vector<int> joints =
        m_spine.jointsIn(m_layout.cellsIn(grown(area, m_glowReach).adjusted(0, -m_shadowDrop, 0, 0)));
    if (!m_pose.isPhantom)
        return paintSolid(painter, area, joints);

    // Its parts overlap, so it is painted solid on a layer, and the layer is made translucent.
    std::vector<QRect> parts;
    addGlidingAreas(parts);
    std::ranges::transform(joints, std::back_inserter(parts), [this](int joint) { return areaOf(joint); });
    QRect used;
    for (const QRect &part : parts)
        used |= part & area;
    if (used.isEmpty())
        return;
    QImage layer(used.size(), QImage::Format_ARGB32_Premultiplied);
    layer.fill(Qt::transparent);
    {
        QPainter solid(&layer);
        solid.setRenderHint(QPainter::Antialiasing);
        solid.translate(-used.topLeft());
        paintSolid(solid, used, joints);
        solid.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        solid.fillRect(used, withAlpha(Qt::black, m_pose.phantomOpacity));
    }
    if (m_pose.isReflection)
        painter.drawImage(m_layout.reflected(used).topLeft(), layer.transformed(QTransform().rotate(180)));
    else
        painter.drawImage(used.topLeft(), layer);
}

void SnakePainter::paintSolid(QPainter &painter, const QRect &area, const std::vector<int> &joints)
{
    if (m_glowReach > 0)
        paintGlow(painter, joints);
    if (m_pose.snake().body.length() > 1) {
        if (m_sprites.theme().bodyShape == BodyShape::Round)
            paintRound(painter, joints);
        else
            paintSquares(painter, joints);
    }
    paintAt(painter, m_spine.headPlaces(), [&](QPointF centre) {
        if (m_sprites.headArea(centre, m_pose.face).intersects(area))
            m_sprites.paintHead(painter, centre, m_skin, m_pose.face);
    });
}

void SnakePainter::addGlidingAreas(std::vector<QRect> &areas) const
{
    for (const Spine::Place &place : m_spine.headPlaces())
        areas.push_back(m_sprites.headArea(place.centre, m_pose.face)
                        | grown(m_layout.squareAround(place.centre, 1), m_glowReach));
    for (int joint = std::max(0, m_pose.snake().body.length() - 1 - Spine::taper);
         joint <= m_spine.lastJoint(); ++joint)
        areas.push_back(areaOf(joint));
}

void SnakePainter::addMealAreas(std::vector<QRect> &areas) const
{
    for (const Body::Serial meal : m_pose.meals) {
        if (const int joint = m_pose.snake().body.indexOf(meal); joint <= m_spine.lastJoint())
            areas.push_back(areaOf(joint));
    }
}

void SnakePainter::paintRound(QPainter &painter, const std::vector<int> &joints)
{
    const int width = snapped(m_layout.cell * 0.74);
    if (m_shadowDrop > 0) {
        // The shadow is opaque, because a translucent one would darken where its parts overlap.
        const Theme &theme = m_sprites.theme();
        const QColor shadow =
            mixed(mixed(theme.floor, theme.floorAlt, 0.5), Qt::black, shadowColour.alphaF());
        if (!m_pose.isPhantom)
            paintCoat(painter, joints, {shadow, width, m_shadowDrop});
        paintCoat(painter, joints, {m_skin.shade, width, m_shadowDrop / 2});
    }
    paintCoat(painter, joints, {m_skin.body, width});
    const Growth growth = m_pose.face.growth;
    const QColor stripe = growth >= Growth::Gold     ? gold.darker(108)
                          : growth >= Growth::Autumn ? m_skin.shade.darker(130)
                                                     : mixed(m_skin.body, Qt::white, 0.22);
    if (growth >= Growth::Flowers && m_layout.cell >= smallestDetailedCell)
        paintCoat(painter, joints, {stripe, snapped(width * 0.55)});
    paintMarks(painter, joints, width * (growth >= Growth::Lanterns ? 0.8 : 0.55));
}

void SnakePainter::paintSquares(QPainter &painter, const std::vector<int> &joints)
{
    // Paler links join each square to the next alone, so the floor shows only between the snake's turns.
    const Theme &theme = m_sprites.theme();
    const double width = std::min(m_layout.cell * (1 - theme.gap), m_layout.cell - 1.1);
    const auto paintSquare = [&](QPointF centre, double along, double swelling) {
        const int inset = (m_layout.cell - snapped(width * narrowingAt(along) * swelling)) / 2;
        painter.fillRect(grown(m_layout.squareAround(centre, 1), -inset), m_skin.body);
    };
    paintCoat(painter, joints, {mixed(m_skin.body, theme.floor, 0.3), snapped(width)});
    paintAt(painter, m_spine.tailPlaces(), [&](QPointF centre) { paintSquare(centre, m_spine.tail(), 1); });
    for (const int joint : joints) {
        if (joint > 0 && joint <= m_spine.tail())
            paintSquare(m_spine.pointNear(joint, joint), joint, swellingAt(joint));
    }
    if (theme.glows && m_skin.pattern == Pattern::Plain && m_layout.cell >= smallestDetailedCell)
        paintCoat(painter, joints, {m_skin.marks, snapped(m_layout.cell * 0.13)});
    paintMarks(painter, joints, width * 0.65);
}

void SnakePainter::paintGlow(QPainter &painter, const std::vector<int> &joints)
{
    const auto paintHalo = [&](QPointF centre, double share) {
        m_sprites.paintHalo(painter, centre, m_layout.cell + 2 * qRound(m_glowReach * share), m_skin.body);
    };
    for (const int joint : joints) {
        if (joint > 0 && joint <= m_spine.tail())
            paintHalo(m_spine.pointNear(joint, joint),
                      std::min(1.0, (m_spine.tail() - joint) / Spine::taper));
    }
    paintAt(painter, m_spine.headPlaces(), [&](QPointF centre) { paintHalo(centre, 1); });
}

void SnakePainter::paintMarks(QPainter &painter, const std::vector<int> &joints, double width)
{
    if (m_layout.cell < smallestDetailedCell || m_skin.pattern == Pattern::Plain)
        return;
    for (const int joint : joints) {
        if (joint > 0 && joint <= m_spine.tail())
            m_sprites.paintMark(painter, m_spine.pointNear(joint, joint),
                                snapped(width * narrowingAt(joint) * swellingAt(joint)), m_skin);
    }
}

void SnakePainter::paintCoat(QPainter &painter, const std::vector<int> &joints, const Coat &coat)
{
    for (const int joint : joints)
        paintJoint(painter, joint, coat);
    paintAt(painter, m_spine.tailPlaces(), [&](QPointF centre) {
        m_sprites.paintDisc(painter, centre + QPointF(0, coat.drop), snapped(coat.width * Spine::tipWidth),
                            coat.colour);
    });
    if (coat.drop > 0) {
        paintAt(painter, m_spine.headPlaces(), [&](QPointF centre) {
            m_sprites.paintDisc(painter, centre + QPointF(0, coat.drop), snapped(m_layout.cell * 0.9),
                                coat.colour);
        });
    }
}

void SnakePainter::paintJoint(QPainter &painter, int joint, const Coat &coat)
{
    const double from = std::max(joint - 0.5, m_spine.head());
    const double to = std::min(joint + 0.5, m_spine.tail());
    const bool isReached = from <= joint && joint <= to;
    const bool bends = isReached && m_spine.bendsAt(joint);
    paintStretch(painter, joint, from, bends ? joint : to, coat);
    if (bends)
        paintStretch(painter, joint, joint, to, coat);
    if (const double swelling = swellingAt(joint); bends || (isReached && (swelling > 1 || joint == 0)))
        m_sprites.paintDisc(painter, m_spine.pointNear(joint, joint) + QPointF(0, coat.drop),
                            snapped(coat.width * narrowingAt(joint) * swelling), coat.colour);
}

void SnakePainter::paintStretch(QPainter &painter, int joint, double from, double to, const Coat &coat)
{
    if (from >= to)
        return;
    const Direction way = m_spine.travelNear(joint, (from + to) / 2);
    const QPointF front = m_spine.pointNear(joint, from) + QPointF(0, coat.drop);
    const QPointF back = m_spine.pointNear(joint, to) + QPointF(0, coat.drop);
    const QPointF side = QPointF(offset(turned(way, 1))) * coat.width / 2;
    const QRect stretch = QRectF((front - side).toPoint(), (back + side).toPoint()).normalized().toRect();
    if (stretch.isEmpty())
        return;
    if (narrowingAt(to) == 1)
        return painter.fillRect(stretch, coat.colour);
    const QPointF tip = back - QPointF(offset(way)) * (m_spine.tail() - to) * m_layout.cell;
    m_sprites.paintTaper(painter, stretch, tip, way, coat.width, coat.colour);
}

double SnakePainter::narrowingAt(double along) const
{
    return std::min(1.0, std::lerp(Spine::tipWidth, 1.0, (m_spine.tail() - along) / Spine::taper));
}

double SnakePainter::swellingAt(int joint) const
{
    const bool isMeal = std::ranges::count(m_pose.meals, m_pose.snake().body.headSerial() - joint) > 0;
    return isMeal ? std::lerp(1.36, 1.0, std::min(1.0, static_cast<double>(joint) / digestion)) : 1;
}

int SnakePainter::snapped(double width) const
{
    return m_layout.cell - 2 * std::clamp(qRound((m_layout.cell - width) / 2), 0, (m_layout.cell - 1) / 2);
}

QRect SnakePainter::areaOf(int joint) const
{
    return grown(m_layout.rectOf(m_spine.cellOf(joint)), 1 + m_glowReach).adjusted(0, 0, 0, m_shadowDrop);
}
