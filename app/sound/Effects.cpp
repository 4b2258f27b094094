#include "app/sound/Effects.h"

#include "app/sound/Tune.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace {

/// Times are in seconds, pitches in hertz.
struct Note {
    double start;
    double length;
    double pitch;
    /// How many times higher it ends than it begins.
    double bend = 1;
    /// The share of overtones: 0 is a flute, 1 a buzz.
    double edge = 0.2;
};

constexpr double c5 = 523.25;
constexpr double e5 = 659.26;
constexpr double g5 = 783.99;
constexpr double c6 = 2 * c5;
constexpr double e6 = 2 * e5;

std::vector<Note> notesOfMeal(int meal)
{
    const double pitch = c5 * std::exp2(Tune::semitonesAt(meal) / 12.0);
    if (Tune::endsPhrase(meal))
        return {{0, 0.36, pitch}, {0.05, 0.2, pitch / 2}};
    return {{0, 0.18, pitch, 1, 0.35}};
}

std::vector<Note> notesOf(Effect effect, int meal)
{
    switch (effect) {
    case Effect::Bump:
        return {{0, 0.1, 196, 0.8, 0.1}};
    case Effect::Pull:
        return {{0, 0.14, 300, 2, 0.1}};
    case Effect::Rustle:
        return {{0, 0.05, 1500, 0.7, 1}, {0.05, 0.06, 1800, 0.7, 1}};
    case Effect::Clank:
        return {{0, 0.07, 220, 1, 0.9}, {0.03, 0.09, 311, 1, 0.9}};
    case Effect::Creak:
        return {{0, 0.06, 262, 1.1, 0.5}, {0.06, 0.07, 330, 1.1, 0.5}};
    case Effect::Squeak:
        return {{0, 0.06, 1400, 1.4}, {0.07, 0.07, 1600, 1.4}};
    case Effect::Swish:
        return {{0, 0.12, 500, 2.4, 0.4}};
    case Effect::Push:
        return {{0, 0.11, 130, 1.15, 1}};
    case Effect::Echo:
        return {{0.12, 0.1, g5}, {0.24, 0.14, g5 / 2}};
    case Effect::Stone:
        return {{0.04, 0.22, 98, 0.8, 0.9}};
    case Effect::Dive:
        return {{0.05, 0.25, 700, 0.4, 0.1}};
    case Effect::Clink:
        return {{0, 0.16, 1760, 1, 0.6}};
    case Effect::Roll:
        return {{0.08, 0.04, 620, 1, 0.8}, {0.15, 0.04, 540, 1, 0.8}, {0.24, 0.06, 700, 1, 0.8}};
    case Effect::Fuse:
        return {{0, 0.05, 1200, 1, 0.7}, {0.1, 0.05, 1200, 1, 0.7}, {0.2, 0.05, 1200, 1, 0.7}};
    case Effect::Blast:
        return {{0, 0.35, 110, 0.35, 1}, {0.02, 0.25, 163, 0.3, 1}};
    case Effect::Snuffle:
        return {{0, 0.06, 240, 1.3, 0.8}, {0.09, 0.06, 260, 1.3, 0.8}};
    case Effect::Slurp:
        return {{0, 0.22, 180, 2.6, 0.1}};
    case Effect::Croak:
        return {{0, 0.08, 150, 1.2, 1}, {0.1, 0.14, 170, 0.8, 1}};
    case Effect::Click:
        return {{0, 0.03, 1100, 1, 1}, {0.08, 0.03, 1300, 1, 1}};
    case Effect::Patter:
        return {{0, 0.03, 900}, {0.05, 0.03, 1000}, {0.1, 0.03, 900}, {0.15, 0.03, 1000}};
    case Effect::Dig:
        return {{0, 0.08, 120, 1.5, 0.9}, {0.1, 0.1, 160, 1.5, 0.9}};
    case Effect::Skitter:
        return {{0, 0.04, 1600, 0.8, 0.6}, {0.04, 0.04, 1400, 0.8, 0.6}, {0.08, 0.05, 1200, 0.8, 0.6}};
    case Effect::Chime:
        return {{0.04, 0.14, e6, 1, 0.1}};
    case Effect::Screech:
        return {{0, 0.4, 1700, 0.6, 0.6}};
    case Effect::Boom:
        return {{0, 0.16, 80, 1.3, 1}, {0.2, 0.3, 95, 0.7, 1}};
    case Effect::Snarl:
        return {{0, 0.3, 210, 1.5, 1}, {0.02, 0.28, 223, 1.5, 1}};
    case Effect::Bellow:
        return {{0, 0.5, 140, 0.7, 0.7}};
    case Effect::Buzz:
        return {{0, 0.35, 330, 1.05, 1}, {0, 0.35, 341, 1.05, 1}};
    case Effect::Roar:
        return {{0, 0.6, 90, 1.6, 1}, {0.05, 0.5, 127, 1.4, 1}};
    case Effect::Heal:
        return {{0.1, 0.16, g5, 1, 0}, {0.24, 0.34, c6, 1, 0}};
    case Effect::Pop:
        return {{0, 0.08, 380, 2.6, 0.2}};
    case Effect::Coil:
        return {{0, 0.1, 260, 2.2, 0.3}, {0.07, 0.1, e5}, {0.13, 0.1, g5}, {0.19, 0.26, c6, 1, 0.4}};
    case Effect::Cut:
        return {{0, 0.05, 1500, 0.5, 0.8}, {0.06, 0.14, 420, 0.6, 0.6}};
    case Effect::Hurt:
        return {{0, 0.12, 440, 0.7, 0.8}, {0.12, 0.3, 311, 0.6, 0.8}};
    case Effect::Unlock:
        return {{0, 0.05, 440, 1, 0.9}, {0.06, 0.18, 880, 1, 0.3}};
    case Effect::Eat:
        return notesOfMeal(meal);
    case Effect::Bonus:
        return {{0, 0.08, g5}, {0.05, 0.08, c6}, {0.1, 0.2, e6}};
    case Effect::Poison:
        return {{0, 0.12, 330, 0.8, 0.7}, {0.1, 0.2, 260, 0.7, 0.7}};
    case Effect::Crash:
        return {{0, 0.14, 150, 0.4, 0.9}, {0.03, 0.38, 300, 0.35, 0.5}};
    case Effect::Count:
        return {{0, 0.11, c5}};
    case Effect::Go:
        return {{0, 0.2, c6}};
    case Effect::QuickMeal:
        return {{0.06, 0.1, c6 * std::exp2(std::min(meal, 6) / 6.0), 1.06}};
    case Effect::Growth:
        return {{0.1, 0.12, g5 / 2}, {0.18, 0.12, c5}, {0.26, 0.3, g5, 1, 0.4}};
    case Effect::Ribbon:
        return {{0.1, 0.1, e5}, {0.18, 0.1, g5}, {0.26, 0.3, e6}};
    case Effect::Stars: {
        // As they land on the board, after the first notes of Win.
        std::vector<Note> notes{{0.42, 0.3, c6}, {0.76, 0.3, e6}, {1.1, 0.5, 2 * g5}};
        notes.resize(std::clamp(meal, 1, 3));
        return notes;
    }
    case Effect::NewBest:
        return {{0, 0.16, c5}, {0.08, 0.16, e5}, {0.16, 0.16, g5}, {0.24, 0.4, c6}};
    case Effect::Win:
        return {{0, 0.14, c5},   {0.11, 0.14, e5}, {0.22, 0.14, g5}, {0.33, 0.2, c6},
                {0.5, 0.14, g5}, {0.62, 0.7, c6},  {0.62, 0.7, e6}};
    }
    return {};
}

void mixIn(Samples &samples, const Note &note)
{
    constexpr double attack = 0.004;
    constexpr double headroom = 0.33;
    const auto first = static_cast<std::size_t>(note.start * sampleRate);
    const auto count = static_cast<std::size_t>(note.length * sampleRate);
    samples.resize(std::max(samples.size(), first + count));
    double phase = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / count;
        phase += 2 * std::numbers::pi * note.pitch * std::lerp(1, note.bend, time) / sampleRate;
        // It rises from silence and falls to silence, or it would click.
        const double envelope = std::min(1.0, time * note.length / attack) * (1 - time) * (1 - time);
        const double wave = std::sin(phase) + note.edge * (std::sin(2 * phase) / 2 + std::sin(3 * phase) / 3);
        samples[first + index] += static_cast<float>(headroom * envelope * wave);
    }
}

} // namespace

Samples synthesize(Effect effect, int meal)
{
    Samples samples;
    for (const Note &note : notesOf(effect, meal))
        mixIn(samples, note);
    return samples;
}
