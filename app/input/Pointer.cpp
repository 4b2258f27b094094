#include "app/input/Pointer.h"

#include "view/panel/DirectionPad.h"
#include "view/panel/GameView.h"

#include <QGuiApplication>
#include <QMouseEvent>

namespace {

bool isTouchScreen(const QInputDevice *device)
{
    return device->type() == QInputDevice::DeviceType::TouchScreen;
}

} // namespace

Pointer::Pointer(GameView &view)
    : m_view(view), m_hasTouchScreen(std::ranges::any_of(QInputDevice::devices(), isTouchScreen))
{
    view.board().installEventFilter(this);
    m_hideTimer.setSingleShot(true);
    m_hideTimer.setInterval(1s);
    connect(&m_hideTimer, &QTimer::timeout, this, &Pointer::updateCursor);
}

void Pointer::setButtons(Buttons wish)
{
    m_wish = wish;
    const bool shows = wish == Buttons::Always || (wish == Buttons::WithTouchScreen && m_hasTouchScreen);
    if (shows && !m_pad) {
        m_pad = new DirectionPad;
        m_view.addBar(m_pad);
        connect(m_pad, &DirectionPad::steered, this,
                [this](Direction direction) { emit steered(direction, 0); });
        connect(m_pad, &DirectionPad::pausePressed, this, &InputDevice::pausePressed);
    }
    if (m_pad)
        m_pad->setVisible(shows);
    setPaused(m_isPaused);
}

void Pointer::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    if (m_pad)
        m_pad->setPaused(isPaused);
}

void Pointer::setRunning(bool isRunning)
{
    if (std::exchange(m_isRunning, isRunning) == isRunning)
        return;
    m_view.board().setMouseTracking(isRunning);
    updateCursor();
}

void Pointer::updateCursor()
{
    m_view.board().setCursor(
        m_isRunning && QGuiApplication::mouseButtons() == Qt::NoButton ? Qt::BlankCursor : Qt::ArrowCursor);
}

bool Pointer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonRelease) {
        m_view.board().setCursor(Qt::ArrowCursor);
        m_hideTimer.start();
    }
    // Qt turns a touch that no widget takes into mouse events.
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        const auto *press = static_cast<QMouseEvent *>(event);
        m_anchor = press->globalPosition().toPoint();
        m_stroke.reset();
        if (isTouchScreen(press->device()) && !std::exchange(m_hasTouchScreen, true))
            setButtons(m_wish);
        return true;
    }
    if (event->type() == QEvent::MouseButtonRelease && !m_stroke)
        tap(static_cast<QMouseEvent *>(event)->position().toPoint());
    // Someone who only swipes needs a way to go on.
    if (event->type() == QEvent::MouseButtonRelease && m_isPaused && m_stroke)
        emit pausePressed();
    if (event->type() == QEvent::MouseMove
        && static_cast<QMouseEvent *>(event)->buttons().testFlag(Qt::LeftButton))
        follow(static_cast<QMouseEvent *>(event)->globalPosition().toPoint());
    return false;
}

void Pointer::follow(QPoint position)
{
    // One swipe can turn many times, without lifting.
    constexpr int shortestStroke = 22;
    const Direction direction = nearestDirection(position - m_anchor);
    if (QPoint::dotProduct(position - m_anchor, offset(direction)) < shortestStroke)
        return;
    m_anchor = position;
    if (std::exchange(m_stroke, direction) != direction)
        emit steered(direction, 0);
}

void Pointer::tap(QPoint position)
{
    // The arrows around a ready snake's head look like buttons.
    const QRect head = m_view.board().rectOf(m_view.board().model().world().snakes.front().body.head());
    if (!head.contains(position) && grown(head, std::max(2 * head.width(), 30)).contains(position))
        emit steered(nearestDirection(position - head.center()), 0);
}
