#pragma once

#include "model/expedition/Perk.h"

/// The option with which a run's choice builds on `family`, or else on the family that has the most perks.
int chooseOffer(const WorldState &world, std::optional<PerkFamily> family = {});
