#include "app/storage/Storage.h"

#include "app/storage/Salvage.h"
#include "model/base/Tr.h"

#include <QDir>
#include <QScopeGuard>
#include <QThread>

Storage::Storage(Paths paths, Report report, Access access)
    : m_paths(std::move(paths)), m_report(std::move(report)), m_access(access)
{
}

QVariantMap Storage::settings() const
{
    QVariantMap values = m_settings.read();
    for (const SettingsFile::Change &change : m_changes)
        change(values);
    return values;
}

void Storage::changeSettings(const SettingsFile::Change &change)
{
    const QVariantMap before = settings();
    QVariantMap after = before;
    change(after);
    if (after == before && !m_settings.isDamaged())
        return;
    m_changes.push_back(change);
    writeSettings();
}

bool Storage::saveGame(const GameRecord &record)
{
    std::erase_if(m_games, [&](const GameRecord &waiting) { return waiting.id == record.id; });
    m_games.push_back(record);
    writeGames();
    return m_games.empty();
}

void Storage::rename(const QUuid &id, const QString &player)
{
    if (const auto waiting = std::ranges::find(m_games, id, &GameRecord::id); waiting != m_games.end())
        waiting->player = player;
    else
        withStore([&](GameStore &store) { store.rename(id, player); });
}

void Storage::retry()
{
    writeGames();
    writeSettings();
}

void Storage::runWithRepair(const StoreWork &work)
{
    if (m_access == Access::ReadOnly && Database::isWritable(m_databasePath)) {
        try {
            return runWhenFree(work);
        } catch (const OutdatedDatabase &) {
            switchToCopy();
        } catch (const DamagedDatabase &) {
            switchToCopy();
        }
    } else if (m_access == Access::ReadOnly) {
        // SQLite would leave its log beside a file that it cannot write.
        switchToCopy();
    }
    try {
        runWhenFree(work);
    } catch (const DamagedDatabase &) {
        // Another window may have replaced it by the time that we hold the lock.
        const WriteLock lock(m_databasePath);
        try {
            runWhenFree(work);
        } catch (const DamagedDatabase &) {
            replaceDatabase();
            runWhenFree(work);
        }
    }
}

void Storage::runWhenFree(const StoreWork &work)
{
    for (const Instant start = Clock::now();; QThread::msleep(5)) {
        try {
            Database database(m_databasePath, m_access);
            GameStore store(database);
            return work(store);
        } catch (const BusyDatabase &) {
            if (Clock::now() - start >= m_busyTimeout.load())
                throw;
        }
    }
}

void Storage::switchToCopy()
{
    const QTemporaryDir &directory = m_copyDirectory.emplace();
    for (const QString &path : Database::listFiles(m_databasePath)) {
        const QString copy = directory.filePath(QFileInfo(path).fileName());
        if (QFile file(path); file.exists()) {
            if (!file.copy(copy))
                throw Refusal(QDir::toNativeSeparators(path) + ": "
                              + Tr::tr("The file cannot be read: %1.").arg(file.errorString()));
            QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner);
        }
    }
    m_databasePath = directory.filePath(QFileInfo(m_databasePath).fileName());
    m_access = Access::ReadWrite;
}

void Storage::replaceDatabase()
{
    const QString path = m_databasePath;
    const QString repaired = path + ".repaired";
    const QString aside = nameForDamaged(path);
    const auto cleanUp = qScopeGuard([&] { QFile::remove(repaired); });
    QFile::remove(repaired);
    const Salvaged salvaged = salvage(path, repaired);
    if (!QFile::rename(path, aside))
        throw Refusal(Tr::tr("%1 is damaged.").arg(QDir::toNativeSeparators(path)));
    for (const auto &[source, target] :
         std::views::zip(Database::listFiles(path), Database::listFiles(aside)) | std::views::drop(1))
        QFile::rename(source, target);
    QFile::rename(repaired, path);
    if (m_copyDirectory)
        return m_report(Tr::tr("The stored games are damaged. Readable: %L1. Lost, or without a replay: %L2.")
                            .arg(salvaged.whole)
                            .arg(salvaged.lost));
    m_report(Tr::tr("The stored games were damaged. Saved: %L1. Lost, or left without a replay: %L2. The old "
                    "file is kept as %3.")
                 .arg(salvaged.whole)
                 .arg(salvaged.lost)
                 .arg(QDir::toNativeSeparators(aside)));
}

void Storage::writeSettings()
{
    if (m_changes.empty())
        return;
    try {
        const QString copy = m_settings.write([this](QVariantMap &values) {
            for (const SettingsFile::Change &change : m_changes)
                change(values);
        });
        m_changes.clear();
        if (!copy.isEmpty())
            m_report(Tr::tr("Some settings were damaged. The old file is kept as %1.")
                         .arg(QDir::toNativeSeparators(copy)));
    } catch (const Refusal &refusal) {
        m_report(Tr::tr("The settings could not be saved. %1").arg(refusal.message()));
    }
}

void Storage::writeGames()
{
    try {
        while (!m_games.empty()) {
            const GameRecord &game = m_games.front();
            withStore(
                [&](GameStore &store) { store.store(game, game.isOpen ? m_window.announce() : QString()); });
            m_games.erase(m_games.begin());
        }
    } catch (const Refusal &refusal) {
        m_saveError = refusal.message();
        m_report(Tr::tr("The game could not be saved. %1").arg(m_saveError));
    }
}
