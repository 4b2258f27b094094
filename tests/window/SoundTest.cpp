#include "tests/support/Desktop.h"
#include "tests/support/SoundServer.h"
#include "tests/support/TestRegistry.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

class SoundTest : public QObject
{
    Q_OBJECT

    const QStringList m_smallBoard{"--size", "8x8", "--speed", "200"};

private slots:
    void initTestCase()
    {
        if (!QFileInfo(PROGRAM).dir().exists("snake-sound.so"))
            QSKIP("This build has no sound");
    }

    void aCrashIsHeard()
    {
        if (!SoundServer::isInstalled())
            QSKIP("This needs pulseaudio");
        const Desktop desktop;
        const SoundServer server(desktop);
        Recorder speakers(desktop, "speakers");
        const auto game = desktop.open(m_smallBoard);
        desktop.press({"Up"});
        QVERIFY(speakers.waitForSound());
        QVERIFY(desktop.quit(*game));
    }

    void mutedItNeverOpensTheDevice()
    {
        const Desktop desktop;
        written(desktop.paths().settings(), "[sound]\non=false\n");
        const auto game = desktop.open(m_smallBoard);
        desktop.press({"Up"});
        QVERIFY(desktop.waitForGames(1));
        QVERIFY(!contentsOf(QStringLiteral("/proc/%1/maps").arg(game->processId())).contains("snake-sound"));
        QVERIFY(desktop.quit(*game));
    }

    void withNoDeviceItPlaysOnAndPrintsNothing()
    {
        Desktop desktop;
        desktop.environment.insert("SDL_AUDIODRIVER", "alsa");
        desktop.environment.insert("AUDIODEV", "absent");
        const auto game = desktop.open(m_smallBoard);
        desktop.press({"Up"});
        QVERIFY(desktop.waitForGames(1));
        QVERIFY(desktop.quit(*game));
        QCOMPARE(game->readAllStandardError(), "");
    }

    void aServerThatNeverAnswersHoldsNothingUp()
    {
        Desktop desktop;
        sockaddr_un address{AF_UNIX, {}};
        qstrncpy(address.sun_path, qPrintable(desktop.path("deaf")), sizeof address.sun_path);
        const int deaf = socket(AF_UNIX, SOCK_STREAM, 0);
        const auto closeSocket = qScopeGuard([deaf] { close(deaf); });
        QVERIFY(bind(deaf, reinterpret_cast<sockaddr *>(&address), sizeof address) == 0
                && listen(deaf, 8) == 0);
        desktop.environment.insert("PULSE_SERVER", desktop.path("deaf"));
        desktop.environment.insert("SDL_AUDIODRIVER", "pulseaudio");

        const auto game = desktop.open(m_smallBoard);
        desktop.press({"Up"});
        QVERIFY(desktop.waitForGames(1));
        desktop.press({"ctrl+q"});
        // The sound library itself gives up only after 30 seconds.
        QVERIFY(game->waitForFinished(15'000));
        QCOMPARE(game->exitStatus(), QProcess::NormalExit);
    }
};

REGISTER_TEST(SoundTest, QCoreApplication)
#include "SoundTest.moc"
