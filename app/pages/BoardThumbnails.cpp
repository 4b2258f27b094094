#include "app/pages/BoardThumbnails.h"

#include "app/platform/Background.h"
#include "app/platform/Futures.h"
#include "model/formats/CategoryFormat.h"
#include "view/board/Thumbnail.h"

#include <QPainter>

void BoardThumbnails::setTheme(const Theme &theme)
{
    m_theme = theme;
    ++m_generation;
    m_images.clear();
    emit ready();
}

Picture BoardThumbnails::pictureOf(const QString &key, const Source &source, const QString &look)
{
    return {key, [this, key, source, look](QPainter &painter, const QRect &area) {
                paint(painter, area, key, source, look);
            }};
}

Picture BoardThumbnails::pictureOf(const Category &category, const QString &look)
{
    const Category shown{
        category.level,
        {.wrap = category.rules.wrap,
         .length = category.rules.length,
         .objectiveId = category.rules.objective().placesFood ? ObjectiveId::Score : ObjectiveId::Collect},
        category.snakes,
        {},
        {},
        {},
        {},
        category.starts};
    return pictureOf(
        keyOf(shown) + look,
        [shown] { return inBackground([shown] { return std::optional(initialState({shown}).world); }); },
        look);
}

void BoardThumbnails::paint(QPainter &painter, const QRect &area, const QString &key, const Source &source,
                            const QString &look)
{
    // A card's picture reaches its edges, which a board with square corners should not.
    const QRect room = area.width() > area.height() + 2
                           ? area.marginsRemoved(QMargins(1, 1, 1, 0) * (area.height() / 14))
                           : area;
    const QSize pixels = room.size() * painter.device()->devicePixelRatio();
    const QString name =
        QStringLiteral("%1 %2 %3 %4").arg(key).arg(pixels.width()).arg(pixels.height()).arg(m_generation);
    if (const QImage *image = m_images.object(name))
        return painter.drawImage(room, *image);
    m_images.insert(name, new QImage);
    const auto draw = [theme = look.isEmpty() ? m_theme : Theme::load(look),
                       pixels](const std::optional<WorldState> &world) {
        return world && !pixels.isEmpty() ? ::pictureOf(*world, theme, pixels) : QImage();
    };
    whenDone(source().then(backgroundPool(), draw), this, [this, name](const QImage &image) {
        m_images.insert(name, new QImage(image));
        emit ready();
    });
}
