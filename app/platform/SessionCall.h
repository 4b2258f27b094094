#pragma once

#ifdef QT_DBUS_LIB

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>

#include <functional>
#include <optional>

/// Calls a service of the desktop without waiting. `receive` gets the answer, or nothing if the call failed,
/// from the event loop and only while `context` lives. With no bus at all it is never called.
template <typename Answer>
void callSession(const QDBusMessage &call, QObject *context,
                 std::function<void(std::optional<Answer>)> receive)
{
    auto *watcher = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(call), context);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, context,
                     [watcher, receive = std::move(receive)] {
                         watcher->deleteLater();
                         const QDBusPendingReply<Answer> reply = *watcher;
                         receive(reply.isValid() ? std::optional(reply.value()) : std::nullopt);
                     });
}

#endif
