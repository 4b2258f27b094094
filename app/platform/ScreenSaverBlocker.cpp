#include "app/platform/ScreenSaverBlocker.h"

#include "model/base/Tr.h"

#include "app/platform/SessionCall.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

ScreenSaverBlocker::~ScreenSaverBlocker()
{
    setBlocking(false);
}

void ScreenSaverBlocker::setBlocking(bool isBlocking)
{
    if (std::exchange(m_isBlocking, isBlocking) != isBlocking)
        tellDesktop();
}

void ScreenSaverBlocker::tellDesktop()
{
#if defined(Q_OS_WIN)
    SetThreadExecutionState(m_isBlocking ? ES_CONTINUOUS | ES_DISPLAY_REQUIRED : ES_CONTINUOUS);
#elif defined(QT_DBUS_LIB)
    if (!m_isBlocking && m_release)
        std::exchange(m_release, {})();
    if (!m_isBlocking || m_release || std::exchange(m_awaitsAnswer, true))
        return;

    constexpr std::array screenSavers{"org.freedesktop.ScreenSaver", "org.xfce.ScreenSaver",
                                      "org.mate.ScreenSaver"};
    const auto finish = [this,
                         serviceCount = screenSavers.size() + 1](const std::optional<QDBusMessage> &release) {
        m_awaitsAnswer = false;
        if (release)
            m_release = [release] { QDBusConnection::sessionBus().send(*release); };
        else
            m_serviceIndex = (m_serviceIndex + 1) % serviceCount;
        // Play may have ended while the desktop was answering. If all have refused, the next game asks again.
        if (release || m_serviceIndex > 0)
            tellDesktop();
    };
    const QString reason = Tr::tr("A game is in progress");
    if (m_serviceIndex < screenSavers.size()) {
        const auto makeCall = [service = QString(screenSavers[m_serviceIndex])](const QString &method) {
            return QDBusMessage::createMethodCall(service, u'/' + QString(service).replace(u'.', u'/'),
                                                  service, method);
        };
        callSession<quint32>(
            makeCall("Inhibit") << QCoreApplication::applicationName() << reason, this,
            [=](std::optional<quint32> cookie) {
                finish(cookie.transform([&](quint32 value) { return makeCall("UnInhibit") << value; }));
            });
        return;
    }
    constexpr quint32 idleFlag = 8;
    const QString portal = "org.freedesktop.portal.Desktop";
    QDBusMessage inhibit = QDBusMessage::createMethodCall(portal, "/org/freedesktop/portal/desktop",
                                                          "org.freedesktop.portal.Inhibit", "Inhibit");
    inhibit << QString() << idleFlag << QVariantMap{{"reason", reason}};
    callSession<QDBusObjectPath>(inhibit, this, [=](const std::optional<QDBusObjectPath> &request) {
        finish(request.transform([&](const QDBusObjectPath &path) {
            return QDBusMessage::createMethodCall(portal, path.path(), "org.freedesktop.portal.Request",
                                                  "Close");
        }));
    });
#endif
}
