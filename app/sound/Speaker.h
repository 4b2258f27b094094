#pragma once

#include "app/sound/Samples.h"

#include <QtPlugin>

/// The sound device. It is a plugin, because merely loading SDL would slow the start.
class Speaker
{
public:
    virtual ~Speaker() = default;

    /// Opens the default output unless it is open, and may block for a long time. It closes by itself once
    /// it has nothing to play.
    virtual bool open() = 0;
    /// Needs an `open()` that has just succeeded. It is heard along with whatever is playing.
    virtual void play(const Samples &samples, float gain) = 0;
};

Q_DECLARE_INTERFACE(Speaker, "snake-game.Speaker/2")
