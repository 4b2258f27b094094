#include "app/storage/Salvage.h"

#include "app/platform/Files.h"
#include "app/storage/GameStore.h"
#include "app/storage/Migrations.h"
#include "app/storage/SqlitePages.h"
#include "model/formats/ReplayFormat.h"

#include <QSet>

namespace {

/// A table is known by the types of its rows: Text, Integer, Blob or Null.
struct Shape {
    const char *table;
    const char *types;
    QStringList columns;
};

const Shape *shapeOf(const QVariantList &row)
{
    static const std::array<Shape, 5> shapes{{
        {"games",
         "NTTTIIITTT",
         {"number", "id", "category", "player", "date", "score", "duration", "outcome", "crash", "owner",
          "to25", "to50", "to100", "seed", "sealed", "winner", "digest", "localDate", "discoveries"}},
        {"replays", "TBB.", {"id", "json", "context"}},
        {"categories", "TTIT.", {"key", "definition", "snakes", "day"}},
        {"restarts", "TII.", {"category", "after", "best"}},
        {"kept_stars", "TI.", {"maze", "stars"}},
    }};
    QByteArray types;
    for (const QVariant &value : row)
        types += value.typeId() == QMetaType::QString      ? 'T'
                 : value.typeId() == QMetaType::QByteArray ? 'B'
                 : value.isNull()                          ? 'N'
                                                           : 'I';
    types += '.';
    const auto shape = std::ranges::find_if(shapes, [&](const Shape &known) {
        return types.startsWith(known.types) && row.size() <= known.columns.size();
    });
    // SQLite's own counter of games looks like a maze's stars.
    return shape == shapes.end() || row.first() == "games" ? nullptr : &*shape;
}

void copyRows(QByteArrayView file, Database &database)
{
    // Unused pages can still hold a game as it was saved earlier.
    QHash<std::pair<const Shape *, QString>, qint64> latest;
    const auto latestOf = [&](const Shape *shape, const QVariantList &row) -> qint64 * {
        const qsizetype id = shape->columns.indexOf("id");
        return id < 0 ? nullptr : &latest[{shape, row[id].toString()}];
    };
    forEachReadableRow(file, [&](qint64 rowId, const QVariantList &row) {
        if (const Shape *shape = shapeOf(row); qint64 *known = shape ? latestOf(shape, row) : nullptr)
            *known = std::max(*known, rowId);
    });
    forEachReadableRow(file, [&](qint64 rowId, const QVariantList &row) {
        const Shape *shape = shapeOf(row);
        qint64 *known = shape ? latestOf(shape, row) : nullptr;
        if (!shape || (known && *known != rowId))
            return;
        if (known)
            *known = -1;
        QVariantMap columns{{"rowid", rowId}};
        for (qsizetype index = 0; index < row.size(); ++index) {
            if (row[index].isValid())
                columns[shape->columns[index]] = row[index];
        }
        database.put(shape->table, columns);
    });
}

/// A replay says all about its game but the name and the date. The game before it gives a date that is near.
void rebuildFromReplays(GameStore &store)
{
    Database &database = store.database();
    QSqlQuery orphans = database.run(
        "SELECT replays.id AS id, player, coalesce(date, (SELECT date FROM replays AS earlier JOIN games "
        "USING (id) WHERE earlier.rowid < replays.rowid ORDER BY earlier.rowid DESC LIMIT 1), (SELECT "
        "min(date) FROM games), ?) AS near FROM replays LEFT JOIN games USING (id) WHERE category IS NULL OR "
        "category NOT IN (SELECT key FROM categories) ORDER BY replays.rowid",
        {QDateTime::currentMSecsSinceEpoch()});
    std::vector<GameRow> rows;
    while (database.next(orphans))
        rows.push_back({0,
                        QUuid(orphans.value("id").toString()),
                        {},
                        orphans.value("player").toString(),
                        QDateTime::fromMSecsSinceEpoch(orphans.value("near").toLongLong())});
    for (const GameRow &row : rows) {
        std::optional<Game> game;
        try {
            game = readReplay(store.replay(row.id));
        } catch (const Refusal &) {
            continue;
        }
        if (const std::optional<GameRow> known = store.game(row.id))
            database.put("categories", encodeCategory(game->category(), known->origin));
        else
            store.store({.id = row.id, .game = *game, .player = row.player, .date = row.date});
    }
}

/// An id is written in four places, so it outlasts its game.
int countIds(QByteArrayView file)
{
    constexpr qsizetype length = 38;
    QSet<QUuid> ids;
    for (qsizetype at = file.indexOf('{'); at >= 0 && at + length <= file.size();
         at = file.indexOf('{', at + 1)) {
        if (file[at + length - 1] == '}')
            ids += QUuid::fromString(QLatin1String(file.sliced(at, length)));
    }
    ids.remove(QUuid());
    return static_cast<int>(ids.size());
}

} // namespace

Salvaged salvage(const QString &damagedPath, const QString &newPath)
{
    QFile damaged(damagedPath);
    openToRead(damaged);
    QByteArray file = damaged.readAll();
    if (QFile log(damagedPath + "-wal"); log.open(QIODevice::ReadOnly))
        applyWriteAheadLog(file, log.readAll());
    Database database(newPath);
    GameStore store(database);
    int whole = 0;
    database.transaction([&] {
        copyRows(file, database);
        completeOldGames(database);
        rebuildFromReplays(store);
        for (QSqlQuery replays = database.run("SELECT json FROM replays JOIN games USING (id)");
             database.next(replays);)
            whole += qUncompress(replays.value("json").toByteArray()).isEmpty() ? 0 : 1;
    });
    return {whole, std::max(0, countIds(file) - whole)};
}
