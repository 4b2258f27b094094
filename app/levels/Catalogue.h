#pragma once

#include "model/formats/LevelFormat.h"
#include "model/rules/Stars.h"

#include <span>

/// One of the game's own levels, from resources/levels.
struct BuiltInLevel : Challenge {
    QString key{};
    /// A source text: show it through Tr::tr().
    QByteArray idea{};
    /// The key of the object or twist that is new here, and that `idea` explains. Mostly empty.
    QString introduces{};

    /// With its place in a list, such as "3. Smile".
    QString numberedTitle(qsizetype index) const;
};

/// Ten stages of the adventure.
struct World {
    /// A source text.
    QByteArray title;
    /// The key of the object or twist that stands for it.
    QString emblem;
    /// The key of the snake's pattern that finishing it earns.
    QString pattern;
    /// So many stars open it.
    int opensAt = 0;
    std::span<const BuiltInLevel> stages;

    const QString &look() const { return stages.front().headers.look; }
};

// Each list is read when it is first needed.

/// Of all worlds, in order.
const std::vector<BuiltInLevel> &stages();
const std::vector<World> &worlds();
const World &worldOf(const BuiltInLevel &stage);
/// The victory lap after the last stage.
const BuiltInLevel &epilogue();
const std::vector<BuiltInLevel> &puzzles();
/// The stages that are plain mazes, in the order that the daily challenge depends on.
const std::vector<BuiltInLevel> &mazes();
/// Each has a start for every snake.
const std::vector<BuiltInLevel> &arenas();

/// Null if the list has none.
const BuiltInLevel *levelWithKey(const std::vector<BuiltInLevel> &list, const QString &key);
/// The stage or puzzle that games of this category earn stars for; null if there is none.
const BuiltInLevel *starredLevelOf(const Category &category);
/// Whether `level` was drawn by a player: it is neither an open board nor one of the game's own.
bool isPlayerLevel(const Level &level);
