#pragma once

#include "model/base/Time.h"
#include "model/rules/Setup.h"

inline constexpr int maxStars = 3;

/// How well a game was won.
struct Finish {
    Milliseconds time{};
    int score = 0;
};

/// The most time in which a par of so many seconds gives two or three stars.
Milliseconds timeForStars(int par, int stars);
/// The least score with which a par of so many points gives two or three stars.
int scoreForStars(int par, int stars);
/// From 1 to 3. `par` counts moves in a puzzle, points where the objective is won on timeout, and else
/// seconds.
int starsFor(const Category &category, int par, Finish finish);
/// A puzzle's ticks all last the same, so its game time tells the number of moves.
int movesIn(const Category &puzzle, Milliseconds time);
