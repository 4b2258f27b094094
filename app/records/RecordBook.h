#pragma once

#include "app/levels/Catalogue.h"
#include "app/storage/GameStore.h"

#include <QSet>

/// Bests, stars and the streak, all derived from the stored games.
class RecordBook
{
public:
    /// Knows only the best scores that the settings hold, which is enough for the first frame.
    explicit RecordBook(const QVariantMap &settings = {});
    RecordBook(const QVariantMap &settings, GameStore &store);

    /// Where QSettings holds a category's best.
    static QString settingsKey(const QString &category) { return "best/" + category; }

    /// By key.
    const QMap<QString, CategorySummary> &categories() const { return m_categories; }
    /// The category of a row of the history, a friend's too; null if it is unknown.
    const Category *findCategory(const QString &key) const;
    /// The games that count for trophies: ranked ones, and on a player's own level only those from
    /// before 3.0.
    const QMap<QString, CategorySummary> &trophyCategories() const { return m_trophyCategories; }
    /// A best that only the settings hold counts too: its game may be lost, but not its score.
    int best(const QString &category) const;
    /// By category.
    const QMap<QString, int> &savedBests() const { return m_savedBests; }
    /// The store's ranking, headed by such a best, so that the two never disagree.
    Ranking completed(Ranking ranking, const QString &category) const;

    int stars(const BuiltInLevel &level) const;
    /// Stars by maze that are known without a game.
    const QMap<QString, int> &keptStars() const { return m_keptStars; }
    /// The run of local days with points in a daily challenge that ends on the local date `today` or the day
    /// before.
    int streak(QDate today) const;
    int longestStreak() const;
    /// The categories of that day's challenge that have games.
    std::vector<const CategorySummary *> dailiesOn(QDate day) const;
    /// False while it knows only what the settings hold.
    bool hasGames() const { return m_hasGames; }

    void update(const QString &category, const std::optional<CategorySummary> &summary, int savedBest);

private:
    /// Games from before 3.0 count by local dates in the first set and, as then, by UTC dates in the second.
    std::array<QSet<QDate>, 2> listStreakDates() const;
    void noteStars(const CategorySummary &summary);

    bool m_hasGames = false;
    QMap<QString, CategorySummary> m_categories;
    QMap<QString, CategorySummary> m_trophyCategories;
    QMap<QString, Category> m_friendCategories;
    QMap<QString, int> m_savedBests;
    QMap<QString, int> m_keptStars;
    /// By level.
    QMap<QString, int> m_wonStars;
};
