#pragma once

#include "model/base/Refusal.h"
#include "model/replay/Game.h"

#include <algorithm>

// Games as small drawings, and moves as letters.

inline Direction directionOf(QChar letter)
{
    return directionOfLetter(letter.toLatin1());
}

/// A game on a level in which `o` marks the first food. It takes the first seed that puts it there,
/// so the game replays like any other. Draw one or two pieces: more need a long search.
inline Game gameOn(QStringList rows, Rules rules = {}, int snakes = 1)
{
    std::vector<Cell> food;
    forEachCell(QRect(0, 0, int(rows[0].size()), int(rows.size())), [&](Cell cell) {
        if (rows[cell.y()][cell.x()] == u'o')
            food.push_back(cell);
    });
    if (!food.empty())
        rules.food = int(food.size());
    for (Setup setup{{Level::fromRows(rows.replaceInStrings("o", ".")), rules, snakes}};; ++setup.seed) {
        Game game(setup);
        if (food.empty() || std::ranges::is_permutation(food, game.world().board.food()))
            return game;
    }
}

/// A lone snake's game of `moves`.
inline Game playMoves(const Setup &setup, const std::vector<Direction> &moves)
{
    return Game::replayed({setup, {std::vector<SnakeInput>(std::from_range, moves)}});
}

/// Plays one string of letters for each snake. Throws Refusal if they break the rules.
inline Game played(const Game &game, const QStringList &letters)
{
    Replay replay = game.replay();
    for (int snake = 0; snake < letters.size(); ++snake)
        std::ranges::transform(letters[snake], std::back_inserter(replay.inputs.at(snake)), directionOf);
    return Game::replayed(replay);
}

/// Walls and snakes, without food. The first snake is `a` with the head `A`, the second `b`, and so on.
inline QStringList pictureOf(const Game &game)
{
    const WorldState &world = game.world();
    QStringList rows(world.board.size().height());
    forEachCell(world.board.bounds(),
                [&](Cell cell) { rows[cell.y()] += world.board.isFloor(cell) ? u'.' : u'#'; });
    for (int snake = 0; snake < world.snakeCount(); ++snake) {
        const Body &body = world.snakes[snake].body;
        for (int index = body.length() - 1; index >= 0; --index)
            rows[body[index].cell.y()][body[index].cell.x()] = QChar((index == 0 ? 'A' : 'a') + snake);
    }
    return rows;
}

/// The message with which an action is refused; empty if it is not.
template <typename Action>
QString refusalOf(Action action)
{
    try {
        action();
        return {};
    } catch (const Refusal &refusal) {
        return refusal.message();
    }
}
