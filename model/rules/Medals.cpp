#include "model/rules/Medals.h"

#include "model/rules/Twist.h"

#include <algorithm>
#include <cmath>

// The constants are fitted to tests/support/SimulatedPlayer.h. model/README.md gives the method.

namespace {

/// The player whose good game sets one medal.
struct Strength {
    double reactionMs;
    /// What it would score in Classic if only walls could stop it.
    double wallScore;
    /// The same for its own body, were there no walls to crowd it.
    double bodyScore;
    double areaPower;
    double hastePower;
    /// The most of the board that the medal asks for. It matters where nothing can end a game.
    double share;
};

constexpr Strength bronzePlayer{450, 16.5, 30.2, 0.37, 0.48, 0.4};
constexpr Strength silverPlayer{300, 107, 55.6, 0.29, 0.32, 0.6};
constexpr Strength goldPlayer{200, 607, 120, 0.23, 0.25, 0.8};

/// The mean number of moves from a floor cell that hit a wall or an edge.
double wallsPerCell(const Board &board)
{
    int walls = 0;
    forEachCell(board.bounds(), [&](Cell cell) {
        for (const Direction move : allDirections)
            walls += board.isFloor(cell) && board.isWall(board.ahead(cell, move)) ? 1 : 0;
    });
    return static_cast<double>(walls) / board.floorCount();
}

int roundedForPeople(double score)
{
    const int unit = score < 20 ? 1 : score < 100 ? 5 : score < 300 ? 10 : 50;
    return unit * static_cast<int>(std::lround(score / unit));
}

/// Predicts the scores of a game from its start.
class Forecast
{
public:
    Forecast(const WorldState &start, Kind kind)
        : m_rules(start.rules), m_timeLimit(start.timeLimit), m_floor(start.board.floorCount()),
          m_walls(wallsPerCell(start.board)), m_isHurried(kind != Kind::Step)
    {
        for (const Twist *twist : twistsOf(m_rules)) {
            m_survival *= twist->medalFactors.survival;
            m_pace *= twist->medalFactors.pace;
            if (const int meals = twist->medalFactors.mealsPerLostCell; meals > 0)
                m_mealCapacity = m_mealCapacity * meals / (meals + 1);
        }
    }

    /// The meals that there is room and time for.
    int capacity() const
    {
        return m_timeLimit ? std::min(m_mealCapacity, static_cast<int>(m_timeLimit->count() / m_rules.tickMs))
                           : m_mealCapacity;
    }

    double scoreOf(const Strength &player) const
    {
        double score = scoreAt(player, m_rules.tickDuration(0));
        // Speed and score depend on each other. Averaging settles on the speed halfway through the game.
        for (int pass = 0; m_rules.speedUp && pass < 3; ++pass)
            score = std::sqrt(score * scoreAt(player, m_rules.tickDuration(static_cast<int>(score / 2))));
        return std::min(score, player.share * capacity());
    }

private:
    double scoreAt(const Strength &player, Milliseconds tick) const
    {
        const auto tickMs = static_cast<double>(tick.count());
        const double haste = 0.15 + (m_isHurried ? 0.85 * std::pow(120 / tickMs, 2) : 0);
        const double area = m_floor / 400.0;
        const double food = m_rules.food;

        // Each risk is one over the score at which it alone would end the game.
        const double wallRisk = std::pow(haste, 1.43) * std::pow(5 * m_walls, 1.23) * std::pow(area, 0.22)
                                / (player.wallScore * std::pow(food, 0.19) * m_survival);
        const double bodyRisk = m_rules.bite ? std::pow(haste, player.hastePower) * std::exp(0.9 * m_walls)
                                                   / (player.bodyScore * std::pow(area, player.areaPower)
                                                      * std::pow(food, 0.14) * m_survival)
                                             : 0;
        const double movesPerPoint = (m_rules.wrap ? 0.49 : 0.55) * std::sqrt(m_floor)
                                     * std::exp(0.66 * m_walls) / (std::pow(food, 0.45) * m_pace);
        const double msPerPoint = movesPerPoint * tickMs + (m_isHurried ? player.reactionMs : 0);
        const double timeRisk = m_timeLimit ? msPerPoint / static_cast<double>(m_timeLimit->count()) : 0;

        const double risk = std::cbrt(std::pow(wallRisk, 3) + std::pow(bodyRisk, 3) + std::pow(timeRisk, 3));
        return 1 / std::max(risk, 1.0 / m_floor);
    }

    Rules m_rules;
    std::optional<Milliseconds> m_timeLimit;
    int m_floor;
    int m_mealCapacity = m_floor - m_rules.length;
    double m_walls;
    bool m_isHurried;
    double m_survival = 1;
    double m_pace = 1;
};

std::optional<Forecast> forecastOf(const Category &category)
{
    try {
        return Forecast(initialState({category}).world, category.kind);
    } catch (const Refusal &) {
        return {};
    }
}

} // namespace

Medal MedalScores::medalFor(int score) const
{
    for (const Medal medal : {Medal::Gold, Medal::Silver, Medal::Bronze}) {
        if (score >= scoreFor(medal))
            return medal;
    }
    return Medal::None;
}

int MedalScores::scoreFor(Medal medal) const
{
    return std::array{0, bronze, silver, gold}[static_cast<std::size_t>(medal)];
}

std::optional<MedalScores> medalScoresOf(const Category &category)
{
    if (category.isRun())
        return {};
    if (category.snakes != 1 || category.hasFinishLine() || category.rules.objectiveId != ObjectiveId::Score
        || !category.isRanked() || category.kind == Kind::Race
        || std::ranges::any_of(twistsOf(category.rules), &Twist::waitsWhenBlocked))
        return {};
    const std::optional<Forecast> forecast = forecastOf(category);
    if (!forecast || forecast->capacity() < 3)
        return {};
    const auto scoreAbove = [&](int lower, const Strength &player, int medalsAbove) {
        // Rounding may make two medals equal; the next round number then parts them.
        int score = roundedForPeople(forecast->scoreOf(player));
        for (int next = lower + 1; score <= lower; ++next)
            score = roundedForPeople(next);
        return std::min(score, forecast->capacity() - medalsAbove);
    };
    const int bronze = scoreAbove(0, bronzePlayer, 2);
    const int silver = scoreAbove(bronze, silverPlayer, 1);
    return MedalScores{bronze, silver, scoreAbove(silver, goldPlayer, 0)};
}
