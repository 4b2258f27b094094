// How a GameStore adds, replaces and removes games.

#include "app/storage/GameStore.h"

void GameStore::store(const GameRecord &record, const QString &owner)
{
    m_database.transaction([&] {
        const GameRows sealed = rows("WHERE id = ? AND sealed", {record.id.toString()});
        if (sealed.empty() || !record.game.category().isRanked()) {
            GameEntry entry(record);
            // A game belongs to the day on which it began.
            if (const std::optional<GameRow> saved = game(record.id))
                entry.game["localDate"] =
                    saved->localDate.isValid() ? saved->localDate.toString(Qt::ISODate) : QVariant();
            return write(std::move(entry), owner);
        }
        m_database.change("UPDATE games SET owner = '' WHERE id = ?", {record.id.toString()});
        if (record.game.world().elapsed > sealed.front().duration) {
            GameRecord practice = record;
            practice.id = QUuid::createUuidV5(record.id, QByteArray("practice"));
            practice.game.setKind(Kind::Practice);
            write(GameEntry(practice), owner);
        }
    });
}

void GameStore::restore(GameEntry entry, qint64 number)
{
    entry.game["number"] = number;
    const qint64 date = entry.game["date"].toLongLong();
    write(std::move(entry), {}, date);
}

qint64 GameStore::reserveNumbers()
{
    constexpr qint64 blockSize = qint64{1} << 32;
    qint64 last = 0;
    m_database.transaction([&] {
        last = blockSize
               + m_database.value("SELECT max(seq) FROM sqlite_sequence WHERE name = 'games'").toLongLong();
        m_database.change("DELETE FROM sqlite_sequence WHERE name = 'games'");
        m_database.change("INSERT INTO sqlite_sequence (name, seq) VALUES ('games', ?)", {last});
    });
    return last;
}

void GameStore::write(GameEntry entry, const QString &owner, qint64 sealUntil)
{
    QVariantMap &game = entry.game;
    game["owner"] = owner;
    m_database.put("categories", entry.category);
    // Replacing a row would not run the trigger that takes it out of the totals.
    removeRows(QUuid(game["id"].toString()));
    m_database.put("games", game);
    m_database.put("replays", entry.replay);
    if (entry.origin == Origin::Friend)
        return;
    const QVariant number = game.value("number", std::numeric_limits<qint64>::max());
    // Unlike !=, these two skip the game's own category in the index.
    for (const QString other : {"<", ">"}) {
        m_database.change("UPDATE games INDEXED BY seeds SET sealed = 1 WHERE seed = ? AND category " + other
                              + " ? AND outcome = 'playing' AND NOT sealed AND (date, number) < (?, ?)",
                          {game["seed"], game["category"], sealUntil, number});
        // An import can bring the later game first.
        m_database.change("UPDATE games SET sealed = 1 WHERE id = ? AND outcome = 'playing' AND EXISTS "
                          "(SELECT 1 FROM games AS later INDEXED BY seeds WHERE seed = ? AND category "
                              + other + " ? AND category NOT LIKE ? AND (date, number) > (?, ?))",
                          {game["id"], game["seed"], game["category"], getStoredKey("%", Origin::Friend),
                           game["date"], number});
    }
}

void GameStore::removeRows(const QUuid &id)
{
    const QVariantList values{id.toString()};
    const QList<QVariantMap> groups = m_database.readRows(
        "SELECT category, outcome, crash FROM games WHERE id = ? AND outcome != 'playing'", values);
    m_database.change("DELETE FROM games WHERE id = ?", values);
    m_database.change("DELETE FROM replays WHERE id = ?", values);
    // The trigger can subtract from a sum, but not from a minimum.
    for (const QVariantMap &group : groups)
        m_database.change(
            "UPDATE totals SET (fastest, to25, to50, to100) = (SELECT min(duration), min(to25), min(to50), "
            "min(to100) FROM games AS kept WHERE (kept.category, kept.outcome, kept.crash) = "
            "(totals.category, totals.outcome, totals.crash)) WHERE (category, outcome, crash) = (?, ?, ?)",
            {group["category"], group["outcome"], group["crash"]});
}

DeletedGame GameStore::remove(const QUuid &id)
{
    DeletedGame deleted;
    m_database.transaction([&] {
        const std::optional<GameRow> row = game(id);
        if (!row)
            return;
        deleted = {row->category, row->score};
        for (const QString table : {"games", "replays"}) {
            for (const QVariantMap &columns :
                 m_database.readRows("SELECT * FROM " + table + " WHERE id = ?", {id.toString()}))
                deleted.rows[table] = columns;
        }
        removeRows(id);
        m_database.change("UPDATE restarts SET best = 0 WHERE category = ? AND best = ?",
                          {row->category, row->score});
    });
    return deleted;
}

void GameStore::undoRemove(const DeletedGame &deleted)
{
    m_database.transaction([&] {
        // An unfinished game may have been played on and stored again.
        if (game(QUuid(deleted.rows["games"]["id"].toString())))
            return;
        for (const auto &[table, columns] : deleted.rows.asKeyValueRange())
            m_database.put(table, columns);
    });
}

void GameStore::rename(const QUuid &id, const QString &player)
{
    m_database.change("UPDATE games SET player = ? WHERE id = ?", {player, id.toString()});
}
