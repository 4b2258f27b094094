#pragma once

#include "model/replay/Game.h"
#include "view/panel/PanelContent.h"

/// Adds what the panel says of the run `game`, live or in a replay. Its offers can be seen but not chosen.
void describeRun(const Game &game, PanelContent &content);
