#pragma once

#include "view/board/BoardLayout.h"
#include "view/board/Figures.h"

#include <QCache>
#include <QImage>

/// The figures of one theme at one cell size: each is drawn once, and copied from then on.
class Sprites
{
public:
    Sprites(Theme theme, const BoardLayout &layout);

    const Theme &theme() const { return m_theme; }
    const BoardLayout &layout() const { return m_layout; }

    /// Moves the board, and keeps the cached sprites.
    void setOrigin(QPoint origin) { m_layout.origin = origin; }

    QRect headArea(QPointF centre, Face face) const;
    QRect areaOf(const Prop &prop) const;

    void paintHead(QPainter &painter, QPointF centre, const Skin &skin, Face face);
    void paintProp(QPainter &painter, const Prop &prop);
    void paintWall(QPainter &painter, Cell cell, Sides joined, Sides corners);
    void paintGroundMark(QPainter &painter, Cell cell, int variant, Growth growth);
    /// `side` is in pixels.
    void paintBorderFigure(QPainter &painter, QPointF centre, int side, int variant, Growth growth);
    QRect areaOf(const Caption &caption);
    void paintCaption(QPainter &painter, const Caption &caption);
    /// In pixels.
    int wallShadowDrop() const;
    /// The square that a head with the radius `sight` can see into.
    QRect sightArea(QPointF centre, int sight) const;
    /// Opaque where a head sees all, and fading to nothing.
    void paintSight(QPainter &painter, QPointF centre, int sight);
    void paintMark(QPainter &painter, QPointF centre, int diameter, const Skin &skin);
    /// `diameter` is in pixels.
    void paintDisc(QPainter &painter, QPointF centre, int diameter, const QColor &colour);
    void paintHalo(QPainter &painter, QPointF centre, int diameter, const QColor &colour);
    /// Paints what lies in `part` of a straight tail, which widens from `tip` in the direction of `way`.
    void paintTaper(QPainter &painter, const QRect &part, QPointF tip, Direction way, int width,
                    const QColor &colour);

private:
    enum class Family : std::uint8_t {
        Head,
        Prop,
        Wall,
        Disc,
        Halo,
        Taper,
        Mark,
        Sight,
        GroundMark,
        BorderFigure,
        Caption
    };

    /// What tells apart the sprites of one family.
    using Traits = std::array<quintptr, 6>;
    struct Key {
        Family family;
        Traits traits;

        bool operator==(const Key &) const = default;
        friend size_t qHash(const Key &key, size_t seed)
        {
            return qHashRange(key.traits.begin(), key.traits.end(), seed);
        }
    };

    QImage getCaptionImage(const Caption &caption);
    bool hasHalo(const Prop &prop) const { return m_theme.glows && prop.kind == Prop::Kind::Food; }
    /// `draw` is called only if the sprite is not known. It draws around the middle, in cells.
    template <typename Draw>
    QImage sprite(QSize size, const Key &key, Draw draw);
    template <typename Draw>
    void paint(QPainter &painter, const QRect &area, Family family, Traits traits, Draw draw);

    Theme m_theme;
    BoardLayout m_layout;
    QCache<Key, QImage> m_images;
};
