#include "app/pages/LineUpRow.h"
#include "model/expedition/Edition.h"
#include "tests/support/Offers.h"
#include "tests/support/Runs.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace {

/// A pad that exists only in SDL.
class VirtualPad
{
public:
    explicit VirtualPad(const char *name = "Pad")
    {
        waitFor("SDL", [] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; });
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.name = name;
        m_joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        waitFor("the game to open the pad", [this] { return controller() != nullptr; });
    }

    ~VirtualPad()
    {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(m_joystick))
                SDL_JoystickDetachVirtual(device);
        }
    }

    Q_DISABLE_COPY_MOVE(VirtualPad)

    void press(SDL_GameControllerButton button)
    {
        for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(m_joystick, button, state);
            waitFor("the button", [&] { return SDL_GameControllerGetButton(controller(), button) == state; });
        }
    }

    void tilt(SDL_GameControllerAxis axis, Sint16 value)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, value);
    }

private:
    SDL_GameController *controller() const
    {
        return SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(m_joystick));
    }

    SDL_Joystick *m_joystick;
};

} // namespace

class GamepadTest : public QObject
{
    Q_OBJECT

    const Launch m_slowGame{.category = Category{.rules = {.tickMs = 2000}}};

private slots:
    void initTestCase() { QCoreApplication::addLibraryPath(QFileInfo(PROGRAM).path()); }

    void aLatePadSteersPausesAndPlaysAgain()
    {
        Window window(m_slowGame);
        VirtualPad pad;
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_UP);
        QTRY_COMPARE(window.snake().heading, Direction::Up);
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, -30'000);
        QTRY_COMPARE(window.model().intent(0), Direction::Left);
        pad.press(SDL_CONTROLLER_BUTTON_START);
        QTRY_COMPARE(window.model().phase(), Phase::Paused);
        window.crash();
        window.summary();
        pad.press(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(window.model().phase(), Phase::Ready);
    }

    void aPadAloneChoosesAGameAndWatchesOne()
    {
        Window window;
        window.finishGame(1);
        window.press(Qt::Key_F2);
        VirtualPad pad;
        const auto press = [&](std::initializer_list<SDL_GameControllerButton> buttons) {
            for (const SDL_GameControllerButton button : buttons) {
                pad.press(button);
                window.settle();
            }
        };
        constexpr auto a = SDL_CONTROLLER_BUTTON_A;
        constexpr auto b = SDL_CONTROLLER_BUTTON_B;
        constexpr auto y = SDL_CONTROLLER_BUTTON_Y;
        constexpr auto right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
        press({y, right, a, right, SDL_CONTROLLER_BUTTON_DPAD_DOWN, a});
        QTRY_VERIFY(window.showsReplay());
        press({b});
        QTRY_VERIFY(childOf<ScoresPage>(window.widget()).isVisible());
        press({b, y, a, right, right, right, a, a});
        QTRY_COMPARE(window.category(), mazes()[0].category());
    }

    void aPadChoosesAPerkAndADoor()
    {
        Window window({.category = makeRunCategory(), .seed = 4});
        VirtualPad pad;
        playRunUntil(window.model(), &Run::isChoosing);
        const Run &run = *window.model().world().run;
        const PerkId expectedPerk = run.offers.at(1).perk.id;
        waitForOffers(window);
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        pad.press(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(run.stage, Run::Stage::Doors);
        QCOMPARE(run.perks.at(0).id, expectedPerk);
        waitForOffers(window);
        pad.press(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(run.roomIndex, 1);
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QTRY_VERIFY(run.roomTicks > 0);
    }

    void padsThatArePluggedInAgainKeepTheirNumbers()
    {
        Gamepads pads;
        std::vector<int> numbers;
        int pluggedCount = 0;
        connect(&pads.device(), &InputDevice::confirmPressed, this,
                [&](int number) { numbers.push_back(number); });
        connect(&pads.device(), &InputDevice::plugged, this, [&] { ++pluggedCount; });
        connect(&pads.device(), &InputDevice::unplugged, this, [&] { --pluggedCount; });
        pads.open();
        {
            const VirtualPad red("Red");
            const VirtualPad blue("Blue");
            QTRY_COMPARE(pluggedCount, 2);
        }
        QTRY_COMPARE(pluggedCount, 0);
        VirtualPad blue("Blue");
        VirtualPad red("Red");
        red.press(SDL_CONTROLLER_BUTTON_A);
        blue.press(SDL_CONTROLLER_BUTTON_A);
        QTRY_COMPARE(numbers, (std::vector{0, 1}));
        pads.device().disconnect(this);
    }

    void eachVersusPlayerHasAPadAndPullingOnePauses()
    {
        Window window(m_slowGame);
        window.play({"Versus"});
        VirtualPad first;
        {
            VirtualPad second;
            const LineUp &lineUp = childOf<LineUpRow>(window.widget()).lineUp();
            first.press(SDL_CONTROLLER_BUTTON_A);
            second.press(SDL_CONTROLLER_BUTTON_A);
            QTRY_COMPARE(lineUp.size(), 3U);
            first.press(SDL_CONTROLLER_BUTTON_A);
            QTRY_VERIFY(window.board().hasFocus());
            for (VirtualPad *pad : {&first, &second})
                pad->press(SDL_CONTROLLER_BUTTON_DPAD_UP);
            QTRY_VERIFY(window.model().isRunning());
            first.press(SDL_CONTROLLER_BUTTON_DPAD_UP);
            second.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            QTRY_COMPARE(window.model().intent(1), Direction::Down);
            QCOMPARE(window.model().intent(0), Direction::Up);
        }
        QTRY_COMPARE(window.model().phase(), Phase::Paused);
    }
};

REGISTER_TEST(GamepadTest, QApplication)
#include "GamepadTest.moc"
