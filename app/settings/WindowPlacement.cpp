#include "app/settings/WindowPlacement.h"

#include <QScreen>

namespace {

constexpr Qt::WindowStates enlargedStates = Qt::WindowMaximized | Qt::WindowFullScreen;

} // namespace

WindowPlacement::WindowPlacement(QWidget &window, Setting<Placement> &setting)
    : m_window(window), m_setting(&setting)
{
    m_settleTimer.setSingleShot(true);
    m_settleTimer.setInterval(200ms);
    connect(&m_settleTimer, &QTimer::timeout, this, &WindowPlacement::recordNormalGeometry);
    window.installEventFilter(this);
}

void WindowPlacement::restore(QSize defaultSize)
{
    const Placement &placement = (*m_setting)();
    if (!m_window.restoreGeometry(placement.geometry))
        m_window.resize(defaultSize.boundedTo(m_window.screen()->availableSize() * 0.9));
    m_normalGeometry = m_window.windowState() & enlargedStates ? QByteArray() : placement.geometry;
    m_window.setWindowState(m_window.windowState() | placement.states);
}

void WindowPlacement::save()
{
    recordNormalGeometry();
    if (m_setting)
        m_setting->set({m_normalGeometry, m_window.windowState() & enlargedStates});
}

bool WindowPlacement::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        m_settleTimer.start();
    else if (event->type() == QEvent::Close)
        save();
    return false;
}

void WindowPlacement::recordNormalGeometry()
{
    if (!(m_window.windowState() & enlargedStates))
        m_normalGeometry = m_window.saveGeometry();
}
