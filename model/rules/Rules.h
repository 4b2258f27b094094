#pragma once

#include "model/base/Keyed.h"
#include "model/base/Time.h"
#include "model/rules/Objective.h"

#include <array>
#include <bitset>

enum class TwistId : std::uint8_t { SNAKE_TWISTS(SNAKE_ENUMERATOR) Count };

/// Indexed like twists().
using TwistSet = std::bitset<std::to_underlying(TwistId::Count)>;

constexpr TwistSet makeTwistSet(std::initializer_list<TwistId> ids)
{
    TwistSet set;
    for (const TwistId id : ids)
        set.set(std::to_underlying(id));
    return set;
}

constexpr bool containsTwist(const TwistSet &set, TwistId id)
{
    return set[std::to_underlying(id)];
}

struct Rules {
    bool wrap = false;
    bool bite = true;
    int length = 3;
    int food = 1;
    int tickMs = 120;
    bool speedUp = false;
    /// The score that wins; 0 for none.
    int quota = 0;
    /// The game time at which the game is over; 0 for none.
    int seconds = 0;
    TwistSet twists{};
    ObjectiveId objectiveId = ObjectiveId::Score;
    // Of an expedition, and otherwise 0: see model/expedition/Edition.h.
    int edition = 0;
    int rank = 0;
    int starter = 0;

    const Objective &objective() const { return getObjective(objectiveId); }

    /// How long a tick takes while the leading snake has this score.
    Milliseconds tickDuration(int leadingScore) const;

    bool operator==(const Rules &) const = default;
};

struct SwitchRule {
    const char *key;
    bool Rules::*value;
};

struct NumberRule {
    const char *key;
    int Rules::*value;
    int min;
    int max;

    constexpr bool allows(int number) const { return number >= min && number <= max; }
};

inline constexpr NumberRule lengthRule{"length", &Rules::length, 1, 100};
inline constexpr NumberRule foodRule{"food", &Rules::food, 1, 25};
inline constexpr NumberRule tickRule{"tickMs", &Rules::tickMs, 20, 2000};

inline constexpr std::array numberRules{lengthRule, foodRule, tickRule};
/// These are off at 0, and written only when on.
inline constexpr std::array<NumberRule, 5> optionalRules{{{"quota", &Rules::quota, 0, 40'000},
                                                          {"seconds", &Rules::seconds, 0, 86'400},
                                                          {"edition", &Rules::edition, 0, 1'000'000},
                                                          {"rank", &Rules::rank, 0, 1000},
                                                          {"starter", &Rules::starter, 0, 1000}}};
inline constexpr std::array<SwitchRule, 3> switchRules{
    {{"wrap", &Rules::wrap}, {"bite", &Rules::bite}, {"speedUp", &Rules::speedUp}}};
