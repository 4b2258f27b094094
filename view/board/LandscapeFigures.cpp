#include "view/board/LandscapeFigures.h"

#include "view/board/Figures.h"
#include "view/style/Shapes.h"

namespace {

constexpr QColor barkColour(0x7a, 0x52, 0x30);
constexpr QColor blossomColour(0xff, 0xb3, 0xd1);

/// The colours of one border figure.
struct Tint {
    QColor body;
    /// Of flowers, crystals and lamps.
    QColor accent;
};

void drawFlower(QPainter &painter, const QColor &petal, QPointF centre, double radius)
{
    for (int index = 0; index < 5; ++index)
        fillDisc(painter, petal, centre + polar(index / 5.0, radius * 0.6), radius * 0.45);
    fillDisc(painter, withAlpha(gold, petal.alphaF()), centre, radius * 0.35);
}

void drawCanopy(QPainter &painter, const QColor &colour, QPointF centre, double radius)
{
    for (const QPointF lobe : {QPointF(-0.45, 0.15), QPointF(0.45, 0.15), QPointF(0, -0.15)})
        fillDisc(painter, colour.darker(120), centre + lobe * radius, radius * 0.62);
    fillDisc(painter, colour, centre + QPointF(-0.08, -0.2) * radius, radius * 0.62);
    fillDisc(painter, mixed(colour.lighter(125), Qt::white, 0.08), centre + QPointF(-0.25, -0.4) * radius,
             radius * 0.26);
}

void drawBoulder(QPainter &painter, const QColor &colour)
{
    fillPolygon(painter, colour.darker(122),
                {{-0.36, 0.34}, {-0.3, 0.04}, {-0.04, -0.1}, {0.26, 0}, {0.37, 0.34}});
    fillPolygon(painter, colour, {{-0.3, 0.04}, {-0.04, -0.1}, {0.26, 0}, {0.06, 0.16}, {-0.22, 0.18}});
}

void drawGardenFigure(QPainter &painter, const Tint &tint, bool isTall)
{
    if (!isTall)
        return drawCanopy(painter, tint.body, {0, 0.12}, 0.34);
    fillRounded(painter, barkColour, {-0.06, 0.05, 0.12, 0.35}, 0.03);
    drawCanopy(painter, tint.body, {0, -0.08}, 0.44);
}

void drawDunesFigure(QPainter &painter, const Theme &theme, const Tint &tint, bool isTall)
{
    if (!isTall)
        return drawBoulder(painter, theme.wall);
    strokeLine(painter, tint.body.darker(115), 0.13, {{-0.24, -0.16}, {-0.24, 0.06}, {0, 0.08}});
    strokeLine(painter, tint.body.darker(115), 0.13, {{0.24, -0.24}, {0.24, -0.04}, {0, -0.02}});
    strokeLine(painter, tint.body, 0.21, {{0, -0.32}, {0, 0.28}});
    strokeLine(painter, tint.body.lighter(125), 0.03, {{-0.03, -0.3}, {-0.03, 0.26}});
}

void drawFrostFigure(QPainter &painter, const Tint &tint, bool isTall)
{
    if (!isTall)
        return drawCanopy(painter, QColor(0xf2, 0xf9, 0xff), {0, 0.18}, 0.3);
    fillRounded(painter, barkColour, {-0.05, 0.2, 0.1, 0.2}, 0.02);
    for (const auto &[top, width] : {std::pair(-0.14, 0.36), {-0.31, 0.28}, {-0.47, 0.2}}) {
        const double bottom = top + width * 1.2;
        fillPolygon(painter, tint.body, {{0, top}, {width, bottom}, {-width, bottom}});
        fillPolygon(painter, Qt::white,
                    {{0, top},
                     {width * 0.5, top + width * 0.6},
                     {0, top + width * 0.45},
                     {-width * 0.5, top + width * 0.6}});
    }
}

void drawWorkshopFigure(QPainter &painter, const Theme &theme, const Tint &tint, bool isTall)
{
    if (isTall) {
        fillRounded(painter, tint.body, {-0.24, -0.32, 0.48, 0.7}, 0.15);
        fillOval(painter, tint.body.lighter(125), {0, -0.24}, 0.2, 0.07);
        for (const double y : {-0.06, 0.2})
            strokeLine(painter, theme.wall.darker(150), 0.05, {{-0.22, y}, {0.22, y}});
        return;
    }
    const QPointF axle(0, 0.08);
    for (int tooth = 0; tooth < 4; ++tooth)
        strokeLine(painter, theme.wall.darker(115), 0.12,
                   {axle + polar(tooth / 8.0, 0.26), axle - polar(tooth / 8.0, 0.26)});
    fillDisc(painter, theme.wall.darker(115), axle, 0.23);
    fillDisc(painter, theme.verge, axle, 0.09);
}

void drawCavesFigure(QPainter &painter, const Tint &tint, bool isTall)
{
    if (!isTall)
        return drawBoulder(painter, tint.body);
    drawHalo(painter, tint.accent, 0.46);
    for (const auto &[x, top] : {std::pair(-0.19, -0.08), {0.2, -0.16}, {0.0, -0.42}}) {
        fillPolygon(painter, tint.accent.darker(135),
                    {{x * 1.4, top},
                     {x + 0.12, top + 0.16},
                     {x + 0.07, 0.36},
                     {x - 0.08, 0.36},
                     {x - 0.12, top + 0.16}});
        fillPolygon(painter, tint.accent,
                    {{x * 1.4, top}, {x, 0.36}, {x - 0.08, 0.36}, {x - 0.12, top + 0.16}});
    }
}

void drawLantern(QPainter &painter)
{
    strokeLine(painter, barkColour.darker(140), 0.06, {{0, 0.38}, {0, -0.05}});
    painter.translate(0, -0.12);
    drawHalo(painter, gold, 0.38);
    fillRounded(painter, barkColour.darker(140), {-0.13, -0.17, 0.26, 0.32}, 0.06);
    fillRounded(painter, gold.lighter(130), {-0.085, -0.11, 0.17, 0.21}, 0.04);
}

Tint getTint(const Theme &theme, int variant, Growth growth)
{
    constexpr std::array accents{blossomColour, QColor(0x9d, 0xd8, 0xff), QColor(0xd9, 0xb8, 0xff)};
    const QColor accent = growth >= Growth::Gold ? gold : accents.at(variant % accents.size());
    const QColor changed = growth >= Growth::Gold     ? gold.darker(115)
                           : growth >= Growth::Autumn ? QColor(0xe0, 0x7b, 0x2e)
                                                      : blossomColour.darker(108);
    const bool hasChanged = growth >= Growth::Autumn || (growth >= Growth::Blossom && variant % 2 == 0);
    return {
        (hasChanged ? mixed(theme.foliage, changed, 0.85) : theme.foliage).lighter(94 + 5 * (variant % 3)),
        accent};
}

} // namespace

