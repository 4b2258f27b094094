#include "view/board/RunPictures.h"

#include "model/expedition/Edition.h"
#include "model/expedition/RunTick.h"
#include "view/board/Animator.h"
#include "view/board/CloseUp.h"
#include "view/board/ObjectProps.h"
#include "view/style/Shapes.h"

namespace {

constexpr Milliseconds demoTick = 150ms;
constexpr Milliseconds demoEnding = 900ms;

/// Paints frames of one demo. It keeps its sprites from one to the next.
class DemoPainter
{
public:
    DemoPainter(PerkId id, Theme theme) : m_id(id), m_theme(std::move(theme))
    {
        m_theme.landscape = Landscape::None;
    }

    /// Without `time`, it shows the moment just after the perk has first acted.
    void paint(QPainter &target, const QRect &area, std::optional<Clock::duration> time)
    {
        const Instant start(1h);
        GameState state = createPerkDemo(m_id);
        Animator animator;
        animator.reset(state.world);
        Clock::duration tickTime{};
        for (const char letter : std::string_view(getPerk(m_id).demo.moves)) {
            if (time && tickTime > *time)
                break;
            const GameEvents events = advanceTick(state, {directionOfLetter(letter)});
            animator.noteMove(events, start + tickTime, demoTick);
            // A perk that acts at the door is shown once the snake is in.
            if (!time && containsEvent<PerkTriggered>(events))
                time = std::max<Clock::duration>(tickTime, 3 * demoTick) + demoTick + 60ms;
            tickTime += demoTick;
        }
        Scene scene = animator.sceneAt(start + time.value_or(tickTime));
        scene.captions.clear();

        const QSize pixels = area.size() * target.device()->devicePixelRatio();
        const BoardLayout layout = BoardLayout::fitted(state.world.board.size(), {{}, pixels});
        if (!m_painter || m_painter->layout() != layout)
            m_painter.emplace(m_theme, layout);
        QImage image(pixels.expandedTo({1, 1}), QImage::Format_RGB32);
        {
            QPainter painter(&image);
            m_painter->paintFloor(painter, image.rect());
            // With wrap, the board has neither a frame nor round corners.
            state.world.rules.wrap = true;
            m_painter->paint(painter, scene, layout.bounds());
        }
        target.drawImage(area, image);
    }

private:
    PerkId m_id;
    Theme m_theme;
    std::optional<BoardPainter> m_painter;
};

} // namespace

Picture getPerkIcon(PerkId id)
{
    return icon(QStringLiteral("perk-") + getPerk(id).key);
}

Milliseconds getPerkDemoDuration(PerkId id)
{
    return static_cast<int>(std::string_view(getPerk(id).demo.moves).size()) * demoTick + demoEnding;
}

Picture makePerkDemoPicture(PerkId id, const Theme &theme)
{
    const auto painter = std::make_shared<DemoPainter>(id, theme);
    const QString key = QStringLiteral("demo %1 %2").arg(getPerk(id).key, theme.key);
    return {key, [painter](QPainter &target, const QRect &area) { painter->paint(target, area, {}); },
            [painter, key, id](double time) {
                return Picture{key, [=](QPainter &target, const QRect &area) {
                                   painter->paint(target, area,
                                                  std::chrono::duration_cast<Clock::duration>(
                                                      getPerkDemoDuration(id) * time));
                               }};
            }};
}

Picture makeCreaturePicture(ItemType type)
{
    return {objectOf(type).key, [type](QPainter &painter, const QRect &area) {
                const double side = std::min(area.width(), area.height()) / propExtent;
                painter.save();
                painter.setRenderHint(QPainter::Antialiasing);
                painter.translate(QRectF(area).center());
                painter.scale(side, side);
                // A pale plate, because many creatures are as dark as the panel.
                fillRounded(painter, QColor(0xf3, 0xec, 0xd2),
                            {QPointF(-1, -1) * propExtent / 2, QSizeF(1, 1) * propExtent}, 0.3);
                drawProp(painter, {}, figureProp(Prop::Kind::Object, objectOf(type).sprite, {}));
                painter.restore();
            }};
}

Picture makeDoorPicture(const Theme &theme, const Picture &emblem, const Picture &curse)
{
    return {"door " + theme.key + emblem.key + curse.key, [=](QPainter &painter, const QRect &area) {
                CloseUp wall(painter, area, theme);
                wall.addWalls({{-5, -3, 11, 4}});
                wall.show(0);
                const double height = area.height();
                const QRectF door(area.center().x() - height * 0.3, area.top() + height * 0.1, height * 0.6,
                                  height * 0.72);
                painter.save();
                painter.setRenderHint(QPainter::Antialiasing);
                painter.setClipRect(door.adjusted(-height, -height, height, 0), Qt::IntersectClip);
                for (const auto &[colour, margin] :
                     {std::pair(curse ? danger : gold, 0.035 * height), {night, 0.0}})
                    fillRounded(painter, colour, door.adjusted(-margin, -margin, margin, height),
                                door.width() / 2 + margin);
                painter.restore();
                emblem.paint(
                    painter,
                    door.adjusted(height * 0.07, height * 0.17, -height * 0.07, -height * 0.07).toRect());
                if (curse)
                    curse.paint(painter,
                                QRectF(std::min(door.right() + height * 0.02, area.right() - height * 0.36),
                                       door.bottom() - height * 0.2, height * 0.34, height * 0.34)
                                    .toRect());
            }};
}

Picture makeStarterPicture(int starter)
{
    return {"starter " + QString::number(starter), [starter](QPainter &painter, const QRect &area) {
                constexpr std::array trails{"LLDDLL", "LLDDRRRRDLLLLLLUUUU", "LLD", "LDDLULL"};
                const Theme theme = Theme::load(getRunWorlds()[starter].key);
                CloseUp picture(painter, area, theme);
                picture.addSnake({1, -1}, trails.at(starter), theme.snake);
                for (QPointF position(1.1, 0.1); const PerkId id : getStarters()[starter].perks) {
                    picture.addProp(figureProp(Prop::Kind::Object, "perk", position, std::to_underlying(id)));
                    position.ry() += 1.1;
                }
                picture.show(area.height() * 0.11);
            }};
}

Picture makeBossPicture(const RunWorld &world)
{
    return {QStringLiteral("boss ") + world.key, [&world](QPainter &painter, const QRect &area) {
                CloseUp(painter, area, Theme::load(world.key)).show(area.height() * 0.11);
                const double side = area.height() * 0.72;
                painter.save();
                painter.setRenderHint(QPainter::Antialiasing);
                painter.translate(QRectF(area).center());
                painter.scale(side, side);
                drawProp(painter, {}, figureProp(Prop::Kind::Object, objectOf(world.boss).sprite, {}));
                painter.restore();
            }};
}
