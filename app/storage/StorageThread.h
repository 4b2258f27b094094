#pragma once

#include "app/platform/Futures.h"
#include "app/storage/Storage.h"

#include <QtConcurrentRun>

/// Runs jobs in order on a thread of its own, so that a slow disk never stops the picture.
///
/// Never wait for one of its futures: Qt would run the job out of turn. Use whenDone().
class StorageThread : public QObject
{
    Q_OBJECT

public:
    explicit StorageThread(const Paths &paths);
    /// Waits until everything is written, or has failed and is put aside for the next launch.
    ~StorageThread() override;

    /// A job that throws Refusal fails, and is reported by problem().
    template <typename Job>
    auto run(Job job)
    {
        return QtConcurrent::run(&m_thread, [this, job] {
            try {
                return job(m_storage);
            } catch (const Refusal &refusal) {
                emit problem(refusal.message());
                throw;
            }
        });
    }

    /// Saves what is waiting, without waiting long for another program's lock. Returns the cause if a game
    /// cannot be saved; none if all are saved, or if the disk is still writing after `timeout`.
    std::optional<QString> flush(Milliseconds timeout);

signals:
    void problem(const QString &message);

private:
    Storage m_storage;
    QThreadPool m_thread;
};
