#include "app/storage/Migrations.h"

#include "app/storage/Database.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/Json.h"
#include "model/rules/Stars.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace {

void createTables(Database &database)
{
    // Replays have a table of their own, so that statistics never read through them.
    for (const char *statement :
         {"CREATE TABLE categories (key TEXT PRIMARY KEY, definition TEXT NOT NULL, snakes INTEGER NOT NULL, "
          "day TEXT NOT NULL)",
          "CREATE TABLE games (number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, category "
          "TEXT NOT NULL, player TEXT NOT NULL, date INTEGER NOT NULL, score INTEGER NOT NULL, duration "
          "INTEGER NOT NULL, outcome TEXT NOT NULL, crash TEXT NOT NULL, owner TEXT NOT NULL, to25 INTEGER, "
          "to50 INTEGER, to100 INTEGER)",
          "CREATE INDEX ranking ON games (category, score DESC, duration)",
          "CREATE INDEX latest ON games (category)",
          "CREATE INDEX statistics ON games (category, outcome, crash, score, to25, to50, to100)",
          "CREATE INDEX open ON games (owner) WHERE owner != ''",
          "CREATE TABLE replays (id TEXT PRIMARY KEY, json BLOB NOT NULL, context BLOB NOT NULL)",
          "CREATE TABLE restarts (category TEXT NOT NULL, after INTEGER NOT NULL, best INTEGER NOT NULL)"})
        database.run(statement);
}

/// Triggers keep the totals, so that no page has to read every game.
void addTotalsAndSeeds(Database &database)
{
    const auto lower = [](const char *column) {
        return QStringLiteral("%1 = coalesce(min(%1, excluded.%1), %1, excluded.%1)").arg(column);
    };
    const QString intoTotals =
        "INSERT INTO totals (category, outcome, crash, games, points, time, fastest, to25, to50, to100)";
    const QString add =
        intoTotals
        + " VALUES (new.category, new.outcome, new.crash, 1, new.score, new.duration, new.duration, "
          "new.to25, new.to50, new.to100) ON CONFLICT (category, outcome, crash) DO UPDATE SET games = games "
          "+ 1, points = points + excluded.points, time = time + excluded.time, "
        + QStringList{lower("fastest"), lower("to25"), lower("to50"), lower("to100")}.join(", ") + u';';
    const QString remove =
        "UPDATE totals SET games = games - 1, points = points - old.score, time = time - old.duration WHERE "
        "(category, outcome, crash) = (old.category, old.outcome, old.crash);";
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): long statements go on in the next line.
    for (const QString &statement : QStringList{
             "DROP INDEX statistics", "ALTER TABLE games ADD seed INTEGER",
             "ALTER TABLE games ADD sealed INTEGER NOT NULL DEFAULT 0",
             "CREATE INDEX seeds ON games (seed, outcome) WHERE seed IS NOT NULL",
             "CREATE INDEX history ON games (date)", "CREATE INDEX recent ON games (category, date)",
             "CREATE TABLE kept_stars (maze TEXT PRIMARY KEY, stars INTEGER NOT NULL)",
             "CREATE TABLE totals (category TEXT NOT NULL, outcome TEXT NOT NULL, crash TEXT NOT NULL, games "
             "INTEGER NOT NULL, points INTEGER NOT NULL, time INTEGER NOT NULL, fastest INTEGER, to25 "
             "INTEGER, to50 INTEGER, to100 INTEGER, PRIMARY KEY (category, outcome, crash))",
             intoTotals
                 + " SELECT category, outcome, crash, count(*), sum(score), sum(duration), min(duration), "
                   "min(to25), min(to50), min(to100) FROM games NOT INDEXED GROUP BY category, outcome, "
                   "crash",
             "CREATE TRIGGER game_added AFTER INSERT ON games BEGIN " + add + " END",
             "CREATE TRIGGER game_removed AFTER DELETE ON games BEGIN " + remove + " END",
             "CREATE TRIGGER game_moved AFTER UPDATE OF category ON games BEGIN " + remove + add + " END"})
        database.run(statement);
    // NOLINTEND(bugprone-suspicious-missing-comma)
    completeOldGames(database);
}

void addWinners(Database &database)
{
    database.run("ALTER TABLE games ADD winner TEXT");
}

void addDigestsAndLocalDates(Database &database)
{
    for (const char *statement :
         {"ALTER TABLE games ADD digest INTEGER", "ALTER TABLE games ADD localDate TEXT",
          "DROP INDEX ranking", "CREATE INDEX ranking ON games (category, score DESC, duration, date)",
          "DROP INDEX seeds", "CREATE INDEX seeds ON games (seed, category) WHERE seed IS NOT NULL",
          "CREATE INDEX contents ON games (digest, category, score, duration, date)"})
        database.run(statement);
}

