#pragma once

#include <QObject>

#include <functional>

/// Holds off the screen saver, which does not notice a gamepad. It never waits for the desktop's answer.
class ScreenSaverBlocker : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~ScreenSaverBlocker() override;

    void setBlocking(bool isBlocking);

private:
    void tellDesktop();

    bool m_isBlocking = false;
    [[maybe_unused]] bool m_awaitsAnswer = false;
    /// The first of the known services that has not refused a request.
    [[maybe_unused]] std::size_t m_serviceIndex = 0;
    /// Ends the block that the desktop holds for us; null if it holds none.
    std::function<void()> m_release;
};
