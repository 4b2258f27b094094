#pragma once

#include <QFutureWatcher>

/// Calls `done` with the result, and `failed` if there is none, unless the receiver has gone by then.
///
/// QFuture::then() would do, but before Qt 6.6 it outlives its context, and it runs at once if it can.
template <typename Result, typename Done>
void whenDone(const QFuture<Result> &future, QObject *receiver, Done done,
              const std::function<void()> &failed = {})
{
    auto *watcher = new QFutureWatcher<Result>(receiver);
    QObject::connect(watcher, &QFutureWatcherBase::finished, receiver, [watcher, done, failed] {
        watcher->deleteLater();
        if (watcher->isCanceled()) {
            if (failed)
                failed();
        } else if constexpr (std::is_void_v<Result>) {
            done();
        } else {
            done(watcher->result());
        }
    });
    watcher->setFuture(future);
}
