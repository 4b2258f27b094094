#pragma once

#include "app/records/RecordBook.h"
#include "model/rules/Presets.h"

/// An entry in the list of the High Scores page. One entry stands for all difficulties of a game.
struct ScoreCategory {
    Category category;
    int best = 0;
    QDateTime lastPlayed{};
    std::optional<Milliseconds> fastest{};

    /// Without the difficulty, if hasDifficulties().
    QString formatTitle() const;
};

/// Whether `category` is one of the four difficulties of a game that the player can set to any of them.
bool hasDifficulties(const Category &category);
Category applyDifficulty(Category category, const Difficulty &difficulty);
/// The category of the daily challenge of `day` that has the best score.
Category findBestDaily(const RecordBook &book, QDate day);
/// Those with a score first: Classic, the daily challenge, and the rest by when they were last played.
/// `selected` is always among them.
std::vector<ScoreCategory> listScoreCategories(const RecordBook &book,
                                               const std::optional<Category> &selected, QDate today);
