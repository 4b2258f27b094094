#include "model/rules/Stars.h"

Milliseconds timeForStars(int par, int stars)
{
    return par * (stars == maxStars ? 1000ms : 1500ms);
}

int scoreForStars(int par, int stars)
{
    return stars == maxStars ? par : (par + 1) / 2;
}

int starsFor(const Category &category, int par, Finish finish)
{
    if (category.resultUnit() == ResultUnit::Moves)
        return category.kind == Kind::Helped ? 1 : movesIn(category, finish.time) <= par ? 3 : 2;
    const auto earns = [&](int stars) {
        return category.rules.objective().winsOnTimeout ? finish.score >= scoreForStars(par, stars)
                                                        : finish.time <= timeForStars(par, stars);
    };
    return earns(3) ? 3 : earns(2) ? 2 : 1;
}

int movesIn(const Category &puzzle, Milliseconds time)
{
    return static_cast<int>(time.count() / puzzle.rules.tickMs);
}
