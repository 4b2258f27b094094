#pragma once

#include "model/rules/TickContext.h"

/// Skipping a draft makes the snake so much longer.
inline constexpr int skipGrowth = 3;

/// Opens the first of the choices that follow a finished room. A room whose time ran out has only the doors.
void beginChoices(const TickContext &context, bool isCleared);
/// Takes the offer `option`, or Run::skipOption, and opens the next choice or enters the next room.
void applyChoice(const TickContext &context, int option);
