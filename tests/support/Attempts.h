#pragma once

#include "model/rules/Stars.h"
#include "model/steering/Bot.h"
#include "tests/support/SimulatedPlayer.h"

/// How a simulated player fares in many tries at one stage.
struct Attempts {
    int count = 0;
    /// The best first.
    std::vector<Finish> wins{};

    double clearRate() const { return static_cast<double>(wins.size()) / count; }
};

/// It gives up after five minutes of game time.
class TiringPlayer : public SimulatedPlayer
{
public:
    using SimulatedPlayer::SimulatedPlayer;

    Decision choose(const WorldState &world, int snake) override
    {
        return world.elapsed > 5min ? Decision::Kind::Resign : SimulatedPlayer::choose(world, snake);
    }
};

inline Attempts attemptsAt(const Category &stage, const Skill &skill, int count)
{
    Attempts attempts{count};
    for (Seed seed = 0; seed < static_cast<Seed>(count); ++seed) {
        Game game(Setup{stage, seed});
        TiringPlayer player(skill, stage.kind, ~seed);
        playOut(game, player);
        if (game.world().outcome == Outcome::Won)
            attempts.wins.push_back({game.world().elapsed, game.score()});
    }
    std::ranges::sort(attempts.wins, {}, [&](const Finish &win) {
        return stage.rules.objectiveId == ObjectiveId::Survive ? -win.score : win.time.count();
    });
    return attempts;
}

/// Three stars go to the middling player's median win: its points, or its time with 15 % to spare.
inline int parFrom(const Category &stage, const Attempts &middling)
{
    const Finish median = middling.wins.at(middling.wins.size() / 2);
    return stage.rules.objectiveId == ObjectiveId::Survive
               ? median.score
               : static_cast<int>(std::chrono::ceil<std::chrono::seconds>(median.time * 115 / 100).count());
}
