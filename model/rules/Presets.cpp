#include "model/rules/Presets.h"

namespace {

constexpr std::array<Speed, 7> speedTable{{
    {QT_TRANSLATE_NOOP("Snake", "Crawl"), 400},
    {QT_TRANSLATE_NOOP("Snake", "Slow"), 200},
    {QT_TRANSLATE_NOOP("Snake", "Relaxed"), 150},
    {QT_TRANSLATE_NOOP("Snake", "Steady"), 120},
    {QT_TRANSLATE_NOOP("Snake", "Fast"), 100},
    {QT_TRANSLATE_NOOP("Snake", "Very Fast"), 70},
    {QT_TRANSLATE_NOOP("Snake", "Lightning"), 50},
}};

constexpr std::array<Difficulty, 4> difficultyTable{{
    {.title = QT_TRANSLATE_NOOP("Snake", "Easy"), .tickMs = 200, .wrap = true, .speedUp = false},
    {.title = QT_TRANSLATE_NOOP("Snake", "Normal"), .tickMs = 120, .wrap = false, .speedUp = false},
    {.title = QT_TRANSLATE_NOOP("Snake", "Hard"), .tickMs = 100, .wrap = false, .speedUp = true},
    {.title = QT_TRANSLATE_NOOP("Snake", "Expert"), .tickMs = 70, .wrap = false, .speedUp = true},
}};

constexpr std::array<Preset, 5> presetTable{{
    {"classic",
     QT_TRANSLATE_NOOP("Snake", "Classic"),
     QT_TRANSLATE_NOOP("Snake", "Eat, grow, and keep off the walls and your own tail."),
     {20, 20},
     {}},
    {"kids",
     QT_TRANSLATE_NOOP("Snake", "Kids"),
     QT_TRANSLATE_NOOP("Snake", "A tiny snake and plenty of time to turn."),
     {20, 20},
     {.length = 1, .tickMs = 200},
     true,
     "blocks"},
    {"arcade",
     QT_TRANSLATE_NOOP("Snake", "Arcade"),
     QT_TRANSLATE_NOOP("Snake", "A wide board, and fast from the first move."),
     {24, 16},
     {.length = 1, .tickMs = 100},
     true,
     "neon"},
    {"meadow",
     QT_TRANSLATE_NOOP("Snake", "Meadow"),
     QT_TRANSLATE_NOOP("Snake", "A slow stroll across a big field."),
     {32, 24},
     {.tickMs = 400},
     true,
     "meadow"},
    {"zen",
     QT_TRANSLATE_NOOP("Snake", "Zen"),
     QT_TRANSLATE_NOOP("Snake", "Glide over your own body. Only the walls can stop you."),
     {40, 20},
     {.bite = false, .tickMs = 150},
     false,
     "paper",
     Cell(3, 2)},
}};

template <typename Table, typename Matches>
const auto *rowWhere(const Table &table, Matches matches)
{
    const auto row = std::ranges::find_if(table, matches);
    return row == table.end() ? nullptr : &*row;
}

} // namespace

std::span<const Speed> speeds()
{
    return speedTable;
}

std::span<const Difficulty> difficulties()
{
    return difficultyTable;
}

std::span<const Preset> presets()
{
    return presetTable;
}

const Speed *speedOf(const Rules &rules)
{
    return rowWhere(speedTable, [&](const Speed &speed) { return speed.tickMs == rules.tickMs; });
}

const Difficulty *difficultyOf(const Rules &rules)
{
    return rowWhere(difficultyTable, [&](const Difficulty &row) {
        // In a run, a difficulty is only a speed.
        return row.tickMs == rules.tickMs
               && (rules.objectiveId == ObjectiveId::Expedition
                   || (row.wrap == rules.wrap && row.speedUp == rules.speedUp));
    });
}

const Preset *presetOf(const Category &category)
{
    return rowWhere(presetTable, [&](const Preset &preset) {
        return preset.rules.length == category.rules.length && preset.rules.bite == category.rules.bite
               && preset.size == category.level.size() && preset.category().level == category.level;
    });
}
