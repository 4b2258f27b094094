#pragma once

#include <QObject>

class QDBusMessage;

/// The colour scheme that the desktop portal states, which is how GNOME publishes its Dark switch.
class AppearancePortal : public QObject
{
    Q_OBJECT

public:
    /// The values are the portal's.
    enum class Preference : quint32 { None = 0, Dark = 1, Light = 2 };

    /// Asks without waiting for the answer, and listens from then on.
    void start();
    Preference preference() const { return m_preference; }

signals:
    void answered();

#ifdef QT_DBUS_LIB
private slots:
    void takeChange(const QDBusMessage &change);

private:
    void ask();
    void take(QVariant value);
#endif

private:
    Preference m_preference = Preference::None;
};
