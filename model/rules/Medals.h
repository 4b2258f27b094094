#pragma once

#include "model/rules/Setup.h"

enum class Medal { None, Bronze, Silver, Gold };

/// The least score for each medal. They are positive, and each is higher than the one before.
struct MedalScores {
    int bronze;
    int silver;
    int gold;

    Medal medalFor(int score) const;
    /// 0 for Medal::None.
    int scoreFor(Medal medal) const;

    bool operator==(const MedalScores &) const = default;
};

/// None for several snakes, a quota, a race or an unranked kind, and where there is no room or no time for
/// three points. It looks at every cell once, and simulates nothing.
std::optional<MedalScores> medalScoresOf(const Category &category);
