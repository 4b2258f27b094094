#include "app/play/Coach.h"

#include "model/replay/Timeline.h"

std::optional<RetryPoint> findRetryPoint(Game game)
{
    constexpr Milliseconds lookBack = 3s;
    const std::optional<WayOut> way = lastWayOut(game);
    if (!way)
        return {};
    if (way->tick < game.world().ticks - 1) {
        game.rewindTo(way->tick);
        return RetryPoint{game, way};
    }
    // A game as short as that is better begun anew.
    if (game.world().elapsed < 2 * lookBack)
        return {};
    const Timeline timeline(game.replay());
    return RetryPoint{timeline.gameAt(timeline.tickAt(game.world().elapsed - lookBack))};
}
