#pragma once

#include "app/storage/Database.h"
#include "app/storage/GameEntry.h"

#include <QMap>

/// The stored games, and what can be asked of them. Categories are named by their keys.
class GameStore
{
public:
    explicit GameStore(Database &database) : m_database(database) {}
    Database &database() { return m_database; }

    /// `owner` names the window in which the game is still open, if it is.
    ///
    /// A game seals the unfinished ones on its seed in other categories, since it has shown their food.
    /// A sealed game stays as it is, and whatever follows is stored beside it, as practice.
    void store(const GameRecord &record, const QString &owner = {});
    /// Stores a game from a file under `number`, over any row with its id. It seals only earlier games.
    void restore(GameEntry entry, qint64 number);
    /// Sets aside numbers for one import, which counts down from the one that is returned.
    qint64 reserveNumbers();
    /// Returns no rows if there is no such game.
    DeletedGame remove(const QUuid &id);
    void undoRemove(const DeletedGame &deleted);
    void rename(const QUuid &id, const QString &player);

    std::optional<GameRow> game(const QUuid &id);
    /// The last to be stored in either category, unless it can go on only as practice.
    std::optional<GameRow> latestOf(const QString &category, const QString &other);
    /// One page of the games before this one, newest first.
    GameRows history(const std::optional<GameRow> &before = {});
    /// Throws Refusal if it cannot be read.
    QByteArray replay(const QUuid &id);
    /// As qCompress() left it; empty if it is lost.
    QByteArray packedReplay(const QUuid &id);
    /// The replay with addGameDetails().
    QJsonObject exported(const GameRow &row);

    /// Of the categories that have a game, leaving out any that this version cannot read.
    QMap<QString, CategorySummary> summaries();
    std::optional<CategorySummary> summary(const QString &category);
    /// What the trophies need of the games of `summary` that have no GameRecord::localDate; none if there is
    /// none.
    std::optional<CategorySummary> summarizeLegacyGames(const CategorySummary &summary);
    Statistics statistics(const QString &category);
    Ranking ranking(const QString &category);
    int best(const QString &category);
    std::optional<int> rankOf(const QUuid &id);
    /// Leaves the games so far out of the ranking. `best` is kept for undoing that.
    void restartRanking(const QString &category, int best);
    /// Gives the best from before the restart.
    int undoRestart(const QString &category);

    /// Stars by maze that no stored game accounts for.
    QMap<QString, int> keptStars();
    void keepStars(const QString &maze, int stars);

    /// `clauses` follow "FROM games".
    GameRows rows(const QString &clauses, const QVariantList &values);

private:
    /// Seals the other games on the seed of `entry` that are dated up to `sealUntil`.
    void write(GameEntry entry, const QString &owner, qint64 sealUntil = std::numeric_limits<qint64>::max());
    void removeRows(const QUuid &id);
    void addStreakDates(const QString &category, CategorySummary &summary);
    QMap<QString, CategorySummary> summariesWhere(const QString &condition, const QVariantList &values);
    GameRows top(const QString &category, int count);
    qint64 rankedAfter(const QString &category);

    Database &m_database;
};
