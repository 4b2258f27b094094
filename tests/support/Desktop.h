#pragma once

#include "tests/support/Program.h"

#include <QTest>

/// The real program on an X server and a window manager of its own.
class Desktop : public Program
{
public:
    static constexpr int patience = 30'000;

    Desktop()
        : m_server(start({"-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"},
                         "Xvfb"))
    {
        while (!m_server->canReadLine() && m_server->waitForReadyRead(patience)) {
        }
        environment.insert("DISPLAY", ':' + m_server->readLine().trimmed());
        m_manager = start({"--startup", "touch " + path("managed")}, "openbox");
        if (!QTest::qWaitFor([this] { return QFile::exists(path("managed")); }, patience))
            qFatal("The window manager did not start");
    }

    ~Desktop()
    {
        stop(*m_manager);
        stop(*m_server);
    }

    Q_DISABLE_COPY_MOVE(Desktop)

    QByteArray xdotool(const QStringList &arguments) const
    {
        return run(arguments, "xdotool").output.trimmed();
    }
    void press(const QStringList &keys) const { xdotool(QStringList("key") + keys); }
    qint64 serverProcess() const { return m_server->processId(); }

    /// Returns once its window has the keyboard. It asks the server: the window manager may still name
    /// the last program's window as active, and the new window can have the same id.
    std::unique_ptr<QProcess> open(const QStringList &arguments = {}, const QString &program = PROGRAM) const
    {
        auto game = start(arguments, program);
        if (!QTest::qWaitFor(
                [&] { return xdotool({"getwindowfocus", "getwindowpid"}).toLongLong() == game->processId(); },
                patience))
            qFatal("No window appeared: %s", game->readAllStandardError().constData());
        return game;
    }

    bool waitForGames(int count) const
    {
        return QTest::qWaitFor([&] { return storedGames().size() == count; }, patience);
    }

    /// Whether it left as it should.
    bool quit(QProcess &game) const
    {
        press({"ctrl+q"});
        return game.waitForFinished(patience) && game.exitStatus() == QProcess::NormalExit
               && game.exitCode() == 0;
    }

private:
    std::unique_ptr<QProcess> m_server;
    std::unique_ptr<QProcess> m_manager;
};
