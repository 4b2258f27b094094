#include "view/board/Thumbnail.h"

#include "view/board/Animator.h"
#include "view/board/BoardPainter.h"
#include "view/style/Shapes.h"

namespace {

/// As large as fits into `pixels`, with `margin` times its longer side of frame around it.
QImage paintedToFit(const WorldState &world, const Theme &theme, QSize pixels, double margin)
{
    Animator animator;
    animator.setMotion(Animator::Motion::Reduced);
    animator.setShowsGrowth(theme.landscape != Landscape::None);
    animator.reset(world);
    const Scene scene = animator.sceneAt({}, Scene::Visibility::Full);

    // Whole-pixel cells would leave much of a small picture empty, so it is drawn larger and shrunk.
    constexpr int detailedCell = 12;
    const QSize cells = world.board.size();
    const int fitting = BoardLayout::fitted(cells, {{}, pixels}).cell;
    const int cell = std::min(2 * fitting, std::max(fitting + 1, detailedCell));
    const int frame = qRound(std::max(cells.width(), cells.height()) * cell * margin);
    const BoardLayout layout{cells, cell, {frame, frame}};
    QImage picture(grown(layout.bounds(), frame).size(), QImage::Format_RGB32);
    {
        QPainter painter(&picture);
        BoardPainter(theme, layout).paint(painter, scene, picture.rect());
    }
    return picture.scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QPoint originOf(const QImage &centred, QSize space)
{
    return {(space.width() - centred.width()) / 2, (space.height() - centred.height()) / 2};
}

} // namespace

QImage pictureOf(const WorldState &world, const Theme &theme, QSize pixels)
{
    if (pixels.isEmpty())
        return {};
    const QImage board = paintedToFit(world, theme, pixels, 0);
    QImage picture(pixels, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(originOf(board, pixels));
    // Rounder than any board's own corners, so that none of the frame is left in them, yet a head there
    // shows.
    const double cell = static_cast<double>(board.width()) / world.board.size().width();
    fillRounded(painter, board, board.rect(),
                std::min(std::min(board.width(), board.height()) * 0.085, std::max(cell * 0.7, 12.0)));
    painter.end();
    return picture;
}
