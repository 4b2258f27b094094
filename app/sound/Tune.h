#pragma once

/// The tune that a game's meals play, one note each. The first meal is 1, and the tune repeats.
namespace Tune {

/// Counted from the C above middle C.
int semitonesAt(int meal);
bool endsPhrase(int meal);

} // namespace Tune