void drawGroundMark(QPainter &painter, const Theme &theme, int variant, Growth growth)
{
    const bool isDark = theme.floor.lightness() < 100;
    const QColor faint = isDark ? theme.floor.lighter(128) : theme.floorAlt.darker(110);
    painter.translate(polar(variant * 0.31, 0.13));
    if (variant == 0 && growth >= Growth::Flowers) {
        drawFlower(painter, withAlpha(growth >= Growth::Gold ? gold : QColor(Qt::white), isDark ? 0.25 : 0.7),
                   {}, 0.13);
    } else if (variant == 1 || theme.landscape == Landscape::Caves) {
        for (const QPointF grain : {QPointF(-0.12, 0.04), QPointF(0.04, -0.08), QPointF(0.13, 0.1)})
            fillOval(painter, faint, grain, 0.055, 0.04);
    } else if (theme.landscape == Landscape::Garden) {
        for (const double blade : {-1.0, 0.0, 1.0})
            strokeLine(painter, faint, 0.045,
                       {{blade * 0.07, 0.1}, {blade * 0.14, -0.1 + std::abs(blade) * 0.05}});
    } else if (theme.landscape == Landscape::Workshop) {
        for (const double shift : {-0.08, 0.08})
            strokeLine(painter, faint, 0.04, {{shift - 0.08, 0.08}, {shift + 0.08, -0.08}});
    } else {
        for (const double y : {-0.06, 0.08})
            strokeLine(painter, faint, 0.035,
                       {{y - 0.2, y}, {y - 0.07, y - 0.04}, {y + 0.06, y}, {y + 0.19, y - 0.04}});
    }
}

void drawBorderFigure(QPainter &painter, const Theme &theme, int variant, Growth growth)
{
    fillOval(painter, shadowColour, {0, 0.36}, 0.36, 0.09);
    if (growth >= Growth::Lanterns && variant == borderFigureCount - 1)
        return drawLantern(painter);
    const Tint tint = getTint(theme, variant, growth);
    const bool isTall = variant < (growth >= Growth::Trees ? 5 : 2);
    switch (theme.landscape) {
    case Landscape::Garden:
        drawGardenFigure(painter, tint, isTall);
        break;
    case Landscape::Dunes:
        drawDunesFigure(painter, theme, tint, isTall);
        break;
    case Landscape::Frost:
        drawFrostFigure(painter, tint, isTall);
        break;
    case Landscape::Workshop:
        drawWorkshopFigure(painter, theme, tint, isTall);
        break;
    case Landscape::Caves:
        drawCavesFigure(painter, tint, isTall);
        break;
    case Landscape::None:
        break;
    }
    for (int index = 0; growth >= Growth::Flowers && index < 3; ++index)
        drawFlower(painter, index == 1 ? QColor(Qt::white) : tint.accent,
                   {(index - 1) * 0.25, 0.3 - 0.1 * ((index + variant) % 3)}, 0.085);
}
