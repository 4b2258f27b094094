#include "view/board/CloseUp.h"

#include "view/board/SnakePainter.h"
#include "view/board/WallPainter.h"
#include "view/style/Shapes.h"

namespace {

constexpr QSize closeUpSize(11, 7);
constexpr Cell closeUpCentre(5, 3);

BoardLayout layoutFor(QSize pixels)
{
    constexpr double fewestCells = 3.4;
    const int cell =
        std::max({1, qRound(std::min(pixels.width(), pixels.height()) / fewestCells), pixels.width() / 9});
    const QSize spare = pixels - closeUpSize * cell;
    return {closeUpSize, cell, {spare.width() / 2, spare.height() / 2}};
}

Snake snakeAlong(Cell head, std::string_view trail)
{
    Cell cell = head;
    for (const char step : trail)
        cell += offset(directionOfLetter(step));
    Snake snake;
    snake.body.pushHead(cell, opposite(directionOfLetter(trail.back())));
    for (; !trail.empty(); trail.remove_suffix(1)) {
        snake.heading = opposite(directionOfLetter(trail.back()));
        snake.body.pushHead(cell += offset(snake.heading), snake.heading);
    }
    return snake;
}

} // namespace

CloseUp::CloseUp(QPainter &target, const QRect &rect, const Theme &theme)
    : m_target(target), m_area(target.deviceTransform().mapRect(rect)),
      m_board(theme, layoutFor(m_area.size())),
      m_picture(m_area.size().expandedTo({1, 1}), QImage::Format_RGB32), m_painter(&m_picture)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_board.paintFloor(m_painter, m_picture.rect());
}

void CloseUp::addWalls(const std::vector<QRect> &blocks)
{
    paintWalls(m_painter, m_board.sprites(), m_picture.rect(), [&](Cell cell) {
        return std::ranges::any_of(blocks,
                                   [&](const QRect &block) { return block.contains(cell - closeUpCentre); });
    });
}

void CloseUp::addSnake(Cell head, std::string_view trail, const Skin &skin)
{
    static const Level level = Level::open(closeUpSize);
    const WorldState world{
        {}, Board(level, level.starts(), false), {snakeAlong(closeUpCentre + head, trail)}};
    // It draws back, and then snaps forward.
    const double lag = m_time < 0.35 ? m_time / 0.35 : std::max(0.0, 1 - (m_time - 0.35) / 0.2);
    const Pose pose{
        .world = &world,
        .face = {.angle = Face::angleOf(world.snakes[0].heading),
                 .mouth = m_time > 0.2 && m_time < 0.75 ? Face::Mouth::Open : Face::Mouth::Tongue},
        .headLag = 0.7 * lag};
    SnakePainter(m_board.sprites(), pose, skin).paint(m_painter, m_board.layout().bounds());
}

void CloseUp::addProp(Prop prop)
{
    prop.at += closeUpCentre - QPointF(0, getHopHeight());
    if (m_board.sprites().areaOf(prop).intersects(m_picture.rect()))
        m_board.sprites().paintProp(m_painter, prop);
}

void CloseUp::addFigure(QPointF at, void (*draw)(QPainter &))
{
    m_painter.save();
    m_painter.translate(m_board.layout().centreOf(closeUpCentre + at - QPointF(0, getHopHeight())));
    m_painter.scale(m_board.layout().cell, m_board.layout().cell);
    draw(m_painter);
    m_painter.restore();
}

double CloseUp::getHopHeight() const
{
    return 0.6 * (1 - m_time) * std::abs(polar(m_time, 1).x());
}

void CloseUp::show(double radius)
{
    m_painter.end();
    const QTransform device = m_target.deviceTransform();
    m_target.save();
    m_target.setWorldTransform(QTransform::fromTranslate(m_area.left(), m_area.top()) * device.inverted(),
                               true);
    m_target.setRenderHint(QPainter::Antialiasing);
    m_target.setBrushOrigin(0, 0);
    fillRounded(m_target, m_picture, m_picture.rect(), radius * device.m11());
    m_target.restore();
}
