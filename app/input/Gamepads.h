#pragma once

#include "app/input/InputDevice.h"
#include "app/platform/DeviceThread.h"

/// All gamepads, whenever they are plugged in. Without the plugin there are none.
class Gamepads
{
public:
    Gamepads();
    ~Gamepads();
    Q_DISABLE_COPY_MOVE(Gamepads)

    /// Its signals come from another thread.
    InputDevice &device() const;
    /// Begins to look for pads.
    void open();

private:
    struct Shared;

    std::shared_ptr<Shared> m_shared;
    DeviceThread m_thread;
};
