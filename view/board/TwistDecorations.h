#pragma once

#include "view/board/Scene.h"

/// Adds what the twists in force show on the piece of food with `foodIndex`, which is the last prop of
/// `scene`.
void decorateFood(Scene &scene, int foodIndex);
/// Adds what each snake's twists show on and beside it.
void decorateSnakes(Scene &scene);
