#include "app/records/Records.h"

#include "app/records/GameImporter.h"
#include "app/records/Import.h"
#include "app/storage/UnsavedGames.h"
#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/ReplayFormat.h"

#include <QFileInfo>

namespace {

int savedBest(const Storage &storage, const QString &category)
{
    return storage.settings().value(RecordBook::settingsKey(category)).toInt();
}

struct Stored {
    std::optional<CategorySummary> summary{};
    Standing standing{};
    int savedBest = 0;
};

Stored storeGame(Storage &storage, const GameRecord &record, const QString &category)
{
    Stored stored;
    int best = record.game.score();
    std::optional<GameRow> former;
    try {
        former = storage.withStore([&](GameStore &store) { return store.game(record.id); });
    } catch (const Refusal &) {
        former.reset(); // Saving reports the cause.
    }
    if (storage.saveGame(record)) {
        storage.withStore([&](GameStore &store) {
            stored.summary = store.summary(category);
            best = store.best(category);
            const std::optional<GameRow> row = store.game(record.id);
            stored.standing.wasSealed = row && row->duration < record.game.world().elapsed;
            if (!record.isOpen && record.game.category().isRanked() && !stored.standing.wasSealed)
                stored.standing.rank = store.rankOf(record.id);
        });
    }
    if (record.game.category().isRanked()) {
        // Poison can take points from a game that had the best score when it was last stored.
        const std::optional<int> lostBest =
            former && former->score > best ? std::optional(former->score) : std::nullopt;
        storage.changeSettings([category, best, lostBest](QVariantMap &settings) {
            if (const QString key = RecordBook::settingsKey(category);
                settings.value(key).toInt() == lostBest)
                settings[key] = best;
            Records::raiseBest(settings, category, best);
        });
    }
    stored.savedBest = savedBest(storage, category);
    return stored;
}

/// Runs `query` with the GameStore on the storage thread.
template <typename Query>
auto queryStore(StorageThread &thread, Query query)
{
    return thread.run([query](Storage &storage) { return storage.withStore(query); });
}

template <typename Query>
auto queryOpenGames(StorageThread &thread, Query query)
{
    return thread.run([query](Storage &storage) { return storage.withOpenGames(query); });
}

} // namespace

RecordBook Records::readBook(Storage &storage)
{
    return storage.withStore([&](GameStore &store) { return RecordBook(storage.settings(), store); });
}

RecordBook Records::read(Storage &storage)
{
    const RecordBook book = storage.withStore([&](GameStore &store) {
        RecordBook all(storage.settings(), store);
        // Read here, so that the window's thread does not have to.
        mazes();
        puzzles();
        if (all.keptStars() != store.keptStars()) {
            store.database().transaction([&] {
                for (const auto &[maze, stars] : all.keptStars().asKeyValueRange())
                    store.keepStars(maze, stars);
            });
        }
        return all;
    });
    storage.changeSettings([categories = book.categories()](QVariantMap &settings) {
        for (const auto &[key, summary] : categories.asKeyValueRange())
            raiseBest(settings, key, summary.category.isRanked() ? summary.best : 0);
    });
    return book;
}

void Records::refresh()
{
    const auto readIfChanged = [this](Storage &storage) -> std::optional<RecordBook> {
        QDateTime changed = QFileInfo(storage.paths().settings()).lastModified();
        for (const QString &path : Database::listFiles(storage.paths().database()))
            changed = std::max(changed, QFileInfo(path).lastModified());
        const QDateTime now = QDateTime::currentDateTime();
        // A file's time is only so exact, so a change shortly before the last reading may have come after it.
        if (changed.isValid() && changed.addSecs(2) < m_lastRead && m_lastRead <= now)
            return {};
        const RecordBook book = read(storage);
        m_lastRead = now;
        return book;
    };
    whenDone(m_storage.run(readIfChanged), this, [this](const std::optional<RecordBook> &book) {
        if (!book)
            return;
        m_book = *book;
        emit changed();
    });
}

QFuture<Standing> Records::store(const GameRecord &record)
{
    const QString category = keyOf(record.game.category());
    return m_storage.run([this, record, category](Storage &storage) {
        const Stored stored = storeGame(storage, record, category);
        QMetaObject::invokeMethod(this, [this, category, stored] {
            m_book.update(category, stored.summary, stored.savedBest);
            emit changed();
        });
        return stored.standing;
    });
}

void Records::rename(const QUuid &id, const QString &player)
{
    whenDone(m_storage.run([id, player](Storage &storage) { storage.rename(id, player); }), this,
             [this] { emit changed(); });
}

QFuture<DeletedGame> Records::deleteGame(const GameRow &game)
{
    const QFuture<DeletedGame> deleting = m_storage.run([game](Storage &storage) {
        const DeletedGame deleted =
            game.id.isNull() ? DeletedGame{game.category, game.score}
                             : storage.withStore([&](GameStore &store) { return store.remove(game.id); });
        // refresh() raises it again to the best of the remaining games.
        storage.changeSettings(
            [key = RecordBook::settingsKey(game.category), score = game.score](QVariantMap &settings) {
                if (settings.contains(key) && settings[key].toInt() == score)
                    settings[key] = 0;
            });
        return deleted;
    });
    refresh();
    return deleting;
}

