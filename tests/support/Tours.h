#pragma once

#include "model/replay/Game.h"
#include "model/steering/Pilot.h"

/// The move along a tour of every cell of an open board whose height is a multiple of four.
inline Direction tourMove(const WorldState &world)
{
    const Cell head = world.snakes[0].body.head();
    const QRect bounds = world.board.bounds();
    if (head.x() == 0)
        return head.y() == 0 ? Direction::Right : Direction::Up;
    if (head.y() % 2 == 0)
        return head.x() == bounds.right() ? Direction::Down : Direction::Right;
    return head.x() == 1 && head.y() != bounds.bottom() ? Direction::Down : Direction::Left;
}

class Tourist : public Pilot
{
public:
    Decision choose(const WorldState &world, int) override { return tourMove(world); }
};

/// Goes straight on until the game ends.
inline Game crashed(Game game)
{
    while (game.canAdvance())
        game.advance({game.world().snakes[0].heading});
    return game;
}

/// An unfinished game that has toured the board for this many ticks.
inline Game gameLasting(int ticks, const Setup &setup)
{
    Game game(setup);
    while (game.world().ticks < ticks)
        game.advance({tourMove(game.world())});
    return game;
}

/// An unfinished game that has toured the board until it had this score.
inline Game gameScoring(int score, const Setup &setup = {})
{
    Game game(setup);
    while (game.world().snakes[0].score < score)
        game.advance({tourMove(game.world())});
    return game;
}
