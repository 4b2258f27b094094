#pragma once

#include <cstdint>

/// A sound. Of two in one tick, the later here is played; those before `Eat` are played as well.
enum class Effect : std::uint8_t {
    Bump,
    Pull,
    Rustle,
    Clank,
    Creak,
    Squeak,
    Swish,
    Push,
    Echo,
    Stone,
    Dive,
    Clink,
    Roll,
    Fuse,
    Blast,
    Unlock,
    Eat,
    Bonus,
    Poison,
    Crash,
    Count,
    Go,
    QuickMeal,
    Growth,
    Ribbon,
    Stars,
    NewBest,
    Win
};
