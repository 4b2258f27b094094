#include "app/input/Inputs.h"

#include "view/panel/GameView.h"
#include "view/style/Navigation.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>

namespace {

/// Away from the board a pad works the controls as the keyboard does.
void sendKey(Qt::Key key)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, Qt::NoModifier);
        if (QWidget *target = QApplication::activePopupWidget() && !QApplication::focusWidget()
                                  ? QApplication::activePopupWidget()
                                  : QApplication::focusWidget())
            QApplication::sendEvent(target, &event);
    }
}

bool isInForm()
{
    // The fields of a form on a page take the arrows for themselves too.
    const QWidget *form = QApplication::focusWidget();
    while (form && !form->inherits("Form"))
        form = form->parentWidget();
    return (form || qobject_cast<QDialog *>(QApplication::activeWindow()))
           && !QApplication::activePopupWidget();
}

/// In a dialog, up and down go from control to control, and sideways changes one.
Qt::Key keyFor(Direction direction)
{
    if (!isInForm())
        return arrowKeyOf(direction);
    if (offset(direction).y() != 0)
        return direction == Direction::Up ? Qt::Key_Backtab : Qt::Key_Tab;
    const QWidget *control = QApplication::focusWidget();
    const bool isRight = direction == Direction::Right;
    if (control && control->inherits("QAbstractSpinBox"))
        return isRight ? Qt::Key_Up : Qt::Key_Down;
    return arrowKeyOf(direction);
}

} // namespace

Inputs::Inputs(const Settings &settings, PlayController &play, GameView &view)
    : m_play(play), m_view(view), m_pointer(view)
{
    view.installEventFilter(&m_keyboard);
    view.setSteeringKeys([this, &settings](const QKeyEvent &press) {
        const std::optional<KeySlot> slot = settings.keys().slotFor(press);
        return slot && (!slot->direction || slot->set == m_lastKeySet);
    });
    connect(&m_keyboard, &InputDevice::steered, this, [this](Direction, int set) {
        if (!m_view.panel().content().summary)
            m_lastKeySet = set;
    });

    follow({&settings.keys}, this, [this, &settings] { m_keyboard.setBindings(settings.keys()); });
    follow({&settings.buttons}, this, [this, &settings] { m_pointer.setButtons(settings.buttons()); });
    connect(&play, &PlayController::changed, this, [this] {
        m_pointer.setRunning(m_play.activity().model().isRunning());
        m_pointer.setPaused(!m_play.isWatching()
                            && m_play.session().model().phase() == GameModel::Phase::Paused);
    });
    for (const InputDevice *device : std::initializer_list<InputDevice *>{&m_keyboard, &m_pointer}) {
        connect(device, &InputDevice::steered, this,
                [this, isKey = device == &m_keyboard](Direction direction, int player) {
                    if (m_view.isChoosing())
                        sendKey(arrowKeyOf(direction));
                    else if (isKey)
                        m_play.activity().pressDirection(direction, {.number = player});
                    else
                        m_play.activity().steer(direction, {.number = player});
                });
        connect(device, &InputDevice::pausePressed, this, [this] { m_play.activity().togglePause(); });
        connect(device, &InputDevice::confirmPressed, &view.panel(), &Panel::confirm);
        connect(device, &InputDevice::startPressed, this, &Inputs::pressStart);
    }
    connect(&m_keyboard, &InputDevice::hurried, &play.session(), &Session::setHurried);
    connect(&m_gamepads.device(), &InputDevice::hurried, &play.session(), &Session::setHurried);
    connectGamepads();
}

void Inputs::connectGamepads()
{
    // A pad knows nothing of the focus. Without it, sendKey() finds no widget and the board is not steered.
    const InputDevice *pads = &m_gamepads.device();
    const auto isAtBoard = [this] { return m_view.board().hasFocus(); };
    connect(pads, &InputDevice::steered, this, [this, isAtBoard](Direction direction, int player) {
        const Controller pad{Controller::Device::Pad, player};
        if (isAtBoard() && !m_view.panel().content().hasMainChoice())
            m_play.activity().pressDirection(direction, pad);
        else if (!m_admit(pad))
            sendKey(keyFor(direction));
    });
    connect(pads, &InputDevice::confirmPressed, this, [this](int player) {
        if (!m_admit({Controller::Device::Pad, player}))
            sendKey(isInForm() ? Qt::Key_Space : Qt::Key_Return);
    });
    connect(pads, &InputDevice::startPressed, this, [this] {
        if (m_view.isVisible() && m_view.isActiveWindow())
            pressStart();
        else
            sendKey(Qt::Key_Return);
    });
    connect(pads, &InputDevice::backPressed, this, [this, isAtBoard] {
        if (isAtBoard() && m_play.isWatching())
            m_play.player().handle(ReplayBar::Request::Close);
        else
            sendKey(Qt::Key_Escape);
    });
    connect(pads, &InputDevice::menuPressed, this, [this, isAtBoard] {
        if (!isAtBoard())
            return;
        m_play.pause();
        m_view.panel().focusFirstChoice();
    });
    connect(pads, &InputDevice::plugged, this, [this] {
        ++m_pads;
        emit gamepadsChanged();
    });
    connect(pads, &InputDevice::unplugged, this, [this] {
        --m_pads;
        m_play.pause();
        emit gamepadsChanged();
    });
}

void Inputs::pressStart()
{
    if (m_view.panel().content().summary)
        m_view.panel().confirm();
    else
        m_play.activity().togglePause();
}
