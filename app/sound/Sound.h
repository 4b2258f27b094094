#pragma once

#include "app/platform/DeviceThread.h"
#include "app/sound/Effects.h"

/// Plays effects without ever making the game wait. With no device it is silent.
class Sound
{
public:
    Sound();
    ~Sound();
    Q_DISABLE_COPY_MOVE(Sound)

    /// In percent. At zero the device is never opened.
    void setVolume(int volume);
    /// `meal` counts the meals so far, this one included. It picks the note of `Effect::Eat`.
    void play(Effect effect, int meal = 0);

private:
    /// Used only on the side thread.
    struct Device;

    std::shared_ptr<Device> m_device;
    int m_volume = 0;
    DeviceThread m_thread;
};
