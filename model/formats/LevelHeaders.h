#pragma once

#include "model/rules/Setup.h"

#include <QStringList>

#include <optional>

/// What the lines above a level's picture say. Whatever they leave out is up to the player.
struct LevelHeaders {
    static constexpr int maxAuthorLength = 40;

    std::optional<bool> wrap{};
    std::optional<int> tickMs{};
    std::optional<int> length{};
    std::optional<int> food{};
    std::optional<int> quota{};
    std::optional<int> seconds{};
    /// What earns three stars, as starsFor() counts it.
    std::optional<int> par{};
    std::optional<TwistSet> twists{};
    /// The key of a theme.
    QString look{};
    QString author{};
    ObjectiveId objectiveId = ObjectiveId::Score;
    /// The bot to outdo, where the objective has a rival.
    Player rival = Player::Person;

    const Objective &objective() const { return getObjective(objectiveId); }
    Rules appliedTo(Rules rules) const;
    /// Takes in one line. Throws Refusal if the name is unknown or repeated, or the value does not suit it.
    void read(const QString &name, const QString &value);
    QStringList lines() const;

    bool operator==(const LevelHeaders &) const = default;
};

struct NumberHeader {
    enum class Unit { Count, TickTime, Seconds };

    /// As in files, whatever the language.
    const char *key;
    /// A source text.
    const char *title;
    std::optional<int> LevelHeaders::*value;
    int min;
    int max;
    /// Where the editor begins.
    int usual;
    Unit unit = Unit::Count;

    /// Whether LevelHeaders::appliedTo() ignores it under a turn-based objective.
    constexpr bool needsClockOrChance() const
    {
        return value == &LevelHeaders::tickMs || value == &LevelHeaders::food
               || value == &LevelHeaders::seconds;
    }
};

inline constexpr std::array<NumberHeader, 6> numberHeaders{{
    {"Speed", QT_TRANSLATE_NOOP("Snake", "Speed"), &LevelHeaders::tickMs, tickRule.min, tickRule.max,
     Rules().tickMs, NumberHeader::Unit::TickTime},
    {"Length", QT_TRANSLATE_NOOP("Snake", "Length"), &LevelHeaders::length, lengthRule.min, lengthRule.max,
     Rules().length},
    {"Food", QT_TRANSLATE_NOOP("Snake", "Food"), &LevelHeaders::food, foodRule.min, foodRule.max,
     Rules().food},
    {"Goal", QT_TRANSLATE_NOOP("Snake", "Goal"), &LevelHeaders::quota, 1, optionalRules[0].max, 10},
    {"Time limit", QT_TRANSLATE_NOOP("Snake", "Time limit"), &LevelHeaders::seconds, 1, optionalRules[1].max,
     60, NumberHeader::Unit::Seconds},
    {"Par", QT_TRANSLATE_NOOP("Snake", "Three stars"), &LevelHeaders::par, 1, optionalRules[1].max, 30,
     NumberHeader::Unit::Seconds},
}};
