#pragma once

#include "model/rules/Tick.h"

#include <functional>

/// A game as a value: its setup, and the input of every tick.
struct Replay {
    /// A snake that the setup does not have.
    struct Entry {
        /// The number of ticks played before the one in which it enters.
        int tick;
        Start start;

        bool operator==(const Entry &) const = default;
    };

    Setup setup;
    /// For each snake, one for every tick that it began alive.
    std::vector<std::vector<SnakeInput>> inputs;
    /// In the order of their snakes, which follow those of the setup.
    std::vector<Entry> entries{};

    int ticks() const;
    /// The number of ticks played before the first input of `snake`.
    int getFirstTick(int snake) const
    {
        return snake < setup.category.snakes ? 0 : entries[snake - setup.category.snakes].tick + 1;
    }
    /// The input of `snake` after `tick` ticks; none if it has none then.
    std::optional<SnakeInput> findInput(int snake, int tick) const
    {
        const std::size_t index = tick - getFirstTick(snake);
        return index < inputs[snake].size() ? std::optional(inputs[snake][index]) : std::nullopt;
    }
    /// The same game, stopped after this tick.
    Replay upTo(int tick) const;
    bool operator==(const Replay &) const = default;
};

/// A game under way: its state, and the recording that leads there.
class Game
{
public:
    /// Moves of all snakes together. A longer recording would not fit in a replay file.
    static constexpr int maxMoves = 60'000'000;

    /// Throws Refusal if the level has no room for the snakes.
    explicit Game(const Setup &setup);

    /// Told the share of a recording that has been played, every few hundred ticks. It stops the work by
    /// throwing.
    using Progress = std::function<void(double share)>;
    static constexpr int ticksPerProgress = 512;

    /// Plays a recording to its end. Throws Refusal if it breaks the rules.
    static Game replayed(Replay replay, const Progress &progress = {});

    const Replay &replay() const { return m_replay; }
    const Setup &setup() const { return m_replay.setup; }
    const Category &category() const { return m_replay.setup.category; }
    const GameState &state() const { return m_state; }
    const WorldState &world() const { return m_state.world; }
    int score() const { return world().score(); }

    /// The game time at which the first snake first had this score; none if it has not had it.
    std::optional<Milliseconds> timeTo(int score) const;

    /// For a game that stops being what it began as.
    void setKind(Kind kind) { m_replay.setup.category = category().playedAs(kind); }

    /// False once the game has ended, or its recording is full.
    bool canAdvance() const;
    GameEvents advance(const TickInput &input);
    /// Takes back every move after this tick. It plays the game again from the start.
    void rewindTo(int tick);

private:
    friend class Ghost;
    friend class Timeline;

    /// Plays a tick without recording it.
    GameEvents play(const TickInput &input)
    {
        GameEvents events = advanceTick(m_state, input);
        // A lone event is a move or a crash, which raises no score.
        if (events.size() > 1)
            recordSplits();
        return events;
    }
    void recordSplits();
    /// Plays `replay` on until `endTick` ticks are played, and passes each tick's events to `visit`. Throws
    /// Refusal if that breaks the rules.
    template <typename Visit>
    void playRecording(const Replay &replay, int endTick, Visit visit)
    {
        for (TickInput input(0); world().ticks < endTick;) {
            // Most ticks of a long replay are a lone snake's, and need none of readInput()'s checks but
            // these.
            const std::vector<SnakeInput> &first = replay.inputs.front();
            if (input.snakes.size() == 1 && replay.inputs.size() == 1 && world().outcome == Outcome::Playing
                && world().allows(0, first[world().ticks].direction))
                input.snakes[0] = first[world().ticks];
            else
                readInput(replay, input);
            visit(play(input));
        }
    }
    /// Sets `input` to that of the coming tick. Throws Refusal if it breaks the rules.
    void readInput(const Replay &replay, TickInput &input) const;

    Replay m_replay;
    GameState m_state;
    std::vector<Milliseconds> m_splits;
};
