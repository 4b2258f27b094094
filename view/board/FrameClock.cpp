#include "view/board/FrameClock.h"

#include <QCoreApplication>
#include <QScreen>

namespace {

/// A timer counts whole milliseconds, so a frame comes up to this much before its beat.
constexpr Milliseconds earliness = 1ms;

/// Every clock lets this request through, so that two boards in a window cannot hold each other up.
struct RequestOnBeat : QEvent {
    RequestOnBeat() : QEvent(UpdateRequest) {}
};

} // namespace

FrameClock::~FrameClock()
{
    pace(nullptr);
}

void FrameClock::pace(QWidget *widget)
{
    if (m_window) {
        m_window->removeEventFilter(this);
        // A window asks only once, and its request may have been held back.
        QCoreApplication::postEvent(m_window, new QEvent(QEvent::UpdateRequest));
    }
    m_window = widget ? widget->window() : nullptr;
    if (m_window)
        m_window->installEventFilter(this);
}

Instant FrameClock::beatNearest(Instant now) const
{
    const Clock::duration step = period();
    return Instant((now.time_since_epoch() + step / 2) / step * step);
}

void FrameClock::request(Instant now)
{
    if (!m_due)
        follow(beatNearest(now + earliness - period() / 2), now);
}

void FrameClock::present()
{
    m_due.reset();
    m_timer.stop();
    if (RequestOnBeat request; m_window)
        QCoreApplication::sendEvent(m_window, &request);
}

void FrameClock::follow(Instant beat, Instant now)
{
    m_due = beat + period();
    const Milliseconds wait = std::max(0ms, std::chrono::floor<Milliseconds>(*m_due - now));
    m_timer.start(static_cast<int>(wait.count()), Qt::PreciseTimer, this);
}

bool FrameClock::eventFilter(QObject *, QEvent *event)
{
    return m_due && event->type() == QEvent::UpdateRequest && !dynamic_cast<RequestOnBeat *>(event);
}

void FrameClock::timerEvent(QTimerEvent *)
{
    emit frameDue();
}

Clock::duration FrameClock::period() const
{
    // Some virtual screens report no rate at all.
    constexpr double usual = 60;
    constexpr double slowest = 20;
    const double hertz = m_refreshRate.value_or(m_window ? m_window->screen()->refreshRate() : usual);
    return std::chrono::round<Clock::duration>(1.0s / (hertz >= slowest ? hertz : usual));
}
