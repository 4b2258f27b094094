#include "model/replay/Game.h"

#include "model/base/Refusal.h"
#include "model/base/Tr.h"

namespace {

[[noreturn]] void refuse(const QString &message, int snake, int tick)
{
    throw Refusal(message.arg(snake + 1).arg(tick + 1));
}

} // namespace

int Replay::ticks() const
{
    int lastTick = 0;
    for (int snake = 0; snake < std::ssize(inputs); ++snake)
        lastTick = std::max(lastTick, getFirstTick(snake) + static_cast<int>(inputs[snake].size()));
    return lastTick;
}

Replay Replay::upTo(int tick) const
{
    Replay prefix{setup, {}, {entries.begin(), std::ranges::lower_bound(entries, tick, {}, &Entry::tick)}};
    for (int snake = 0; snake < setup.category.snakes + std::ssize(prefix.entries); ++snake)
        prefix.inputs.emplace_back(std::from_range,
                                   inputs[snake] | std::views::take(std::max(0, tick - getFirstTick(snake))));
    return prefix;
}

void Game::readInput(const Replay &replay, TickInput &input) const
{
    const WorldState &world = m_state.world;
    const int tick = world.ticks;
    if (world.outcome != Outcome::Playing)
        throw Refusal(Tr::tr("The moves go on after the game has ended, at tick %1.").arg(tick));
    if (input.snakes.size() != world.snakeCount()) {
        input.snakes.resize(world.snakeCount());
        input.entries.clear();
    }
    for (int snake = 0; snake < input.snakes.size(); ++snake) {
        const std::optional<SnakeInput> recorded = replay.findInput(snake, tick);
        if (!world.snakes[snake].isAlive()) {
            if (recorded)
                refuse(Tr::tr("Snake %1 moves at tick %2, after its crash."), snake, tick);
            continue;
        }
        if (!recorded)
            refuse(Tr::tr("Snake %1 is alive but has no move at tick %2."), snake, tick);
        if (world.awaitsInput() && !world.allows(snake, recorded->direction))
            throw Refusal((world.isChoosing()
                               ? Tr::tr("The choice at tick %1 is not on offer.")
                               : Tr::tr("The snake sets off in a blocked direction at tick %1."))
                              .arg(tick + 1));
        if (!world.allows(snake, recorded->direction))
            refuse(Tr::tr("Snake %1 reverses at tick %2."), snake, tick);
        input.snakes[snake] = *recorded;
    }
    for (std::size_t index = input.snakes.size() - category().snakes;
         index < replay.entries.size() && replay.entries[index].tick == tick; ++index)
        input.entries.push_back(replay.entries[index].start);
}

Game::Game(const Setup &setup) : m_replay{setup, {}}, m_state(initialState(setup))
{
    m_replay.inputs.resize(setup.category.snakes);
}

Game Game::replayed(Replay replay, const Progress &progress)
{
    Game game(replay.setup);
    for (const int ticks = replay.ticks(); game.world().ticks < ticks;) {
        game.playRecording(replay, std::min(ticks, game.world().ticks + ticksPerProgress),
                           [](const GameEvents &) {});
        if (progress)
            progress(static_cast<double>(game.world().ticks) / ticks);
    }
    game.m_replay = std::move(replay);
    return game;
}

bool Game::canAdvance() const
{
    std::size_t movesAfterNextTick = 0;
    for (int snake = 0; snake < world().snakeCount(); ++snake)
        movesAfterNextTick += m_replay.inputs[snake].size() + (world().snakes[snake].isAlive() ? 1 : 0);
    return world().outcome == Outcome::Playing && movesAfterNextTick <= maxMoves;
}

GameEvents Game::advance(const TickInput &input)
{
    for (int snake = 0; snake < world().snakeCount(); ++snake) {
        if (world().snakes[snake].isAlive())
            m_replay.inputs[snake].push_back(input.snakes[snake]);
    }
    for (const Start &start : input.entries) {
        m_replay.entries.push_back({world().ticks, start});
        m_replay.inputs.emplace_back();
    }
    return play(input);
}

void Game::rewindTo(int tick)
{
    *this = replayed(m_replay.upTo(tick));
}

std::optional<Milliseconds> Game::timeTo(int score) const
{
    return score > 0 && score <= std::ssize(m_splits) ? std::optional(m_splits[score - 1]) : std::nullopt;
}

void Game::recordSplits()
{
    while (std::ssize(m_splits) < score())
        m_splits.push_back(world().elapsed);
}
