#pragma once

#include "model/rules/Twist.h"
#include "tests/support/Boards.h"

// Small games with twists, played move by move.

inline Rules with(const QString &twist, Rules rules = {})
{
    rules.twists[twistWithKey(twist).value()] = true;
    return rules;
}

/// As many twists as can be played together.
inline TwistSet mostTwists()
{
    return withoutClashes((1U << twists().size()) - 1);
}

/// A 16×8 board whose snake starts at (4, 1), facing right.
inline GameState field(const Rules &rules, Seed seed = 0)
{
    return initialState({{Level::open({16, 8}, Cell(4, 1)), rules}, seed});
}

/// Replaces the food.
inline void lay(GameState &state, const std::vector<Cell> &food)
{
    Board &board = state.world.board;
    while (!board.food().empty())
        board.removeFood(board.food().front());
    for (const Cell cell : food) {
        board.removeItem(cell);
        board.addFood(cell);
    }
}

/// Gives what the last move did.
inline SnakeMove play(GameState &state, const QString &letters)
{
    SnakeMove last;
    for (const QChar letter : letters) {
        last = planMove(state.world, directionOf(letter));
        advanceTick(state, {directionOf(letter)});
    }
    return last;
}

/// Plays the move `letter`, and returns the highest sound that it triggers.
inline std::optional<Effect> playForSound(GameState &state, const QString &letter)
{
    std::optional<Effect> highest;
    const GameEvents events = advanceTick(state, {directionOf(letter.front())});
    for (const SoundTriggered &triggered : selectEvents<SoundTriggered>(events))
        highest = std::max(triggered.sound, highest.value_or(triggered.sound));
    return highest;
}

/// Makes each move onto a piece of food.
inline void feed(GameState &state, const QString &letters)
{
    for (const QChar letter : letters) {
        lay(state, {state.world.snakes[0].body.head() + offset(directionOf(letter))});
        play(state, letter);
    }
}
