#pragma once

#include "model/expedition/Perk.h"
#include "model/rules/Tick.h"

// The parts of a run's tick, which the objective Expedition lists.

/// Makes a run of a game that has just been set up.
void beginRun(const TickContext &context, Seed seed);
/// Plays the whole tick if it is a choice, and returns true then. Otherwise perks may change `move` or its
/// target.
bool interceptRunInput(const TickContext &context, Direction &move);
/// Runs after the snake and the creatures have moved.
void tickRun(const TickContext &context);
Outcome judgeRun(const TickContext &context);

/// The position before the moves of the demo of `id`. Its room never ends.
GameState createPerkDemo(PerkId id);
