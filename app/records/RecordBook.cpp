#include "app/records/RecordBook.h"

#include "app/storage/Migrations.h"

namespace {

/// A run's score is on another scale.
bool countsForTrophies(const Category &category)
{
    return category.isRanked() && !category.isRun();
}

/// The number of consecutive `dates` that end with `last`.
int countDatesUpTo(const QSet<QDate> &dates, QDate last)
{
    int count = 0;
    while (dates.contains(last.addDays(-count)))
        ++count;
    return count;
}

} // namespace

RecordBook::RecordBook(const QVariantMap &settings) : m_keptStars(readLegacyStars(settings))
{
    const QString bests = settingsKey({});
    for (const auto &[key, value] : settings.asKeyValueRange()) {
        if (key.startsWith(bests) && !key.contains(u'-'))
            m_savedBests[key.mid(bests.size())] = value.toInt();
    }
}

RecordBook::RecordBook(const QVariantMap &settings, GameStore &store) : RecordBook(settings)
{
    m_hasGames = true;
    const QMap<QString, CategorySummary> summaries = store.summaries();
    for (const auto &[key, summary] : summaries.asKeyValueRange()) {
        if (summary.origin == Origin::Friend) {
            m_friendCategories[key] = summary.category;
            continue;
        }
        noteStars(m_categories[key] = summary);
        if (const std::optional<CategorySummary> counted =
                isPlayerLevel(summary.category.level) ? store.summarizeLegacyGames(summary) : summary;
            counted && countsForTrophies(summary.category))
            m_trophyCategories[key] = *counted;
    }
    const QMap<QString, int> kept = store.keptStars();
    for (const auto &[maze, stars] : kept.asKeyValueRange())
        m_keptStars[maze] = std::max(m_keptStars[maze], stars);
}

const Category *RecordBook::findCategory(const QString &key) const
{
    if (const auto own = m_categories.find(key); own != m_categories.end())
        return &own->category;
    const auto other = m_friendCategories.find(key);
    return other == m_friendCategories.end() ? nullptr : &*other;
}

int RecordBook::best(const QString &category) const
{
    const auto found = m_categories.find(category);
    return std::max(m_savedBests.value(category),
                    found == m_categories.end() || !found->category.isRanked() ? 0 : found->best);
}

Ranking RecordBook::completed(Ranking ranking, const QString &category) const
{
    GameRows &top = ranking.top;
    if (const int saved = m_savedBests.value(category); saved > (top.empty() ? 0 : top.front().score)) {
        top.insert(top.begin(), {0, {}, category, {}, {}, saved, {}, Outcome::Over});
        top.resize(std::min<std::size_t>(top.size(), Ranking::length));
    }
    return ranking;
}

int RecordBook::stars(const BuiltInLevel &level) const
{
    return std::max(m_keptStars.value(level.key), m_wonStars.value(level.key));
}

void RecordBook::noteStars(const CategorySummary &summary)
{
    if (const BuiltInLevel *level = summary.fastestWin ? starredLevelOf(summary.category) : nullptr) {
        int &stars = m_wonStars[level->key];
        stars = std::max(stars, starsFor(summary.category, level->headers.par.value(),
                                         {*summary.fastestWin, summary.highestWin}));
    }
}

std::array<QSet<QDate>, 2> RecordBook::listStreakDates() const
{
    QSet<QDate> localDates;
    QSet<QDate> legacyDates;
    for (const CategorySummary &summary : m_categories) {
        const QSet<QDate> dates(summary.scoringDates.begin(), summary.scoringDates.end());
        localDates += dates;
        legacyDates += summary.hasLegacyGames ? QSet{summary.category.day} : dates;
    }
    return {localDates, legacyDates};
}

int RecordBook::longestStreak() const
{
    int longest = 0;
    for (const QSet<QDate> &dates : listStreakDates()) {
        for (const QDate last : dates)
            longest = std::max(longest, dates.contains(last.addDays(1)) ? 0 : countDatesUpTo(dates, last));
    }
    return longest;
}

std::vector<const CategorySummary *> RecordBook::dailiesOn(QDate day) const
{
    std::vector<const CategorySummary *> found;
    for (const CategorySummary &summary : m_categories) {
        if (summary.category.day == day && !summary.category.isRun())
            found.push_back(&summary);
    }
    return found;
}

int RecordBook::streak(QDate today) const
{
    int longest = 0;
    for (const QSet<QDate> &dates : listStreakDates()) {
        // West of Greenwich, a UTC date can be tomorrow.
        for (const int offset : {-1, 0, 1})
            longest = std::max(longest, countDatesUpTo(dates, today.addDays(offset)));
    }
    return longest;
}

void RecordBook::update(const QString &category, const std::optional<CategorySummary> &summary, int savedBest)
{
    if (summary)
        noteStars(m_categories[category] = *summary);
    if (summary && countsForTrophies(summary->category) && !isPlayerLevel(summary->category.level))
        m_trophyCategories[category] = *summary;
    m_savedBests[category] = savedBest;
}
