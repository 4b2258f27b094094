#include "app/input/Gamepads.h"

#include "app/input/PadDriver.h"
#include "app/platform/Plugins.h"

struct Gamepads::Shared {
    InputDevice device;
    /// Used only on the side thread.
    std::unique_ptr<PadDriver> driver;
};

Gamepads::Gamepads() : m_shared(std::make_shared<Shared>()) {}

Gamepads::~Gamepads()
{
    m_thread.post([shared = m_shared] { shared->driver.reset(); });
}

InputDevice &Gamepads::device() const
{
    return m_shared->device;
}

void Gamepads::open()
{
    m_thread.post([shared = m_shared] {
        shared->driver.reset(loadPlugin<PadDriver>("snake-pads"));
        if (InputDevice *device = &shared->device; shared->driver) {
            shared->driver->open({std::bind_front(&InputDevice::steered, device),
                                  std::bind_front(&InputDevice::startPressed, device),
                                  std::bind_front(&InputDevice::confirmPressed, device),
                                  std::bind_front(&InputDevice::hurried, device),
                                  std::bind_front(&InputDevice::backPressed, device),
                                  std::bind_front(&InputDevice::menuPressed, device),
                                  std::bind_front(&InputDevice::plugged, device),
                                  std::bind_front(&InputDevice::unplugged, device)});
        }
    });
}
