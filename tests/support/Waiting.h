#pragma once

#include "app/platform/Background.h"
#include "app/records/Profile.h"
#include "model/GameModel.h"

#include <QTest>

using Phase = GameModel::Phase;

/// Ends the test program if the player could not have gone on.
template <typename Found>
Found required(Found found, const QString &what)
{
    if (!found)
        qFatal("Not found: %s", qPrintable(what));
    return found;
}

template <typename Condition>
void waitFor(const QString &what, Condition condition)
{
    required(QTest::qWaitFor(condition, 60'000), what);
}

/// Waits until all that was asked of the storage is done and shown.
inline void settle(Profile &profile)
{
    // Each round answers the questions that the answers of the last one raised.
    for (int round = 0; round < 3; ++round) {
        QCoreApplication::processEvents();
        QEventLoop loop;
        whenDone(profile.storage().run([](Storage &) {}), &loop, [&] { loop.quit(); });
        loop.exec();
        backgroundPool()->waitForDone();
    }
    QCoreApplication::processEvents();
}
