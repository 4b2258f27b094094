#include "app/input/PadDriver.h"
#include "model/base/Time.h"

#include <QTimer>
#include <algorithm>
#include <ranges>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <map>
#include <optional>

class SdlPads : public QObject, public PadDriver
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "snake-game.PadDriver")
    Q_INTERFACES(PadDriver)

public:
    ~SdlPads() override
    {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        // SDL frees what it keeps for a thread only if it started that thread itself.
        SDL_TLSCleanup();
    }

    void open(Listener listener) override
    {
        m_listener = std::move(listener);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // SDL has no window of its own that could have the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
            return;
        connect(&m_timer, &QTimer::timeout, this, &SdlPads::poll);
        poll();
    }

private:
    struct Pad {
        SDL_GameController *controller;
        int number;
        std::optional<Direction> stick{};
        bool hurries = false;
    };

    void poll()
    {
        // SDL_PollEvent() would pump the audio subsystem too, which another thread owns.
        SDL_GameControllerUpdate();
        for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0;) {
            if (event.type == SDL_CONTROLLERDEVICEADDED)
                plugIn(event.cdevice.which);
            else if (event.type == SDL_CONTROLLERDEVICEREMOVED)
                unplug(event.cdevice.which);
            else if (event.type == SDL_CONTROLLERBUTTONDOWN && m_pads.contains(event.cbutton.which))
                press(m_pads.at(event.cbutton.which), event.cbutton.button);
        }
        for (auto &[id, pad] : m_pads) {
            readStick(pad);
            readTriggers(pad);
        }
        // SDL can only be polled. With no pad, that is rare enough for the program to count as idle.
        m_timer.start(m_pads.empty() ? 1500ms : 8ms);
    }

    void plugIn(int device)
    {
        if (m_pads.contains(SDL_JoystickGetDeviceInstanceID(device)))
            return;

        if (SDL_GameController *controller = SDL_GameControllerOpen(device)) {
            m_pads.emplace(SDL_JoystickGetDeviceInstanceID(device),
                           Pad{controller, assignNumber(controller)});
            m_listener.plug();
        }
    }

    int assignNumber(SDL_GameController *controller)
    {
        const SDL_JoystickGUID model = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller));
        const QByteArray identity = QByteArrayView(model.data, sizeof model.data).toByteArray()
                                    + SDL_GameControllerName(controller)
                                    + SDL_GameControllerGetSerial(controller);
        const auto isFree = [this](int number) {
            return !std::ranges::contains(m_pads | std::views::values, number, &Pad::number);
        };
        for (const auto &[number, lastIdentity] : m_identitiesByNumber) {
            if (lastIdentity == identity && isFree(number))
                return number;
        }
        const int number = *std::ranges::find_if(std::views::iota(0), isFree);
        m_identitiesByNumber[number] = identity;
        return number;
    }

    void unplug(SDL_JoystickID id)
    {
        if (const auto pad = m_pads.extract(id)) {
            SDL_GameControllerClose(pad.mapped().controller);
            m_listener.unplug();
        }
    }

    void press(const Pad &pad, int button) const
    {
        constexpr std::array<int, 4> cross{SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                           SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT};
        if (const auto arm = std::ranges::find(cross, button); arm != cross.end())
            m_listener.steer(allDirections[arm - cross.begin()], pad.number);
        if (button == SDL_CONTROLLER_BUTTON_START)
            m_listener.start();
        else if (button == SDL_CONTROLLER_BUTTON_A)
            m_listener.confirm(pad.number);
        else if (button == SDL_CONTROLLER_BUTTON_B)
            m_listener.back();
        else if (button == SDL_CONTROLLER_BUTTON_Y || button == SDL_CONTROLLER_BUTTON_BACK)
            m_listener.menu();
    }

    void readTriggers(Pad &pad) const
    {
        const auto isPulled = [&](SDL_GameControllerAxis trigger) {
            return SDL_GameControllerGetAxis(pad.controller, trigger) > SDL_JOYSTICK_AXIS_MAX * 3 / 5;
        };
        const bool hurries =
            isPulled(SDL_CONTROLLER_AXIS_TRIGGERLEFT) || isPulled(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
        if (std::exchange(pad.hurries, hurries) != hurries)
            m_listener.hurry(hurries);
    }

    void readStick(Pad &pad) const
    {
        // The gaps between pushed and released, and between two directions, keep a trembling thumb from
        // turning.
        constexpr int pushed = SDL_JOYSTICK_AXIS_MAX / 2;
        constexpr int released = SDL_JOYSTICK_AXIS_MAX / 4;
        const QPoint tilt(SDL_GameControllerGetAxis(pad.controller, SDL_CONTROLLER_AXIS_LEFTX),
                          SDL_GameControllerGetAxis(pad.controller, SDL_CONTROLLER_AXIS_LEFTY));
        const auto reach = [&](Direction direction) { return QPoint::dotProduct(tilt, offset(direction)); };
        const Direction direction = nearestDirection(tilt);
        if (reach(direction) < released) {
            pad.stick.reset();
        } else if (reach(direction) > pushed
                   && (!pad.stick || reach(direction) > reach(*pad.stick) + released / 2)) {
            pad.stick = direction;
            m_listener.steer(direction, pad.number);
        }
    }

    Listener m_listener;
    std::map<SDL_JoystickID, Pad> m_pads;
    /// The model, name and serial number of the pad that had each number last.
    std::map<int, QByteArray> m_identitiesByNumber;
    QTimer m_timer{this};
};

#include "SdlPads.moc"
