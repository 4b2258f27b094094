#pragma once

#include "app/sound/Samples.h"
#include "model/rules/Effect.h"

/// `meal` picks the note of Eat (see Tune.h), the pitch of QuickMeal, or the number of Stars.
Samples synthesize(Effect effect, int meal = 0);
