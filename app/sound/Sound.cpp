#include "app/sound/Sound.h"

#include "app/platform/Plugins.h"
#include "app/sound/Speaker.h"
#include "model/base/Time.h"

namespace {

/// Any later, an effect would seem to belong to something else.
constexpr Milliseconds maxDelay = 500ms;

/// The ear hears the cube as an even scale.
float gainOf(int volume)
{
    const float share = volume / 100.0F;
    return share * share * share;
}

} // namespace

struct Sound::Device {
    std::unique_ptr<Speaker> speaker;
};

Sound::Sound() = default;

Sound::~Sound()
{
    if (m_device)
        m_thread.post([device = m_device] { device->speaker.reset(); });
}

void Sound::setVolume(int volume)
{
    m_volume = volume;
    if (m_device || volume == 0)
        return;
    m_device = std::make_shared<Device>();
    m_thread.post([device = m_device] { device->speaker.reset(loadPlugin<Speaker>("snake-sound")); });
}

void Sound::play(Effect effect, int meal)
{
    if (m_volume == 0)
        return;
    m_thread.post([device = m_device, effect, meal, gain = gainOf(m_volume), asked = Clock::now()] {
        const auto isInTime = [asked] { return Clock::now() - asked < maxDelay; };
        if (!device->speaker || !isInTime())
            return;
        const Samples samples = synthesize(effect, meal);
        if (device->speaker->open() && isInTime())
            device->speaker->play(samples, gain);
    });
}
