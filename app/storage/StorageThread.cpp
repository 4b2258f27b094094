#include "app/storage/StorageThread.h"

#include "app/storage/UnsavedGames.h"

#include <future>

StorageThread::StorageThread(const Paths &paths)
    : m_storage(paths, [this](const QString &message) { emit problem(message); })
{
    m_thread.setObjectName("storage");
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
}

StorageThread::~StorageThread()
{
    m_storage.setBusyTimeout(0ms);
    run([](Storage &storage) {
        storage.setBusyTimeout(400ms);
        storage.retry();
        saveUnsavedGamesAside(storage);
    });
    m_thread.waitForDone();
}

std::optional<QString> StorageThread::flush(Milliseconds timeout)
{
    // Each queued job would wait on its own, so only the last one may.
    m_storage.setBusyTimeout(0ms);
    const auto promise = std::make_shared<std::promise<std::optional<QString>>>();
    std::future<std::optional<QString>> error = promise->get_future();
    run([promise, timeout](Storage &storage) {
        storage.setBusyTimeout(timeout / 3);
        storage.retry();
        promise->set_value(storage.unsavedGames().empty() ? std::nullopt
                                                          : std::optional(storage.saveError()));
    });
    const bool isAnswered = error.wait_for(timeout) == std::future_status::ready;
    m_storage.setBusyTimeout(Storage::defaultBusyTimeout);
    return isAnswered ? error.get() : std::nullopt;
}
