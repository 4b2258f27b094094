#pragma once

#include "model/rules/GameEvent.h"
#include "view/board/BoardEffect.h"

/// The effects of a tick's coils, creatures and perks. `arrival` is when the heads reach their cells.
std::vector<BoardEffect> createEventEffects(const WorldState &world, const GameEvents &events,
                                            Instant arrival);
/// A run's perks on its snake, and the ring that teaches the coil.
void decorateRun(Scene &scene);