void addDiscoveries(Database &database)
{
    database.run("ALTER TABLE games ADD discoveries TEXT");
}

QJsonObject unpacked(const QVariant &blob)
{
    return QJsonDocument::fromJson(qUncompress(blob.toByteArray())).object();
}

/// Version 1 kept flags in place of a mode.
QJsonObject modeOfOldGame(const QJsonObject &context, const QJsonObject &replay)
{
    const QJsonObject category = context.contains("category") ? context["category"].toObject() : replay;
    if (context.contains("ghost"))
        return {{"key", "race"}, {"ghost", context["ghost"]}};
    if (context.contains("stage"))
        return {{"key", "campaign"}, {"maze", context["stage"]}};
    if (category.contains("day"))
        return {{"key", "daily"}};
    if (context.contains("match")) {
        QJsonObject mode = context["match"].toObject();
        mode["key"] = "versus";
        mode["arena"] = category;
        mode["bots"] = replay["moves"].toArray().size() - mode["people"].toInt();
        mode["strength"] =
            keyOf(playerKeys, static_cast<Player>(std::clamp(mode["strength"].toInt(), 0, 2) + 1));
        if (category.contains("maze"))
            mode["wrap"] = category["rules"]["wrap"];
        return mode;
    }
    return {{"key", "solo"}, {"seed", context["fixedSeed"].toBool() ? replay["seed"] : QJsonValue()}};
}

} // namespace

std::span<const Migration> migrations()
{
    static constexpr std::array steps{createTables, addTotalsAndSeeds, addWinners, addDigestsAndLocalDates,
                                      addDiscoveries};
    return steps;
}

void completeOldGames(Database &database)
{
    QStringList ids;
    for (QSqlQuery games =
             database.run(R"(SELECT id FROM games WHERE seed IS NULL AND (outcome = 'playing' OR category IN
        (SELECT key FROM categories WHERE definition LIKE '%"kind":"race"%')))");
         database.next(games);)
        ids += games.value("id").toString();

    for (const QString &id : ids) {
        const QJsonObject replay = unpacked(database.value("SELECT json FROM replays WHERE id = ?", {id}));
        const QJsonObject context =
            unpacked(database.value("SELECT context FROM replays WHERE id = ?", {id}));
        if (!replay["seed"].isDouble())
            continue;
        database.change("UPDATE games SET seed = ? WHERE id = ?", {replay["seed"].toInteger(), id});
        if (!context.isEmpty() && !context.contains("mode")) {
            const QJsonObject updated{{"mode", modeOfOldGame(context, replay)},
                                      {"bestToBeat", context["bestToBeat"]}};
            database.change("UPDATE replays SET context = ? WHERE id = ?",
                            {qCompress(compactJson(updated)), id});
        }
        if (replay["kind"] != "race")
            continue;

        // Races shared one ranking, whatever their seeds.
        Category race;
        try {
            race = categoryFromJson(replay, 1);
        } catch (const Refusal &) {
            continue;
        }
        database.put("categories", {{"key", keyOf(race)},
                                    {"definition", QString::fromUtf8(compactJson(toJson(race)))},
                                    {"snakes", 1},
                                    {"day", ""}});
        database.change(
            "INSERT INTO restarts (category, after, best) SELECT ?1, after, 0 FROM restarts WHERE category = "
            "(SELECT category FROM games WHERE id = ?2) EXCEPT SELECT category, after, best FROM restarts",
            {keyOf(race), id});
        database.change("UPDATE games SET category = ? WHERE id = ?", {keyOf(race), id});
    }
}

QMap<QString, int> readLegacyStars(const QVariantMap &settings)
{
    constexpr QLatin1String prefix("best/stars-");
    QMap<QString, int> stars;
    for (const auto &[key, value] : settings.asKeyValueRange()) {
        if (key.startsWith(prefix))
            stars[key.mid(prefix.size())] = std::clamp(value.toInt(), 0, maxStars);
    }
    return stars;
}

QJsonObject upgradeContext(QJsonObject context)
{
    QJsonObject mode = context["mode"].toObject();
    if (!mode.contains("people"))
        return context;
    const int personCount = mode["people"].toInt();
    QJsonArray lineUp;
    for (int index = 0; index < std::min(personCount + mode["bots"].toInt(), maxVersusSnakes); ++index)
        lineUp += QJsonObject{{"player", index < personCount ? "person" : mode["strength"].toString()},
                              {"keys", index}};
    mode["lineUp"] = lineUp;
    context["mode"] = mode;
    return context;
}
