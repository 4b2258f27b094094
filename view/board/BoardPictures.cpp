#include "view/board/BoardPictures.h"

#include "model/base/Tr.h"

#include <QPainter>

namespace {

double radiusFor(const QRect &area)
{
    return std::min(area.width(), area.height()) * (area.width() > area.height() ? 0.11 : 0.15);
}

} // namespace

Picture pictureOf(TileArt art)
{
    const auto getFrame = [art](double time) {
        return Picture{"art " + QString::number(static_cast<int>(art)),
                       [art, time](QPainter &painter, const QRect &area) {
                           paintTileArt(painter, area, art, radiusFor(area), time);
                       }};
    };
    Picture picture = getFrame(1);
    picture.getFrame = getFrame;
    return picture;
}

Picture sampleOf(const Theme &theme, const QString &key)
{
    return {"sample " + key, [theme](QPainter &painter, const QRect &area) {
                paintLookSample(painter, area, theme, radiusFor(area));
            }};
}

Picture iconOf(const Twist &twist)
{
    return icon(QStringLiteral("twist-") + twist.key);
}

std::vector<TileContent> twistTiles(const Rules &rules)
{
    std::vector<TileContent> tiles;
    for (const Twist *twist : twistsOf(rules))
        tiles.push_back({.text = Tr::tr(twist->description), .picture = iconOf(*twist)});
    return tiles;
}
