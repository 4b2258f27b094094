#pragma once

#include "model/base/Time.h"

#include <QString>

#include <memory>
#include <vector>

/// Sees what reaches the screen of an X server. It keeps Xlib's macros out of the tests.
class ScreenWatcher
{
public:
    using Id = unsigned long;

    explicit ScreenWatcher(const QString &display);
    ~ScreenWatcher();
    Q_DISABLE_COPY_MOVE(ScreenWatcher)

    bool hasWindows() const;
    /// A window that shows more than one colour across its middle; 0 if there is none.
    Id paintedWindow() const;
    /// Waits for `time`, and returns when each burst of drawing in `window` began.
    std::vector<Instant> recordFrames(Id window, Milliseconds time) const;

private:
    struct Connection;
    std::unique_ptr<Connection> m_x;
};
