#pragma once

#include "model/replay/Timeline.h"

/// A recorded game that runs beside a live one, tick for tick, on a board of its own.
class Ghost
{
public:
    Ghost(SharedTimeline timeline, int tick)
        : m_timeline(std::move(timeline)), m_game(m_timeline->gameAt(tick))
    {
    }

    const SharedTimeline &timeline() const { return m_timeline; }
    const WorldState &world() const { return m_game.world(); }
    /// Of the last tick; none once its recording has ended.
    const GameEvents &events() const { return m_events; }

    void advance()
    {
        m_events.clear();
        m_game.playRecording(m_timeline->game().replay(), std::min(world().ticks + 1, m_timeline->ticks()),
                             [this](const GameEvents &events) { m_events = events; });
    }

private:
    SharedTimeline m_timeline;
    Game m_game;
    GameEvents m_events;
};

/// How much sooner `live` reached its score than `recorded` did; none if `recorded` never does.
inline std::optional<Milliseconds> computeLead(const Game &live, const Game &recorded)
{
    const int score = live.world().snakes.front().score;
    const auto liveTime = live.timeTo(score);
    const auto recordedTime = recorded.timeTo(score);
    return liveTime && recordedTime ? std::optional(*recordedTime - *liveTime) : std::nullopt;
}
