// The trails, warnings and marks of creatures, coils and perks.
#include "model/expedition/Perk.h"
#include "view/board/ObjectFigures.h"
#include "view/style/Picture.h"
#include "view/style/Shapes.h"

namespace {

constexpr QRectF wholeCell(-0.5, -0.5, 1, 1);

void drawSlime(QPainter &painter, const Theme &, const Prop &)
{
    const QColor slime(0x6c, 0xd6, 0xe0);
    fillRounded(painter, slime.darker(210), {-0.46, -0.4, 0.92, 0.8}, 0.34);
    fillRounded(painter, slime, {-0.41, -0.35, 0.82, 0.7}, 0.3);
    strokeLine(painter, withAlpha(Qt::white, 0.8), 0.06, {{-0.22, -0.12}, {-0.04, -0.2}});
    fillDisc(painter, withAlpha(Qt::white, 0.7), {0.17, 0.13}, 0.05);
}

void drawWeb(QPainter &painter, const Theme &theme, const Prop &)
{
    const QColor thread = theme.ink;
    for (int spoke = 0; spoke < 8; ++spoke) {
        strokeLine(painter, thread, 0.025, {{}, polar(spoke / 8.0, 0.52)});
        for (const double radius : {0.2, 0.4})
            strokeLine(painter, thread, 0.025,
                       {polar(spoke / 8.0, radius), polar((spoke + 1) / 8.0, radius)});
    }
}

void drawScrap(QPainter &painter, const Theme &theme, const Prop &prop)
{
    fillDisc(painter, theme.snake.shade, {}, 0.29 - 0.05 * prop.phase);
    fillDisc(painter, theme.snake.body.lighter(115), {}, 0.24 - 0.05 * prop.phase);
}

/// From 0 to 2 as the item's lifetime runs out.
int getFadingPhase(const Item &item, int)
{
    return item.lifetime > 0 ? 2 - 3 * (item.ticksLeft - 1) / item.lifetime : 0;
}

void drawSand(QPainter &painter, const Theme &theme, const Prop &prop)
{
    const QColor sand(0xc9, 0x96, 0x4a);
    painter.fillRect(wholeCell, withAlpha(sand, 0.75 - 0.18 * prop.phase));
    painter.setPen(QPen(withAlpha(theme.ink, 0.8), 0.05));
    painter.setBrush(Qt::NoBrush);
    for (const double radius : {0.14, 0.3})
        painter.drawArc(QRectF(-radius, -radius, 2 * radius, 2 * radius), qRound(radius * 9000), 250 * 16);
}

void drawSkin(QPainter &painter, const Theme &theme, const Prop &prop)
{
    fillRounded(painter, withAlpha(theme.snake.body, 0.4 - 0.09 * prop.phase), {-0.42, -0.42, 0.84, 0.84},
                0.25);
    strokeCross(painter, theme.snake.body, 0.08, {}, 0.2);
}

/// The prop's phase rises to 3 as the strike nears, and its number is 1 if the strike has a direction.
void drawThreat(QPainter &painter, const Theme &, const Prop &prop)
{
    painter.fillRect(wholeCell, withAlpha(danger, 0.2 + 0.09 * prop.phase));
    for (const auto &[colour, width] :
         {std::pair(withAlpha(Qt::white, 0.55), 0.17), {danger.darker(115), 0.1}}) {
        if (prop.number == 1)
            strokeLine(painter, colour, width, {{-0.26, 0.14}, {0, -0.14}, {0.26, 0.14}});
        else
            strokeCross(painter, colour, width, {}, 0.17);
    }
}

void drawLandingMark(QPainter &painter, const Theme &, const Prop &)
{
    QPen dashes(danger, 0.08, Qt::CustomDashLine, Qt::FlatCap);
    dashes.setDashPattern({2.2, 1.5});
    painter.setPen(dashes);
    painter.setBrush(withAlpha(night, 0.2));
    painter.drawEllipse(QPointF(), 0.4, 0.4);
}

void drawMolehill(QPainter &painter, const Theme &theme, const Prop &prop)
{
    drawLandingMark(painter, theme, prop);
    fillPolygon(painter, QColor(0xa8, 0x74, 0x42), {{-0.3, 0.2}, {-0.1, -0.12}, {0.1, -0.14}, {0.3, 0.2}});
}

void drawNextStep(QPainter &painter, const Theme &theme, const Prop &)
{
    strokeLine(painter, withAlpha(theme.ink, 0.55), 0.09, {{-0.17, 0.22}, {0, 0.04}, {0.17, 0.22}});
}

void drawGuide(QPainter &painter, const Theme &, const Prop &)
{
    for (const auto &[colour, width] : {std::pair(withAlpha(night, 0.45), 0.2), {QColor(Qt::white), 0.12}})
        strokeLine(painter, colour, width, {{-0.2, 0.12}, {0, -0.1}, {0.2, 0.12}});
}

void drawDizzyStars(QPainter &painter, const Theme &, const Prop &prop)
{
    for (int index = 0; index < 3; ++index) {
        const QPointF orbit = polar((index + prop.phase / 4.0) / 3, 0.36);
        const QPointF centre(orbit.x(), orbit.y() * 0.3);
        fillPolygon(painter, gold.darker(190), starShape(5, 0.17, 0.08).translated(centre));
        fillPolygon(painter, gold, starShape(5, 0.13, 0.055).translated(centre));
    }
}

void drawAlert(QPainter &painter, const Theme &, const Prop &)
{
    for (const auto &[colour, width] : {std::pair(night, 0.28), {gold, 0.17}}) {
        strokeLine(painter, colour, width, {{0, -0.36}, {0, 0.04}});
        fillDisc(painter, colour, {0, 0.33}, width / 2);
    }
}

void drawBubble(QPainter &painter, const Theme &, const Prop &)
{
    painter.setPen(QPen(QColor(0x7f, 0xd8, 0xff), 0.035));
    painter.setBrush(QColor(0x7f, 0xd8, 0xff, 60));
    painter.drawEllipse(QPointF(), 0.55, 0.55);
}

/// The prop's number is 1 for a strike, and otherwise it is a coil.
void drawFlash(QPainter &painter, const Theme &, const Prop &prop)
{
    painter.fillRect(wholeCell, prop.number == 1 ? QColor(0xff, 0x7a, 0x3d) : QColor(0xff, 0xf3, 0x9a));
}

/// The prop's number has a bit for each Direction in which the outlined area ends.
void drawOutline(QPainter &painter, const Theme &theme, const Prop &prop)
{
    for (const Direction side : allDirections) {
        if ((prop.number >> indexOf(side) & 1) != 0)
            strokeLine(painter, theme.ink, 0.09, {{-0.25, -0.36}, {0.25, -0.36}});
        painter.rotate(90);
    }
}

/// The prop's number is a PerkId.
void drawPerkBadge(QPainter &painter, const Theme &, const Prop &prop)
{
    fillDisc(painter, Qt::white, {}, 0.55);
    fillDisc(painter, night, {}, 0.5);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const int side = std::max(1, qRound(0.8 * painter.deviceTransform().map(QLineF(0, 0, 1, 0)).length()));
    painter.drawImage(QRectF(-0.4, -0.4, 0.8, 0.8),
                      loadIconImage(QStringLiteral("perk-") + getPerk(static_cast<PerkId>(prop.number)).key)
                          .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

/// The prop's number is 1 for a heart that is lost.
void drawLife(QPainter &painter, const Theme &, const Prop &prop)
{
    painter.strokePath(heartShape(0.48), QPen(Qt::white, 0.12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(heartShape(0.48), prop.number == 1 ? night : QColor(0xff, 0x4d, 0x62));
    if (prop.number == 1)
        strokeLine(painter, Qt::white, 0.06, {{0, -0.2}, {-0.08, -0.04}, {0.07, 0.1}, {0, 0.4}});
}

} // namespace

std::span<const ObjectFigure> runFigures()
{
    static constexpr auto table = std::to_array<ObjectFigure>({{"slime", drawSlime},
                                                               {"web", drawWeb},
                                                               {"scrap", drawScrap, getFadingPhase},
                                                               {"sand", drawSand, getFadingPhase},
                                                               {"skin", drawSkin, getFadingPhase},
                                                               {"threat", drawThreat},
                                                               {"landing", drawLandingMark},
                                                               {"molehill", drawMolehill},
                                                               {"next-step", drawNextStep},
                                                               {"guide", drawGuide},
                                                               {"dizzy", drawDizzyStars},
                                                               {"alert", drawAlert},
                                                               {"bubble", drawBubble},
                                                               {"flash", drawFlash},
                                                               {"outline", drawOutline},
                                                               {"perk", drawPerkBadge},
                                                               {"life", drawLife}});
    return table;
}
