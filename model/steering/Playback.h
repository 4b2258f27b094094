#pragma once

#include "model/replay/Timeline.h"
#include "model/steering/Pilot.h"

/// Repeats the moves of a checked recording.
class Playback : public Pilot
{
public:
    explicit Playback(SharedTimeline timeline) : m_timeline(std::move(timeline)) {}

    Decision choose(const WorldState &world, int snake) override
    {
        const std::optional<SnakeInput> input = m_timeline->game().replay().findInput(snake, world.ticks);
        return input ? Decision(input->direction) : Decision::Kind::Resign;
    }

private:
    SharedTimeline m_timeline;
};
