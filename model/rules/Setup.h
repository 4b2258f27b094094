#pragma once

#include "model/base/Keyed.h"
#include "model/rules/Level.h"
#include "model/rules/Rules.h"

#include <QDate>

/// The limit of the lobby, and of version 1 of replays and codes. The engine takes 65,536.
inline constexpr int maxVersusSnakes = 6;

enum class ResultUnit : std::uint8_t { Points, Time, Moves };

/// How a game was played.
enum class Kind { Normal, Race, Daily, PastDaily, Step, Helped, Practice, Autopilot };

inline constexpr std::array<Keyed<Kind>, 8> kinds{{{Kind::Normal, "normal"},
                                                   {Kind::Race, "race"},
                                                   {Kind::Daily, "daily"},
                                                   {Kind::PastDaily, "pastDaily"},
                                                   {Kind::Step, "step"},
                                                   {Kind::Helped, "helped"},
                                                   {Kind::Practice, "practice"},
                                                   {Kind::Autopilot, "autopilot"}}};

/// Who steers a snake in versus: a person, or a bot of one of three strengths.
enum class Player { Person, Sleepy, Wary, Cunning };
inline constexpr std::array<Keyed<Player>, 4> playerKeys{{{Player::Person, "person"},
                                                          {Player::Sleepy, "sleepy"},
                                                          {Player::Wary, "wary"},
                                                          {Player::Cunning, "cunning"}}};

/// Everything that makes scores comparable.
struct Category {
    Level level = Level::open({20, 20});
    Rules rules{};
    int snakes = 1;
    Kind kind = Kind::Normal;
    /// Of a daily challenge, in UTC.
    QDate day{};
    /// Of a race, which is compared only with games that had the same food.
    std::optional<Seed> seed{};
    /// One for each of several snakes; empty where that is not known.
    std::vector<Player> players{};
    /// For each snake, which of the level's first starts it takes; empty for reading order.
    std::vector<int> starts{};

    bool isRanked() const { return kind != Kind::Practice && kind != Kind::Autopilot; }

    bool isRun() const { return rules.objectiveId == ObjectiveId::Expedition; }

    bool isTurnBased() const { return rules.objective().isTurnBased; }
    /// Whether it is won by reaching something, so that the time is its result.
    bool hasFinishLine() const { return rules.quota > 0 || !rules.objective().placesFood || level.hasExit(); }
    /// Whether it is played for a win, which can earn stars, and not for a score alone.
    bool hasGoal() const { return hasFinishLine() || rules.objective().winsOnTimeout; }
    /// What a win is measured in.
    ResultUnit resultUnit() const
    {
        return isTurnBased() ? ResultUnit::Moves : hasFinishLine() ? ResultUnit::Time : ResultUnit::Points;
    }
    /// The same board and rules, played in another way.
    Category playedAs(Kind other) const { return {level, rules, snakes, other, {}, {}, players, starts}; }
    Category racedOn(Seed known) const
    {
        return {level, rules, snakes, Kind::Race, {}, known, players, starts};
    }
    /// Whether a player cannot know where the food will appear.
    bool hasSecretFood() const { return isRanked() && !seed && !day.isValid(); }

    /// Itself, or the ordinary category where it has no ranking.
    Category nearestRanked() const { return isRanked() ? *this : playedAs(Kind::Normal); }

    bool operator==(const Category &) const = default;
};

/// Everything that is fixed before the first move.
struct Setup {
    Category category;
    Seed seed = 0;
    /// One for each of several snakes, or none. They change nothing in the game.
    QStringList names{};
    /// Likewise, the key of each one's colour.
    QStringList colours{};

    bool operator==(const Setup &) const = default;
};
