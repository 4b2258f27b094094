#pragma once

#include "model/steering/autopilot/Autopilot.h"

// Games for the autopilot, with and without its guarantee.

/// Corridors one and two cells wide, with no dead end.
inline Level maze()
{
    return Level::fromRows({"............", //
                            ".####..####.", //
                            ".#........#.", //
                            ".#.##..##.#.", //
                            "....#.>#....", //
                            ".#..#..#..#.", //
                            ".#........#.", //
                            ".###..#####.", //
                            "............"});
}

/// An unfinished game on an open board, in which a careless player has reached this score.
inline Game tangled(Setup setup, int score)
{
    for (std::mt19937 random(setup.seed);; setup.seed = random()) {
        Game game(setup);
        for (Reachability field; game.canAdvance();) {
            field.survey(game.world(), 0);
            const std::vector<Direction> open = field.openMoves();
            if (open.empty())
                break;
            if (game.world().snakes[0].score >= score)
                return game;
            const std::vector<Direction> route = field.routeToFood(open);
            game.advance({route.empty() || random() % 4 == 0 ? open[random() % open.size()] : route.front()});
        }
    }
}

/// Plays a game on with a new autopilot, and calls `watch(autopilot, position)` after each move.
template <typename Watch>
Game autopiloted(Game game, Watch watch)
{
    Autopilot autopilot;
    for (std::optional<Direction> move;
         game.canAdvance() && (move = autopilot.choose(game.world(), 0).move());) {
        game.advance({*move});
        watch(autopilot, game.world());
    }
    return game;
}

inline Game autopiloted(const Game &game)
{
    return autopiloted(game, [](const Autopilot &, const WorldState &) {});
}
