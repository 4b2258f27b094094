#include "app/sound/Sound.h"
#include "tests/support/SoundServer.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Usage.h"

#include <QElapsedTimer>

#include <csignal>

/// `Sound` in this process, against a real sound server.
class SpeakerTest : public QObject
{
    Q_OBJECT

    Program m_home;
    std::optional<SoundServer> m_server;
    std::optional<Sound> m_sound;

    bool isHeardOn(const QString &output)
    {
        Recorder recorder(m_home, output);
        m_sound->play(Effect::Eat, 1);
        return recorder.waitForSound();
    }

    bool isConnected() const { return m_server->hasClient("window-tests"); }

    static Usage usage() { return Usage::of(QCoreApplication::applicationPid()); }

    /// Whether a second comes in which only this thread wakes.
    static bool fallsAsleep()
    {
        const auto wakeUpsOfOthers = [] {
            QByteArrayList counts;
            for (const QString &thread :
                 QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                if (thread.toLongLong() != QCoreApplication::applicationPid())
                    counts += contentsOf("/proc/self/task/" + thread + "/schedstat");
            }
            return counts;
        };
        return QTest::qWaitFor(
            [&] {
                const QByteArrayList before = wakeUpsOfOthers();
                QTest::qSleep(1000);
                return wakeUpsOfOthers() == before;
            },
            6000);
    }

private slots:
    void initTestCase()
    {
        const QDir build = QFileInfo(PROGRAM).dir();
        if (!SoundServer::isInstalled() || !build.exists("snake-sound.so"))
            QSKIP("This needs pulseaudio and SDL");
        QCoreApplication::addLibraryPath(build.path());
        // Nothing may reach the user's own devices or buses.
        for (const char *name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            qputenv(name, QFile::encodeName(m_home.path("")));
        for (const char *name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"}) {
            qputenv(name, "disabled:");
            m_home.environment.insert(name, "disabled:");
        }
        qputenv("PULSE_SERVER", QFile::encodeName("unix:" + m_home.path("pulse/native")));
        qputenv("SDL_AUDIODRIVER", "pulseaudio");
        qunsetenv("PULSE_SINK");
        qunsetenv("DISPLAY");
    }

    void init()
    {
        m_server.emplace(m_home);
        m_sound.emplace().setVolume(100);
    }

    void cleanup()
    {
        // A speaker that is still closing would be shared with the next test.
        const bool isAsleep = fallsAsleep();
        m_sound.reset();
        m_server.reset();
        QVERIFY(isAsleep);
    }

    void itIsConnectedOnlyWhileItPlays()
    {
        QVERIFY(fallsAsleep());
        QVERIFY(!isConnected());
        m_sound->play(Effect::Win);
        QTRY_VERIFY(isConnected());
        QTRY_VERIFY(!isConnected());
    }

    void mutedAgainItStaysClosed()
    {
        m_sound->setVolume(0);
        m_sound->play(Effect::Win);
        QTest::qWait(400);
        QVERIFY(!isConnected());
    }

    void itFollowsTheDefaultOutput()
    {
        QVERIFY(isHeardOn("speakers"));
        QTRY_VERIFY(!isConnected());
        QVERIFY(m_server->switchTo("headphones"));
        Recorder speakers(m_home, "speakers");
        QVERIFY(isHeardOn("headphones"));
        QCOMPARE(speakers.peak(), 0);
    }

    void itFollowsEvenWhileItPlays()
    {
        Recorder headphones(m_home, "headphones");
        m_sound->play(Effect::Win);
        QTRY_VERIFY(isConnected());
        QVERIFY(m_server->switchTo("headphones"));
        m_sound->play(Effect::Win);
        QVERIFY(headphones.waitForSound());
    }

    void itComesBackAfterTheServerWasAway()
    {
        m_sound->play(Effect::Win);
        QTRY_VERIFY(isConnected());
        m_server.reset();
        for (int meal = 1; meal <= 8; ++meal) {
            m_sound->play(Effect::Eat, meal);
            QTest::qWait(500);
        }
        m_server.emplace(m_home);
        QVERIFY(isHeardOn("speakers"));
    }

    void whatAFrozenServerMissedIsNotPlayedLate()
    {
        Recorder speakers(m_home, "speakers");
        const auto server = static_cast<pid_t>(m_server->process());
        kill(server, SIGSTOP);
        QElapsedTimer timer;
        timer.start();
        m_sound->play(Effect::Crash);
        m_sound->play(Effect::Win);
        const qint64 waitedMs = timer.elapsed();
        QTest::qWait(1500);
        kill(server, SIGCONT);
        QCOMPARE_LT(waitedMs, 500);
        QTest::qWait(1000);
        QCOMPARE(speakers.peak(), 0);
        QVERIFY(isHeardOn("speakers"));
    }

    void openingAgainAndAgainLeaksNothing()
    {
        const auto openFiles = [] {
            return QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System).size();
        };
        const auto playAndRest = [this] {
            m_sound->play(Effect::Count);
            QTest::qWait(600);
        };
        playAndRest();
        QVERIFY(fallsAsleep());
        const qsizetype files = openFiles();
        const double residentMiB = usage().residentMiB;
        for (int count = 0; count < 8; ++count)
            playAndRest();
        QVERIFY(fallsAsleep());
        QCOMPARE(openFiles(), files);
        QCOMPARE_LT(usage().residentMiB - residentMiB, 2);
    }
};

REGISTER_TEST(SpeakerTest, QCoreApplication)
#include "SpeakerTest.moc"
