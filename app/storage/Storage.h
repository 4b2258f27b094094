#pragma once

#include "app/platform/Files.h"
#include "app/platform/Paths.h"
#include "app/storage/OpenGames.h"
#include "app/storage/SettingsFile.h"

#include <QTemporaryDir>
#include <atomic>

/// The way to the settings and the stored games. What cannot be saved is reported, kept, and tried again with
/// the next save.
class Storage
{
public:
    using Report = std::function<void(const QString &problem)>;

    static constexpr Milliseconds defaultBusyTimeout = 10s;

    /// With Access::ReadOnly, a database that needs a migration or a repair is read through a temporary copy.
    Storage(Paths paths, Report report, Access access = Access::ReadWrite);
    /// How long withStore() waits for another program's lock. Any thread may call it, also during a wait.
    void setBusyTimeout(Milliseconds timeout) { m_busyTimeout = timeout; }
    const Paths &paths() const { return m_paths; }

    /// With the changes that are still waiting.
    QVariantMap settings() const;
    void changeSettings(const SettingsFile::Change &change);
    /// False if it has to wait.
    bool saveGame(const GameRecord &record);
    void rename(const QUuid &id, const QString &player);
    void retry();
    const std::vector<GameRecord> &unsavedGames() const { return m_games; }
    /// Why the last save of a game failed.
    const QString &saveError() const { return m_saveError; }
    void discardUnsavedGames() { m_games.clear(); }

    /// Calls `work` with the store, and again after a busy database is free or a damaged one is repaired.
    /// Throws Refusal.
    template <typename Work>
    auto withStore(Work work)
    {
        using Result = std::invoke_result_t<Work, GameStore &>;
        if constexpr (std::is_void_v<Result>) {
            runWithRepair(work);
        } else {
            std::optional<Result> result;
            runWithRepair([&](GameStore &store) { result.emplace(work(store)); });
            return std::move(*result);
        }
    }

    template <typename Work>
    auto withOpenGames(Work work)
    {
        return withStore([&](GameStore &store) {
            OpenGames games(store, m_window, m_paths);
            return work(games);
        });
    }

private:
    using StoreWork = std::function<void(GameStore &store)>;

    void runWithRepair(const StoreWork &work);
    void runWhenFree(const StoreWork &work);
    /// From now on, works on a temporary copy of the database.
    void switchToCopy();
    void replaceDatabase();
    void writeSettings();
    void writeGames();

    Paths m_paths;
    Report m_report;
    Access m_access;
    QString m_databasePath = m_paths.database();
    std::optional<QTemporaryDir> m_copyDirectory;
    std::atomic<Milliseconds> m_busyTimeout = defaultBusyTimeout;
    QString m_saveError;
    SettingsFile m_settings{m_paths.settings()};
    InstanceLock m_window{m_paths.dataFolder};
    std::vector<SettingsFile::Change> m_changes;
    std::vector<GameRecord> m_games;
};
