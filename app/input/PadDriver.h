#pragma once

#include "model/base/Geometry.h"

#include <QtPlugin>

#include <functional>

/// Watches the gamepads. It is a plugin, because loading SDL would slow the start, and SDL is optional.
class PadDriver
{
public:
    struct Listener {
        /// Pads are numbered from 0, and one that is plugged in again gets its number back if that is free.
        std::function<void(Direction direction, int pad)> steer;
        std::function<void()> start;
        std::function<void(int pad)> confirm;
        std::function<void(bool isHeld)> hurry;
        std::function<void()> back;
        std::function<void()> menu;
        std::function<void()> plug;
        std::function<void()> unplug;
    };

    virtual ~PadDriver() = default;

    /// May block for a long time. The listener is called on this thread from then on.
    virtual void open(Listener listener) = 0;
};

Q_DECLARE_INTERFACE(PadDriver, "snake-game.PadDriver")