void Records::undoDelete(const DeletedGame &deleted)
{
    m_storage.run([deleted](Storage &storage) {
        if (deleted.rows.isEmpty())
            storage.changeSettings(
                [deleted](QVariantMap &settings) { raiseBest(settings, deleted.category, deleted.score); });
        else
            storage.withStore([&](GameStore &store) { store.undoRemove(deleted); });
    });
    refresh();
}

void Records::addFriendGame(const QJsonObject &replay)
{
    m_storage.run([this, replay](Storage &storage) {
        GameImporter importer(storage, std::bind_front(&StorageThread::problem, &m_storage));
        importer.add(replay, Origin::Friend, Tr::tr("Replay"), {});
        importer.flush();
    });
    refresh();
}

void Records::importUnsavedGames()
{
    m_storage.run([this](Storage &storage) {
        for (const QFileInfo &file : listUnsavedGameFiles(storage.paths())) {
            if (importFile(storage, file.filePath(), std::bind_front(&StorageThread::problem, &m_storage))
                    .isComplete)
                QFile::remove(file.filePath());
        }
    });
}

QFuture<Ranking> Records::ranking(const QString &category)
{
    return m_storage.run([category](Storage &storage) {
        return RecordBook(storage.settings())
            .completed(storage.withStore([&](GameStore &store) { return store.ranking(category); }),
                       category);
    });
}

QFuture<Statistics> Records::loadStatistics(const QString &category)
{
    return queryStore(m_storage, [category](GameStore &store) { return store.statistics(category); });
}

QFuture<GameRows> Records::loadHistory(const std::optional<GameRow> &before, std::size_t minCount)
{
    return queryStore(m_storage, [before, minCount](GameStore &store) {
        GameRows games;
        for (GameRows page = store.history(before); !page.empty();
             page = games.size() < minCount ? store.history(games.back()) : GameRows())
            games.append_range(page);
        return games;
    });
}

QFuture<QJsonObject> Records::loadExport(const QUuid &id)
{
    return queryStore(m_storage,
                      [id](GameStore &store) { return store.exported(store.game(id).value_or(GameRow())); });
}

QFuture<QByteArray> Records::loadPackedReplay(const QUuid &id)
{
    return queryStore(m_storage, [id](GameStore &store) { return store.packedReplay(id); });
}

QFuture<std::optional<GameRow>> Records::findTopGame(const QStringList &categories)
{
    return queryStore(m_storage, [categories](GameStore &store) -> std::optional<GameRow> {
        for (const QString &category : categories) {
            if (const GameRows top = store.ranking(category).top; !top.empty())
                return top.front();
        }
        return {};
    });
}

QFuture<std::optional<GameRow>> Records::findLatestGame(const QString &category, const QString &otherCategory)
{
    return queryStore(m_storage, [=](GameStore &store) { return store.latestOf(category, otherCategory); });
}

QFuture<BestWin> Records::loadBestWin(const QString &category, const BestWin &cached)
{
    return queryStore(m_storage, [category, cached](GameStore &store) -> BestWin {
        const GameRows top = store.ranking(category).top;
        if (top.empty() || top.front().outcome != Outcome::Won)
            return {};
        const QUuid id = top.front().id;
        return id == cached.id
                   ? cached
                   : BestWin{id, std::make_shared<Timeline>(parseReplay(store.replay(id)).replay)};
    });
}

QFuture<OpenGame> Records::reopenGame(const QUuid &id)
{
    return queryOpenGames(m_storage, [id](OpenGames &games) { return games.reopen(id); });
}

QFuture<std::optional<OpenGame>> Records::adoptOrphan()
{
    return queryOpenGames(m_storage, [](OpenGames &games) { return games.adoptOrphan(); });
}

void Records::releaseOrphans()
{
    queryOpenGames(m_storage, [](OpenGames &games) { games.releaseOrphans(); });
}

void Records::releaseGame(const QUuid &id)
{
    queryOpenGames(m_storage, [id](OpenGames &games) { games.release(id); });
}

void Records::restartRanking(const QString &category)
{
    m_storage.run([category](Storage &storage) {
        storage.withStore(
            [&](GameStore &store) { store.restartRanking(category, savedBest(storage, category)); });
        storage.changeSettings(
            [category](QVariantMap &settings) { settings[RecordBook::settingsKey(category)] = 0; });
    });
    refresh();
}

void Records::undoRestart(const QString &category)
{
    m_storage.run([category](Storage &storage) {
        const int best = storage.withStore([&](GameStore &store) { return store.undoRestart(category); });
        storage.changeSettings(
            [category, best](QVariantMap &settings) { raiseBest(settings, category, best); });
    });
    refresh();
}

void Records::raiseBest(QVariantMap &settings, const QString &category, int score)
{
    if (const QString key = RecordBook::settingsKey(category); score > settings.value(key).toInt())
        settings[key] = score;
}
