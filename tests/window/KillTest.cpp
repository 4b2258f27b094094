#include "tests/support/Counts.h"
#include "tests/support/Desktop.h"
#include "tests/support/ShortGames.h"
#include "tests/support/TestRegistry.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QThread>

/// The real program, killed while it saves, and saving in many windows at once.
class KillTest : public QObject
{
    Q_OBJECT

    /// Without sleeping, since the file may be there for only a millisecond.
    static void spinUntilExists(const QString &path)
    {
        for (const QDeadlineTimer deadline(1s); !QFile::exists(path) && !deadline.hasExpired();)
            QThread::yieldCurrentThread();
    }

private slots:
    void everyGameWhoseRankShowedIsKept()
    {
        enum class Moment { AfterRank, InDatabase, InSettings, Any };
        constexpr std::array moments{Moment::AfterRank, Moment::InDatabase, Moment::InSettings, Moment::Any};

        Desktop desktop;
        logPainting(desktop);
        const QString settings = written(desktop.paths().settings(), "[test]\ncanary=alive\n");
        const QString journal = desktop.paths().database() + "-journal";
        const QString lock = settings + ".writer";
        QRandomGenerator random(1);
        ShortGames games;
        QList<Seed> shown;
        int inMidWrite = 0;
        qint64 slowestStart = 0;
        const int kills = countFrom("SNAKE_KILLS", 12);
        for (int kill = 0; kill < kills; ++kill) {
            QElapsedTimer clock;
            clock.start();
            const auto game = desktop.open(games.next(tickRule.min + kill % 50));
            slowestStart = std::max(slowestStart, clock.elapsed());
            const auto key = desktop.start({"key", "Right"}, "xdotool");
            // The last shows that the game still saves after all the others.
            const Moment moment = kill == kills - 1 ? Moment::AfterRank : moments[random.bounded(4)];
            if (moment == Moment::AfterRank) {
                QVERIFY(paintsResult(*game, Desktop::patience));
                shown += games.seed();
            } else if (moment != Moment::Any) {
                spinUntilExists(moment == Moment::InDatabase ? journal : lock);
            }
            QThread::usleep(random.bounded(moment == Moment::Any ? 700'000 : 2000));
            game->kill();
            QVERIFY(game->waitForFinished(Desktop::patience));
            QVERIFY(key->state() == QProcess::NotRunning || key->waitForFinished(Desktop::patience));
            if (moment != Moment::AfterRank && paintsResult(*game, 0))
                shown += games.seed();
            inMidWrite += QFile::exists(journal) || QFile::exists(lock);
        }

        const QList<Seed> stored = verifiedSeeds(desktop);
        for (const Seed seed : shown)
            QCOMPARE(stored.count(seed), 1);
        QVERIFY(contentsOf(settings).contains("canary=alive"));
        QVERIFY(QDir(desktop.paths().dataFolder).entryList({"*.damaged-*"}).isEmpty());
        qInfo(
            "%d kills, %d left a journal or a lock; %lld ranks shown, %lld games kept; slowest start %lld ms",
            kills, inMidWrite, shown.size(), stored.size(), slowestStart);
    }

    void eightWindowsFinishAtOnce()
    {
        // A window pauses without the keyboard, so each has a screen of its own.
        const Program player;
        std::array<Desktop, 8> desktops;
        ShortGames games;
        QList<Seed> played;
        std::vector<std::unique_ptr<QProcess>> windows;
        for (Desktop &desktop : desktops) {
            desktop.environment.insert("HOME", player.path(""));
            logPainting(desktop);
            windows.push_back(desktop.open(games.next(tickRule.min + static_cast<int>(played.size()))));
            played += games.seed();
        }
        std::vector<std::unique_ptr<QProcess>> keys;
        keys.reserve(desktops.size());
        for (const Desktop &desktop : desktops)
            keys.push_back(desktop.start({"sleep", "0.5", "key", "Right"}, "xdotool"));
        for (const auto &window : windows)
            QVERIFY(paintsResult(*window, Desktop::patience));
        for (const auto &key : keys)
            key->waitForFinished();
        for (const auto &window : windows) {
            window->kill();
            window->waitForFinished();
        }

        QList<Seed> stored = verifiedSeeds(player);
        std::ranges::sort(stored);
        QCOMPARE(stored, played);
        QCOMPARE(countBests(player), played.size());
    }
};

REGISTER_TEST(KillTest, QCoreApplication)
#include "KillTest.moc"
