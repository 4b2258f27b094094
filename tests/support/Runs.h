#pragma once

#include "model/GameModel.h"
#include "model/steering/expedition/RunPilot.h"

/// Plays the run in `model` with the autopilot's skill but by the player's inputs, until `isDone` or its end.
inline void playRunUntil(GameModel &model, const std::function<bool(const Run &)> &isDone)
{
    for (RunPilot pilot; !model.hasEnded() && !isDone(*model.world().run);) {
        const int ticks = model.world().ticks;
        const Direction move = pilot.choose(model.world(), 0).direction;
        if (model.world().isChoosing())
            model.choose(indexOf(move));
        else if (model.phase() == GameModel::Phase::Paused && !model.world().awaitsInput())
            model.playAfterAMove();
        if (model.world().ticks == ticks)
            model.steer(move);
        if (model.world().ticks == ticks)
            model.advance();
    }
}

/// Goes straight on until the last heart is lost.
inline void loseRun(GameModel &model)
{
    while (!model.hasEnded()) {
        const WorldState &world = model.world();
        const Direction move = *std::ranges::find_if(
            allDirections, [&](Direction direction) { return world.allows(0, direction); });
        if (world.isChoosing())
            model.choose(indexOf(move));
        else if (world.awaitsInput())
            model.steer(move);
        else
            model.advance();
    }
}
