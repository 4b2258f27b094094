#pragma once

#include "app/settings/Formats.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

/// Restores and saves where a window is. Qt alone forgets the normal size of one that goes from maximised to
/// full screen.
class WindowPlacement : public QObject
{
public:
    WindowPlacement(QWidget &window, Setting<Placement> &setting);

    /// `defaultSize` is for the first launch, as far as the screen has room.
    void restore(QSize defaultSize);
    void save();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void recordNormalGeometry();

    QWidget &m_window;
    /// The editor can outlive the settings.
    QPointer<Setting<Placement>> m_setting;
    QByteArray m_normalGeometry;
    /// A window manager reports a new size before the new state that explains it.
    QTimer m_settleTimer{this};
};
