#pragma once

#include "model/rules/Medals.h"

/// The scores that a time trial can go to. The last fills Classic's board.
inline constexpr std::array trialGoals{25, 50, 100, 397};

/// Classic with one of those goals, at any difficulty.
bool isTimeTrial(const Category &category);
/// The game time within which a time trial earns a medal. Any finish earns bronze.
Milliseconds trialTimeFor(Medal medal, const Rules &rules);
Medal trialMedalFor(std::optional<Milliseconds> time, const Rules &rules);
