#pragma once

#include "model/base/Time.h"

#include <QBasicTimer>
#include <QPointer>
#include <QWidget>

#include <optional>

/// Keeps a window's frames on the display's beat. It is told the time, so that a test can give its own.
///
/// While a frame is due, whatever else the window wants to paint waits for it: a score that was painted
/// at the moment of a move would be one frame more than the display can show.
class FrameClock : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~FrameClock() override;

    /// The widget whose window is paced; null for none.
    void pace(QWidget *widget);
    /// In place of the screen's.
    void setRefreshRate(double hertz) { m_refreshRate = hertz; }

    Instant beatNearest(Instant now) const;
    std::optional<Instant> due() const { return m_due; }
    /// Asks for a frame on the next beat, unless one is due already.
    void request(Instant now);
    /// Paints all that has waited. No frame is due afterwards.
    void present();
    /// Asks for the frame that follows the one of `beat`.
    void follow(Instant beat, Instant now);

signals:
    void frameDue();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    Clock::duration period() const;

    QPointer<QWidget> m_window;
    std::optional<double> m_refreshRate;
    std::optional<Instant> m_due;
    QBasicTimer m_timer;
};
