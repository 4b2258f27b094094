#include "app/pages/ScoreCategories.h"

#include "app/levels/Daily.h"
#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "model/text/Wording.h"

namespace {

/// Equal for the categories that share an entry.
Category getEntryIdentity(const Category &category)
{
    if (category.day.isValid())
        return {.rules = {.edition = category.rules.edition}, .kind = Kind::Daily};
    return hasDifficulties(category) ? applyDifficulty(category, difficulties().front()) : category;
}

} // namespace

QString ScoreCategory::formatTitle() const
{
    QStringList parts = captionParts(titleOf(category));
    if (hasDifficulties(category))
        parts.removeOne(Tr::tr(difficultyOf(category.rules)->title));
    return caption(parts);
}

bool hasDifficulties(const Category &category)
{
    const Preset *preset = presetOf(category);
    return (category.isRun() || (preset && !preset->hasOwnSpeed)) && difficultyOf(category.rules)
           && category.kind == Kind::Normal && !category.hasGoal();
}

Category applyDifficulty(Category category, const Difficulty &difficulty)
{
    category.rules.wrap = difficulty.wrap && !category.isRun();
    category.rules.tickMs = difficulty.tickMs;
    category.rules.speedUp = difficulty.speedUp && !category.isRun();
    return category;
}

Category findBestDaily(const RecordBook &book, QDate day)
{
    const std::vector<const CategorySummary *> played = book.dailiesOn(day);
    return played.empty() ? dailyChallenge(day).category
                          : std::ranges::max(played, {}, &CategorySummary::best)->category;
}

std::vector<ScoreCategory> listScoreCategories(const RecordBook &book,
                                               const std::optional<Category> &selected, QDate today)
{
    std::vector<ScoreCategory> entries;
    // Of the categories that share an entry, the one played last represents it, unless another is selected.
    const auto add = [&](const Category &category) {
        const QString key = keyOf(category);
        const CategorySummary summary = book.categories().value(key);
        const ScoreCategory added{category, book.best(key), summary.lastPlayed, summary.fastestWin};
        const auto entry =
            !hasDifficulties(category) && !category.day.isValid() && category != selected
                ? entries.end()
                : std::ranges::find(entries, getEntryIdentity(category), [](const ScoreCategory &other) {
                      return getEntryIdentity(other.category);
                  });
        if (entry == entries.end())
            entries.push_back(added);
        else if (category == selected
                 || std::pair(added.best > 0, added.lastPlayed)
                        > std::pair(entry->best > 0, entry->lastPlayed))
            *entry = added;
    };
    add({});
    for (const Difficulty &difficulty : difficulties())
        add(applyDifficulty({}, difficulty));
    add(findBestDaily(book, today));
    constexpr int fixedEntryCount = 2;
    for (const CategorySummary &summary : book.categories()) {
        if (summary.category.isRanked()
            && (!summary.category.day.isValid()
                || (summary.category.isRun() && summary.category.day == today))
            && summary.category != selected)
            add(summary.category);
    }
    if (selected)
        add(*selected);
    std::ranges::stable_sort(entries | std::views::drop(fixedEntryCount), std::greater(),
                             &ScoreCategory::lastPlayed);
    std::ranges::stable_partition(entries, [](const ScoreCategory &entry) { return entry.best > 0; });
    return entries;
}
