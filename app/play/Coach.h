#pragma once

#include "model/steering/WayOut.h"

/// A moment of a lost game that is worth playing again.
struct RetryPoint {
    Game moment;
    /// None after a plain slip, which gets the last three seconds again.
    std::optional<WayOut> wayOut{};
};

/// None where that cannot be told. Too slow for the window's thread.
std::optional<RetryPoint> findRetryPoint(Game game);
