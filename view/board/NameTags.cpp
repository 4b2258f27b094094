#include "view/board/NameTags.h"

#include "model/replay/Game.h"
#include "view/style/Shapes.h"
#include "view/style/Typeface.h"

namespace {

QFont tagFont(const QFont &font)
{
    return scaled(font, 1, QFont::Bold);
}

} // namespace

void NameTag::paint(QPainter &painter, const QFont &font) const
{
    const QColor ink = contrastOf(Qt::white, colour) >= 3.5 ? Qt::white : Qt::black;
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, ink, area, area.height() / 2.0);
    fillRounded(painter, colour, area.adjusted(1, 1, -1, -1), area.height() / 2.0 - 1);
    drawLine(painter, area.adjusted(area.height() / 4, 0, -area.height() / 4, 0), name, tagFont(font), ink,
             Qt::AlignHCenter);
}

std::vector<NameTag> nameTagsOf(const Game &game, const Theme &theme, const QFont &font, const QRect &board)
{
    const WorldState &world = game.world();
    std::vector<NameTag> tags;
    for (int number = 0; const QString &name : game.setup().names) {
        const Snake &snake = world.snakes[number++];
        if (world.ticks > 0 && (snake.restTicks == 0 || world.outcome != Outcome::Playing))
            continue;
        const int em = emOf(font);
        const double cell = 1.0 * board.width() / world.board.size().width();
        QRect area(0, 0, std::min(QFontMetrics(tagFont(font)).horizontalAdvance(name) + em * 3 / 2, 9 * em),
                   em * 17 / 10);
        // Clear of the face: ahead of a snake that runs up or down, and else above it if there is room.
        const QPointF head = board.topLeft() + (QPointF(snake.body.head()) + QPointF(0.5, 0.5)) * cell;
        const double distance = cell * 0.9 + area.height() / 2.0;
        const bool isBelow =
            head.y() - distance - area.height() / 2.0 < board.top()
            || (snake.heading == Direction::Down && head.y() + distance + area.height() < board.bottom());
        area.moveCenter((head + QPointF(0, isBelow ? distance : -distance)).toPoint());
        area.moveLeft(std::max(board.left(), std::min(area.left(), board.right() - area.width())));
        tags.push_back({name, theme.skin(number - 1).body, area});
    }
    return tags;
}
