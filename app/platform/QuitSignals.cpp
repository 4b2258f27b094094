#include "app/platform/QuitSignals.h"

#include <QSocketNotifier>

#ifdef Q_OS_UNIX

#include <array>
#include <csignal>
#include <unistd.h>

void onQuitSignal(QObject *owner, const std::function<void()> &quit)
{
    // A signal handler may do next to nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> ends;
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [notifier, quit] {
        notifier->setEnabled(false);
        quit();
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // nohup has the program ignore SIGHUP.
        if (number != SIGHUP || std::signal(number, SIG_IGN) != SIG_IGN)
            std::signal(number, [](int) { [[maybe_unused]] const auto written = write(ends[1], "q", 1); });
    }
}

#else

void onQuitSignal(QObject *, const std::function<void()> &) {}

#endif
