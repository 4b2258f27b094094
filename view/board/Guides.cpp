#include "view/board/Guides.h"

void addWaysToStart(Scene &scene)
{
    const WorldState &world = *scene.world;
    const Snake &snake = world.snakes[0];
    for (const Direction way : allDirections) {
        if (!world.allows(0, way) || !world.board.isFloor(world.board.ahead(snake.body.head(), way)))
            continue;
        // The one ahead leaves room for the tongue.
        const double distance = 0.5 + scene.emphasis() * (way == snake.heading ? 1.4 : 1);
        const QPointF at = snake.body.head() + QPointF(offset(way)) * distance;
        const QRect bounds = world.board.bounds();
        scene.props.push_back({Prop::Kind::Chevron,
                               {std::clamp(at.x(), -0.7, bounds.right() + 0.7),
                                std::clamp(at.y(), -0.7, bounds.bottom() + 0.7)},
                               Prop::stepsOf(scene.emphasis()),
                               way});
    }
}

void addPlan(Scene &scene, std::span<const Cell> path)
{
    constexpr std::size_t maxWaypoints = 150;
    for (const Cell cell : path.first(std::min(path.size(), maxWaypoints))) {
        if (!scene.world->board[cell].food)
            scene.props.push_back({Prop::Kind::Waypoint, cell, Prop::fullSize / 4});
    }
}

void addWayOut(Scene &scene, std::span<const Cell> cells)
{
    constexpr std::size_t mostDots = 40;
    for (std::size_t index = 0; index < std::min(cells.size(), mostDots); ++index)
        scene.props.push_back({Prop::Kind::WayOut, cells[index],
                               index == 0 ? Prop::stepsOf(scene.emphasis()) : Prop::fullSize * 3 / 8});
}

void addBestToBeat(Scene &scene, int best)
{
    const WorldState &world = *scene.world;
    if (best <= 0 || world.score() > best || world.outcome != Outcome::Playing)
        return;
    const double width = world.board.size().width();
    const double scale = std::max(width, 1.0 * world.board.size().height()) / 22;
    scene.props.push_back({Prop::Kind::Flag, {width - 0.5, -0.5 - scale / 2}, Prop::stepsOf(scale)});
    scene.props.push_back({.kind = Prop::Kind::Crumb,
                           .at = {width * world.score() / (best + 1) - 0.5, -0.55},
                           .size = Prop::stepsOf(scale * 0.45),
                           .number = 1});
    for (const Cell food : world.board.food() | std::views::take(world.score() == best ? foodRule.max : 0))
        scene.props.push_back({Prop::Kind::Crown, food - QPointF(0, 0.6), Prop::stepsOf(0.7)});
}
