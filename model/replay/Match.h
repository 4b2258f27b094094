#pragma once

#include "model/rules/WorldState.h"

/// Rounds that are played until one snake has won `winsNeeded` of them.
struct Match {
    int winsNeeded = 3;
    /// Indexed by snake.
    std::vector<int> wins{};

    /// Counts the winner of the ended round `world`, if it has one.
    void addRound(const WorldState &world)
    {
        if (world.winner)
            ++wins[*world.winner];
    }
    /// Draws do not count.
    int decidedRoundCount() const { return std::ranges::fold_left(wins, 0, std::plus()); }
    bool isDecided() const
    {
        return std::ranges::any_of(wins, [this](int count) { return count >= winsNeeded; });
    }
};
