#pragma once

#include "tests/support/Program.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusVirtualObject>
#include <QTest>

/// This process's session bus, on which nothing can be started and only mocks answer. Qt keeps its
/// connection for good, so a test program has one.
class MockBus
{
public:
    /// Call it from `initMain()`: a platform plugin would connect to the user's bus.
    static void shutOutTheDesktop()
    {
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }

    MockBus()
    {
        const QString config =
            written(m_home.path("bus.conf"), "<busconfig><listen>unix:path=" + m_home.path("bus").toUtf8()
                                                 + "</listen><policy context='default'>"
                                                   "<allow own='*'/><allow send_destination='*'/><allow "
                                                   "receive_sender='*'/></policy></busconfig>");
        m_process = m_home.start({"--config-file=" + config, "--print-address"}, "dbus-daemon");
        if (!m_process->waitForReadyRead())
            qFatal("The bus did not start");
        qputenv("DBUS_SESSION_BUS_ADDRESS", m_process->readLine().trimmed());
    }

    ~MockBus() { stop(*m_process); }
    Q_DISABLE_COPY_MOVE(MockBus)

    /// Apart from the one that the code under test uses.
    static QDBusConnection mocksConnection()
    {
        return QDBusConnection::connectToBus(qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"), "mocks");
    }

    static qsizetype connectionCount()
    {
        return mocksConnection().interface()->registeredServiceNames().value().filter(":").size();
    }

    /// Gives whatever is under way the time to arrive, before a test claims that nothing did.
    static void settle() { QTest::qWait(200); }

private:
    Program m_home;
    std::unique_ptr<QProcess> m_process;
};

/// Collects calls, which the test answers when it likes.
class MockService : public QDBusVirtualObject
{
public:
    MockService(QString name, QString path) : m_name(std::move(name)), m_path(std::move(path))
    {
        if (!m_bus.registerVirtualObject(m_path, this) || !m_bus.registerService(m_name))
            qFatal("Cannot offer %s", qPrintable(m_name));
    }

    ~MockService() override
    {
        m_bus.unregisterService(m_name);
        m_bus.unregisterObject(m_path);
    }

    void answer(qsizetype call, const QVariant &value) const
    {
        m_bus.send(calls.at(call).createReply(value));
    }
    void refuse(qsizetype call) const
    {
        m_bus.send(calls.at(call).createErrorReply(QDBusError::Failed, "No"));
    }

    void announce(const QString &interface, const QString &signal, const QVariantList &arguments) const
    {
        QDBusMessage message = QDBusMessage::createSignal(m_path, interface, signal);
        message.setArguments(arguments);
        m_bus.send(message);
    }

    QList<QDBusMessage> calls;

private:
    QString introspect(const QString &) const override { return {}; }

    bool handleMessage(const QDBusMessage &message, const QDBusConnection &) override
    {
        QMetaObject::invokeMethod(this, [this, message] { calls += message; });
        return true;
    }

    QDBusConnection m_bus = MockBus::mocksConnection();
    QString m_name;
    QString m_path;
};
