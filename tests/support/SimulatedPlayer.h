#pragma once

#include "model/rules/Tick.h"
#include "model/steering/Pilot.h"
#include "model/steering/Reachability.h"

#include <algorithm>

struct Skill {
    /// How long it runs on before it heads for new food.
    Milliseconds reaction;
    /// The share of its turns that come a tick late, at 120 ms a move.
    double slips;
    /// A dead end with this many cells looks like a way out.
    int foresight;
};

/// For bronze, silver and gold. They are tuned so that Classic gives about 15, 45 and 100, which is our
/// choice: no people were measured.
inline constexpr std::array<Skill, 3> medalSkills{
    {{Milliseconds(450), 0.21, 2}, {Milliseconds(300), 0.055, 10}, {Milliseconds(200), 0.012, 100}}};

/// The chance that a turn comes a tick late. `speed` is 1 at 120 ms a move, and 0 without a clock.
inline double getSlipChance(const Skill &skill, double speed)
{
    // Some slips are lapses of attention, which no slowness prevents.
    return std::min(0.75, skill.slips * (0.15 + 0.85 * speed * speed));
}

/// Plays alone, with a person's kinds of failing. It takes the shortest way to food, one straight leg at a
/// time.
class SimulatedPlayer : public Pilot
{
public:
    /// In step mode the game waits, so nothing hurries the player.
    SimulatedPlayer(const Skill &skill, Kind kind, Seed temper)
        : m_skill(skill), m_isHurried(kind != Kind::Step), m_random(temper)
    {
    }

    Decision choose(const WorldState &world, int snake) override
    {
        const Snake &self = world.snakes[snake];
        m_reachability.survey(world, snake);
        if (world.meals != m_meals) {
            m_meals = world.meals;
            m_reactsAt = world.elapsed + (m_isHurried ? m_skill.reaction : Milliseconds(0));
            m_leg.clear();
        }
        const std::vector<Direction> open = m_reachability.openMoves();
        if (open.empty())
            return self.heading;
        if (m_leg.empty() || std::ranges::find(open, m_leg.back()) == open.end())
            planLeg(world, open);
        const Direction move = m_leg.back();
        m_leg.pop_back();
        if (move == self.heading || !slips(world))
            return move;
        m_leg.clear();
        return self.heading;
    }

private:
    void planLeg(const WorldState &world, const std::vector<Direction> &open)
    {
        m_leg.clear();
        if (world.elapsed + world.tickDuration > m_reactsAt)
            m_leg = m_reachability.routeToFood(open);
        if (!m_leg.empty()) {
            const auto corner = std::ranges::adjacent_find(m_leg, std::not_equal_to());
            if (corner != m_leg.end())
                m_leg.erase(corner + 1, m_leg.end());
            if (!world.rules.bite || roomAfter(m_leg) == m_skill.foresight)
                return;
        }
        // Straight on comes first, and so wins a tie.
        int mostRoom = -1;
        for (const Direction move : open) {
            const int room = mostRoom < m_skill.foresight ? roomAfter({move}) : 0;
            if (room > mostRoom) {
                mostRoom = room;
                m_leg = {move};
            }
        }
    }

    int roomAfter(const std::vector<Direction> &moves)
    {
        const Reachability::Prospect prospect = m_reachability.prospectAfter(moves);
        return prospect.isSafe ? m_skill.foresight : std::min(prospect.room, m_skill.foresight);
    }

    bool slips(const WorldState &world)
    {
        const double speed = m_isHurried ? 120.0 / world.tickDuration.count() : 0;
        return m_random() < getSlipChance(m_skill, speed) * std::mt19937::max();
    }

    Skill m_skill;
    bool m_isHurried;
    std::mt19937 m_random;
    Reachability m_reachability;
    /// What is left of the straight run that it has decided on.
    std::vector<Direction> m_leg;
    int m_meals = 0;
    Milliseconds m_reactsAt{};
};

/// A game also stops at the score that would fill the board, and when the player only circles.
inline int simulatedScore(const Setup &setup, const Skill &skill)
{
    GameState state = initialState(setup);
    const WorldState &world = state.world;
    SimulatedPlayer player(skill, setup.category.kind, ~setup.seed);
    const int floor = world.board.floorCount();
    const int full = floor - world.rules.length;
    int lastMeal = 0;
    while (world.outcome == Outcome::Playing && world.snakes[0].score < full
           && world.ticks - lastMeal < 2 * floor) {
        if (containsEvent<FoodEaten>(advanceTick(state, {player.choose(world, 0).direction})))
            lastMeal = world.ticks;
    }
    return std::min(world.snakes[0].score, full);
}

/// The 80th percentile of the scores on the first seeds.
inline int goodScore(const Category &category, const Skill &skill, int games)
{
    std::vector<int> scores(games);
    for (int game = 0; game < games; ++game)
        scores[game] = simulatedScore({category, static_cast<Seed>(game)}, skill);
    std::ranges::sort(scores);
    return scores[games * 4 / 5];
}
