#pragma once

#include "app/input/InputDevice.h"
#include "app/settings/KeyBindings.h"

#include <QSet>

/// The keys pressed in a widget that it filters.
class Keyboard : public InputDevice
{
    Q_OBJECT

public:
    using InputDevice::InputDevice;

    void setBindings(const KeyBindings &bindings) { m_bindings = bindings; }
    /// For when the keys' releases will go to another widget.
    void releaseKeys();
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool handle(const QKeyEvent &event);
    /// Returns whether `event` presses or releases a hurry key.
    bool handleHurry(const QKeyEvent &event);

    KeyBindings m_bindings;
    /// The scan codes of the hurry keys that are down.
    QSet<quint32> m_hurryScanCodes;
};
