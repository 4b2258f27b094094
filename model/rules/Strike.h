#pragma once

#include "model/rules/TickContext.h"

/// Carries out the attack of `creature` on its `threat`. A head there is struck, and otherwise a body there
/// is cut.
void strikeArea(const TickContext &context, const Creature &creature);
