#pragma once

#include "model/base/Time.h"

#include <QTest>

/// One line of the output of `./run bench`.
inline void report(const QString &what, double value, const char *unit)
{
    qInfo("%-68s %10.3f %s", qUtf8Printable(what), value, unit);
}

template <typename Work>
double millisecondsOf(Work work)
{
    const Instant start = Clock::now();
    work();
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// The value below which this share of the samples lies.
inline double quantile(QList<double> samples, double share)
{
    std::ranges::sort(samples);
    return samples[qRound(share * (samples.size() - 1))];
}
