#pragma once

#include "app/records/RecordBook.h"
#include "app/storage/StorageThread.h"
#include "model/replay/Timeline.h"

/// Where a stored game came.
struct Standing {
    std::optional<int> rank{};
    /// Another window has shown its future food, so it was stored as practice.
    bool wasSealed = false;
};

/// Both members are null if there is no win.
struct BestWin {
    QUuid id{};
    SharedTimeline timeline{};
};

/// The one owner of the records. Every game is stored and read through it, and it keeps QSettings' best
/// scores in step.
class Records : public QObject
{
    Q_OBJECT

public:
    Records(StorageThread &storage, const QVariantMap &settings) : m_storage(storage), m_book(settings) {}

    const RecordBook &book() const { return m_book; }

    /// Reads everything again if the files have changed, which brings in what other windows have stored.
    void refresh();
    /// It never fails: what cannot be saved waits.
    QFuture<Standing> store(const GameRecord &record);
    void rename(const QUuid &id, const QString &player);
    /// Deletes a stored game or, if `game` has no id, the best score without one. The records follow.
    QFuture<DeletedGame> deleteGame(const GameRow &game);
    void undoDelete(const DeletedGame &deleted);
    /// Adds `replay` to the history as a friend's game, unless it is there already.
    void addFriendGame(const QJsonObject &replay);
    /// Imports the games that an earlier launch could not store.
    void importUnsavedGames();
    QFuture<Ranking> ranking(const QString &category);
    QFuture<Statistics> loadStatistics(const QString &category);
    /// Whole pages of the games older than `before`, newest first: one, or enough for `minCount` games.
    QFuture<GameRows> loadHistory(const std::optional<GameRow> &before, std::size_t minCount);
    /// The replay of `id` with its player and date.
    QFuture<QJsonObject> loadExport(const QUuid &id);
    /// The replay of `id` as qCompress() left it; empty if it is lost.
    QFuture<QByteArray> loadPackedReplay(const QUuid &id);
    /// The first of the ranking in the first of `categories` that has one.
    QFuture<std::optional<GameRow>> findTopGame(const QStringList &categories);
    /// The last game stored in either category, unless it can go on only as practice.
    QFuture<std::optional<GameRow>> findLatestGame(const QString &category, const QString &otherCategory);
    /// The top game of `category` if that is a win. It returns `cached` if that is still the one.
    QFuture<BestWin> loadBestWin(const QString &category, const BestWin &cached);

    // Each unfinished game is open in at most one window.
    QFuture<OpenGame> reopenGame(const QUuid &id);
    /// Opens the latest game that was open in a window that has gone.
    QFuture<std::optional<OpenGame>> adoptOrphan();
    void releaseOrphans();
    void releaseGame(const QUuid &id);

    /// Empties a ranking without deleting a game.
    void restartRanking(const QString &category);
    void undoRestart(const QString &category);

    /// Also saves each record where it is missing: bests to the settings, and stars to the database.
    /// For the storage thread. Throws Refusal.
    static RecordBook read(Storage &storage);

    /// Like read(), but it saves nothing.
    static RecordBook readBook(Storage &storage);
    /// For the storage thread: keeps the higher of this and the saved one.
    static void raiseBest(QVariantMap &settings, const QString &category, int score);

signals:
    void changed();

private:
    StorageThread &m_storage;
    RecordBook m_book;
    /// Only jobs touch it.
    QDateTime m_lastRead;
};
