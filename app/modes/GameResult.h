#pragma once

#include "app/records/Records.h"
#include "app/records/Trophies.h"
#include "model/rules/Medals.h"

/// What an ended game means to its player, in no language. Session computes it once.
struct GameResult {
    bool isRanked = false;
    /// The category's best score without this game.
    int previousBest = 0;
    /// The fastest earlier win, in a mode that is against the clock.
    std::optional<Milliseconds> previousBestTime{};
    bool isNewBest = false;
    Medal medal = Medal::None;
    /// It deserves a celebration. Mode::finishGame() has the last word.
    bool isPraised = false;

    // Set once the game is stored.
    std::optional<int> rank{};
    std::vector<const Trophy *> newTrophies{};
};
