#pragma once

#include "app/records/RecordBook.h"

/// Something to strive for. It is never stored: its row tests the stored games, so it cannot be lost.
struct Trophy {
    /// Source texts.
    const char *title;
    const char *description;
    const char *icon;
    int goal;
    /// How far the player is, in the goal's unit.
    int (*progress)(const RecordBook &book);
};

std::span<const Trophy> trophies();
std::vector<const Trophy *> earnedTrophies(const RecordBook &book);

/// Over RecordBook::trophyCategories().
struct Lifetime {
    int games = 0;
    int points = 0;
    Milliseconds time{};
};
Lifetime lifetimeOf(const RecordBook &book);
