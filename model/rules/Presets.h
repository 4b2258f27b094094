#pragma once

#include "model/rules/Setup.h"

#include <span>

// Titles and descriptions in these tables are source texts: show them through Tr::tr().

struct Speed {
    const char *title;
    int tickMs;
};

struct Difficulty {
    const char *title;
    int tickMs;
    bool wrap;
    bool speedUp;
};

struct Preset {
    const char *key;
    const char *title;
    const char *description;
    QSize size;
    Rules rules;
    /// It is defined by its speed, which the difficulty therefore leaves alone.
    bool hasOwnSpeed = false;
    /// The key of the theme that it has unless the player chooses one; null for the usual.
    const char *theme = nullptr;
    std::optional<Cell> head{};

    Category category() const { return {Level::open(size, head), rules}; }
};

std::span<const Speed> speeds();
std::span<const Difficulty> difficulties();
/// The first is the default.
std::span<const Preset> presets();

// Each of these gives null where nothing matches.
const Speed *speedOf(const Rules &rules);
const Difficulty *difficultyOf(const Rules &rules);
/// By board and snake alone: a preset keeps its name at any speed.
const Preset *presetOf(const Category &category);
