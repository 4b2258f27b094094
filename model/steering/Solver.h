#pragma once

#include "model/replay/Game.h"

/// What a search makes of a puzzle.
struct Solution {
    enum class Result { Found, Impossible, GaveUp };

    Result result = Result::Impossible;
    /// As few as there can be.
    std::vector<Direction> moves{};
    /// The positions that were looked at.
    int positions = 0;
};

/// Resets what cannot affect a puzzle's future, so that equivalent worlds get equal state keys. A member that
/// it does not know stays in the key, which can slow the search but cannot mislead it.
void normalizePuzzleState(WorldState &world);
/// How many positions a search may look at on a board of this size.
int solverLimitFor(QSize board);
/// Tries every way on from a puzzle's state, the shortest first.
Solution solvePuzzle(const GameState &start);

/// What to do next in a puzzle.
struct Hint {
    Solution::Result result = Solution::Result::Impossible;
    /// The moves to take back first, because there is no solution from here.
    int undos = 0;
    /// The first move of a shortest solution from there.
    Direction move{};
};

Hint hintFor(const Game &game);
