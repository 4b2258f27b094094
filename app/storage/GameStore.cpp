#include "app/storage/GameStore.h"

#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"

#include <QJsonDocument>

namespace {

template <typename Table>
auto valueWithKey(const Table &table, const QVariant &key)
{
    const auto *row = rowWithKey(table, key.toString());
    return (row ? *row : table.front()).value;
}

std::optional<Milliseconds> timeIn(const QVariant &value)
{
    return value.isNull() ? std::nullopt : std::optional(Milliseconds(value.toLongLong()));
}

QDateTime dateIn(const QVariant &value)
{
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    return epoch.addMSecs(value.toLongLong());
}

} // namespace

std::optional<GameRow> GameStore::game(const QUuid &id)
{
    const GameRows found = rows("WHERE id = ?", {id.toString()});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

GameRows GameStore::history(const std::optional<GameRow> &before)
{
    const qint64 date = before ? before->date.toMSecsSinceEpoch() : std::numeric_limits<qint64>::max();
    return rows("WHERE (date, number) < (?, ?) ORDER BY date DESC, number DESC LIMIT 200",
                {date, before ? before->number : 0});
}

std::optional<GameRow> GameStore::latestOf(const QString &category, const QString &other)
{
    const GameRows found = rows(
        "WHERE category IN (?, ?) AND NOT sealed ORDER BY date DESC, number DESC LIMIT 1", {category, other});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

QByteArray GameStore::packedReplay(const QUuid &id)
{
    return m_database.value("SELECT json FROM replays WHERE id = ?", {id.toString()}).toByteArray();
}

QByteArray GameStore::replay(const QUuid &id)
{
    const QByteArray json = qUncompress(packedReplay(id));
    if (json.isEmpty())
        throw Refusal(Tr::tr("The stored replay is damaged."));
    return json;
}

QJsonObject GameStore::exported(const GameRow &row)
{
    return addGameDetails(QJsonDocument::fromJson(replay(row.id)).object(), row);
}

QMap<QString, CategorySummary> GameStore::summaries()
{
    return summariesWhere("1", {});
}

std::optional<CategorySummary> GameStore::summary(const QString &category)
{
    const auto found = summariesWhere("key = ?", {category});
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QMap<QString, CategorySummary> GameStore::summariesWhere(const QString &condition, const QVariantList &values)
{
    QSqlQuery query = m_database.run(
        "SELECT key, definition, snakes, sum(totals.games) AS played, "
        "sum(points) AS scored, sum(time) AS spent,"
        " min(iif(outcome = 'won', fastest, NULL)) AS win, sum(iif(outcome != "
        "'playing' AND crash = '', totals.games, 0)) AS survived,"
        " (SELECT max(date) FROM games WHERE category = key) AS last, (SELECT "
        "max(score) FROM games WHERE category = key) AS highest,"
        " iif(max(outcome = 'won' AND totals.games > 0), (SELECT score FROM games INDEXED BY ranking WHERE "
        "category = key AND outcome = 'won' ORDER BY score DESC LIMIT 1), 0) AS highestWin,"
        " key IN (SELECT category FROM restarts) AS restarted FROM categories "
        "JOIN totals ON category = key WHERE "
            + condition + " GROUP BY key HAVING played > 0",
        values);
    QMap<QString, CategorySummary> summaries;
    while (m_database.next(query)) {
        const QString key = query.value("key").toString();
        Category category;
        try {
            category =
                categoryFromJson(QJsonDocument::fromJson(query.value("definition").toByteArray()).object(),
                                 query.value("snakes").toInt());
        } catch (const Refusal &) {
            continue; // A later version's twist, say. It hides only its own games.
        }
        summaries[key] = {category,
                          query.value("played").toInt(),
                          query.value("restarted").toBool() ? best(key) : query.value("highest").toInt(),
                          timeIn(query.value("win")),
                          dateIn(query.value("last")),
                          query.value("highest").toInt(),
                          query.value("scored").toInt(),
                          Milliseconds(query.value("spent").toLongLong()),
                          query.value("survived").toInt(),
                          query.value("highestWin").toInt(),
                          getOrigin(key)};
        if (category.isRun())
            summaries[key].discoveries = decodeDiscoveries(
                m_database
                    .value("SELECT group_concat(DISTINCT discoveries) FROM games WHERE category = ?", {key})
                    .toString());
        else if (category.day.isValid() && category.kind != Kind::PastDaily)
            addStreakDates(key, summaries[key]);
    }
    return summaries;
}

void GameStore::addStreakDates(const QString &category, CategorySummary &summary)
{
    QSqlQuery query = m_database.run("SELECT localDate, max(date) FROM games WHERE category = ? AND (score > "
                                     "0 OR localDate IS NULL) GROUP BY localDate",
                                     {category});
    while (m_database.next(query)) {
        summary.hasLegacyGames |= query.isNull(0);
        const QDate date =
            query.isNull(0) ? dateIn(query.value(1)).toLocalTime().date() : query.value(0).toDate();
        // No time zone is further from UTC, so this is an old challenge that was resumed.
        if (std::abs(date.daysTo(summary.category.day)) <= 1)
            summary.scoringDates += date;
    }
}

std::optional<CategorySummary> GameStore::summarizeLegacyGames(const CategorySummary &summary)
{
    const QVariantMap totals =
        m_database
            .readRows("SELECT count(*) AS played, max(score) AS highest, sum(score) AS scored, sum(duration) "
                      "AS spent, min(iif(outcome = 'won', duration, NULL)) AS win, sum(outcome != 'playing' "
                      "AND crash = '') AS survived FROM games WHERE category = ? AND localDate IS NULL",
                      {keyOf(summary.category)})
            .constFirst();
    if (totals["played"].toInt() == 0)
        return {};
    return CategorySummary{.category = summary.category,
                           .games = totals["played"].toInt(),
                           .fastestWin = timeIn(totals["win"]),
                           .highest = totals["highest"].toInt(),
                           .points = totals["scored"].toInt(),
                           .time = Milliseconds(totals["spent"].toLongLong()),
                           .survivals = totals["survived"].toInt()};
}

Statistics GameStore::statistics(const QString &category)
{
    Statistics statistics;
    double points = 0;
    QSqlQuery query = m_database.run("SELECT outcome, crash, games, points, to25, to50, to100 FROM totals "
                                     "WHERE category = ? ORDER BY games DESC",
                                     {category});
    while (m_database.next(query)) {
        const int games = query.value("games").toInt();
        if (games > 0)
            statistics.endings.push_back({valueWithKey(outcomes, query.value("outcome")),
                                          decodeCrash(query.value("crash").toString()), games});
        statistics.games += games;
        points += query.value("points").toDouble();
        for (std::size_t index = 0; index < Statistics::milestones.size(); ++index) {
            if (const auto time = timeIn(query.value(getMilestoneColumn(Statistics::milestones[index]))))
                statistics.fastest[index] = std::min(statistics.fastest[index].value_or(*time), *time);
        }
    }
    statistics.averageScore = points / std::max(1, statistics.games);
    statistics.recent = rows("WHERE category = ? ORDER BY date DESC, number DESC LIMIT ?",
                             {category, Statistics::recentGames});
    if (statistics.games > Statistics::recentGames) {
        const GameRow &oldest = statistics.recent.back();
        statistics.bestBeforeRecent =
            m_database
                .value("SELECT score FROM games INDEXED BY ranking WHERE category = ? AND (date, number) < "
                       "(?, ?) ORDER BY score DESC LIMIT 1",
                       {category, oldest.date.toMSecsSinceEpoch(), oldest.number})
                .toInt();
        // This reads every game of the category, and most categories are never won.
        if (std::ranges::count(statistics.endings, Outcome::Won, &Statistics::Ending::outcome) > 0)
            statistics.fastestWinBeforeRecent =
                timeIn(m_database.value("SELECT min(duration) FROM games WHERE category = ? AND outcome = "
                                        "'won' AND (date, number) < (?, ?)",
                                        {category, oldest.date.toMSecsSinceEpoch(), oldest.number}));
    }
    return statistics;
}

Ranking GameStore::ranking(const QString &category)
{
    return {top(category, Ranking::length),
            m_database.value("SELECT count(*) FROM restarts WHERE category = ?", {category}).toBool()};
}

int GameStore::best(const QString &category)
{
    const GameRows first = top(category, 1);
    return first.empty() ? 0 : first.front().score;
}

GameRows GameStore::top(const QString &category, int count)
{
    // After a restart, the games since then are few beside those that the ranking would have to skip.
    const qint64 after = rankedAfter(category);
    return rows(QStringLiteral("INDEXED BY %1 WHERE category = ? AND (score > 0 OR outcome = 'won') AND "
                               "number > ? ORDER BY score "
                               "DESC, duration, date, number LIMIT ?")
                    .arg(after > 0 ? "latest" : "ranking"),
                {category, after, count});
}

std::optional<int> GameStore::rankOf(const QUuid &id)
{
    const std::optional<GameRow> row = game(id);
    if (!row || (row->score == 0 && row->outcome != Outcome::Won))
        return {};
    return m_database
        .value("SELECT count(*) FROM games WHERE category = ? AND score >= ? AND +number > ? AND (-score, "
               "duration, date, number) <= (?, ?, ?, ?)",
               {row->category, row->score, rankedAfter(row->category), -row->score,
                qint64{row->duration.count()}, row->date.toMSecsSinceEpoch(), row->number})
        .toInt();
}

void GameStore::restartRanking(const QString &category, int best)
{
    m_database.change(
        "INSERT INTO restarts (category, after, best) SELECT ?, coalesce(max(number), 0), ? FROM games",
        {category, best});
}

int GameStore::undoRestart(const QString &category)
{
    const QString latest =
        " FROM restarts WHERE rowid = (SELECT max(rowid) FROM restarts WHERE category = ?)";
    int best = 0;
    m_database.transaction([&] {
        best = m_database.value("SELECT best" + latest, {category}).toInt();
        m_database.change("DELETE" + latest, {category});
    });
    return best;
}

QMap<QString, int> GameStore::keptStars()
{
    QMap<QString, int> stars;
    for (QSqlQuery query = m_database.run("SELECT maze, stars FROM kept_stars"); m_database.next(query);)
        stars[query.value("maze").toString()] = query.value("stars").toInt();
    return stars;
}

void GameStore::keepStars(const QString &maze, int stars)
{
    m_database.change("INSERT INTO kept_stars (maze, stars) VALUES (?, ?) ON CONFLICT (maze) DO UPDATE SET "
                      "stars = max(stars, excluded.stars)",
                      {maze, stars});
}

GameRows GameStore::rows(const QString &clauses, const QVariantList &values)
{
    enum Column {
        Number,
        Id,
        CategoryKey,
        Name,
        Date,
        Score,
        Duration,
        OutcomeKey,
        CrashKey,
        Winner,
        LocalDate
    };
    GameRows rows;
    m_database.forEachRow(
        "SELECT number, id, category, player, date, score, duration, outcome, crash, winner, localDate FROM "
        "games "
            + clauses,
        values, [&](const QSqlQuery &query) {
            rows.push_back(
                {query.value(Number).toLongLong(), QUuid(query.value(Id).toString()),
                 query.value(CategoryKey).toString(), query.value(Name).toString(), dateIn(query.value(Date)),
                 query.value(Score).toInt(), Milliseconds(query.value(Duration).toLongLong()),
                 valueWithKey(outcomes, query.value(OutcomeKey)),
                 decodeCrash(query.value(CrashKey).toString()),
                 query.isNull(Winner) ? std::nullopt : std::optional(query.value(Winner).toString()),
                 query.value(LocalDate).toDate(), getOrigin(query.value(CategoryKey).toString())});
        });
    return rows;
}

qint64 GameStore::rankedAfter(const QString &category)
{
    return m_database.value("SELECT max(after) FROM restarts WHERE category = ?", {category}).toLongLong();
}
