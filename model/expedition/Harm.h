#pragma once

#include "model/rules/TickContext.h"

/// What a free crash costs.
inline constexpr int freeCrashPrice = 3;

/// Takes `segmentCount` off the snake's full length.
void shedSegments(const TickContext &context, int segmentCount);
/// Has this tick's crash or strike paid for, if there was one, and then awaits a safe direction.
void resolveHarm(const TickContext &context);
/// Takes a heart. With the last one, the snake has crashed by `collision`, unless that has no cause.
void takeHeart(const TickContext &context, Cell cell, const Collision &collision);
/// Stops the snake, and shortens it until some direction is safe.
void awaitSafeDirection(const TickContext &context);
