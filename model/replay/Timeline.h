#pragma once

#include "model/replay/Game.h"

#include <memory>

/// A checked recording in which any tick is quickly reached.
class Timeline
{
public:
    struct Mark {
        int tick;
        bool isCrash;
    };

    /// Throws Refusal if the recording breaks the rules.
    explicit Timeline(Replay replay, const Game::Progress &progress = {});

    /// As it ends.
    const Game &game() const { return m_game; }
    int ticks() const { return m_game.world().ticks; }
    /// Each meal and crash, in order.
    const std::vector<Mark> &marks() const { return m_marks; }

    Game gameAt(int tick) const;
    /// The last tick at or before a game time.
    int tickAt(Milliseconds time) const;

private:
    /// Plays on from the last keyframe that is not past the goal, until it reaches the goal.
    template <typename Key, typename Projection>
    Game advancedTo(Key goal, Projection keyOf) const;

    Game m_game;
    /// They have no moves of their own.
    std::vector<Game> m_keyframes;
    std::vector<Mark> m_marks;
};

using SharedTimeline = std::shared_ptr<const Timeline>;
