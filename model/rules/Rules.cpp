#include "model/rules/Rules.h"

#include <algorithm>
#include <cmath>

Milliseconds Rules::tickDuration(int leadingScore) const
{
    constexpr int pointsPerStep = 5;
    constexpr double factorPerStep = 0.92;
    constexpr long fastest = 50;

    if (!speedUp)
        return Milliseconds(tickMs);
    const int steps = leadingScore / pointsPerStep;
    return Milliseconds(
        std::max(std::lround(tickMs * std::pow(factorPerStep, steps)), std::min<long>(fastest, tickMs)));
}
