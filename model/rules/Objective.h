#pragma once

#include "model/base/Geometry.h"
#include "model/base/Keyed.h"
#include "model/rules/Registry.h"

#include <optional>
#include <utility>

struct Category;
struct TickContext;
struct WorldState;

using Seed = std::uint32_t;

enum class Outcome : std::uint8_t { Playing, Over, Won };
inline constexpr std::array<Keyed<Outcome>, 3> outcomes{
    {{Outcome::Playing, "playing"}, {Outcome::Over, "over"}, {Outcome::Won, "won"}}};

/// The first snake that has entered an exit in this tick or, on a board without one, has reached the quota.
std::optional<int> findSnakeAtGoal(const TickContext &context);
/// Over once the only snake has crashed or fewer than two live; otherwise won once a snake is at the goal.
Outcome judgeBySurvivalAndGoal(const TickContext &context);
/// The sole survivor, or else the best of the last tick's snakes by exit and score. None for a draw.
std::optional<int> findWinnerBySurvivalAndScore(const TickContext &context);
/// Throws Refusal unless `isMet`. `subject` and `requirement` are spelled as in files.
void requireRule(bool isMet, const char *subject, const char *requirement);
/// Throws Refusal if `isCombined`. `alternatives` are spelled as in files.
void excludeRules(bool isCombined, const char *alternatives);

/// When a game is won or lost. All `const char *` but the key and the keyword are source texts for Tr::tr().
struct Objective {
    enum class RequiredRule : std::uint8_t { None, Quota, TimeLimit };

    const char *key;
    const char *title;
    /// A level file selects it by "Goal: <goalKeyword>", and a category's title then names it.
    const char *goalKeyword = nullptr;
    /// The lobby offers it if this is set.
    const char *versusDescription = nullptr;
    const char *versusTitle = title;
    bool needsSeveralSnakes = false;
    bool placesFood = true;
    /// No clock and no chance: each input is one tick, a fatal one is refused, and results count moves.
    bool isTurnBased = false;
    /// The second snake is a bot that the level brings.
    bool hasRival = false;
    /// The snakes share one score, wait for each other instead of crashing, and have no winner.
    bool isCooperative = false;
    /// The initial WorldState::lives.
    int lives = 0;
    /// Reaching the time limit wins, so the par is a score.
    bool winsOnTimeout = false;
    /// The editor sets this rule when the objective is chosen.
    RequiredRule requiredRule = RequiredRule::None;

    /// Throws Refusal if `category` does not suit it.
    void (*validate)(const Category &category) = nullptr;
    /// Runs once, when all else is set up.
    void (*begin)(const TickContext &context, Seed seed) = nullptr;
    /// Runs before a lone snake moves, and may change `move`. Returns true if it has played the tick itself.
    bool (*interceptInput)(const TickContext &context, Direction &move) = nullptr;
    /// Runs in every tick, after the twists and the creatures.
    void (*tick)(const TickContext &context) = nullptr;
    /// Runs before food is placed. After Playing, a board without food or the time limit may end the game.
    Outcome (*judge)(const TickContext &context) = judgeBySurvivalAndGoal;
    /// Runs when a game of several snakes has ended.
    std::optional<int> (*findWinner)(const TickContext &context) = findWinnerBySurvivalAndScore;
    /// The tick after which it turns `cell` into wall; none if it never does.
    std::optional<int> (*findClosingTick)(const WorldState &world, Cell cell) = nullptr;
    /// Replaces the sentence that goalText() derives from the quota and the exit.
    QString (*describeGoal)(const Category &category) = nullptr;
    /// Replaces the words for an ending without a crash, unless it returns an empty string.
    QString (*describeEnding)(const Category &category, Outcome outcome) = nullptr;
};

enum class ObjectiveId : std::uint8_t { SNAKE_OBJECTIVES(SNAKE_ENUMERATOR) };

#define SNAKE_DECLARE_OBJECTIVE(name) extern const Objective objective##name;
#define SNAKE_OBJECTIVE_ADDRESS(name) &objective##name,
SNAKE_OBJECTIVES(SNAKE_DECLARE_OBJECTIVE)
inline constexpr std::array objectiveTable{SNAKE_OBJECTIVES(SNAKE_OBJECTIVE_ADDRESS)};

inline const Objective &getObjective(ObjectiveId id)
{
    return *objectiveTable[std::to_underlying(id)];
}

using ObjectiveKeys = std::array<Keyed<ObjectiveId>, objectiveTable.size()>;
const ObjectiveKeys &objectiveKeys();
