#include "app/sound/Tune.h"

#include <array>
#include <cstddef>

namespace {

constexpr std::size_t phraseLength = 8;

/// C major pentatonic, so that no note clashes with another or with the fanfares. Each phrase climbs from a
/// step higher than the last, and comes to rest on the home chord.
constexpr std::array<std::array<int, phraseLength>, 4> phrases{{{-8, -5, -3, 0, 2, 4, 2, 0},
                                                                {-5, -3, 0, 2, 4, 7, 9, 7},
                                                                {-3, 0, 2, 4, 7, 9, 7, 4},
                                                                {0, 2, 4, 7, 9, 12, 7, 0}}};

std::size_t placeOf(int meal)
{
    return (static_cast<std::size_t>(meal) - 1) % (phrases.size() * phraseLength);
}

} // namespace

int Tune::semitonesAt(int meal)
{
    return phrases[placeOf(meal) / phraseLength][placeOf(meal) % phraseLength];
}

bool Tune::endsPhrase(int meal)
{
    return placeOf(meal) % phraseLength == phraseLength - 1;
}
