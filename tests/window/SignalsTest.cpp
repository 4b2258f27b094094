#include "app/storage/Database.h"
#include "tests/support/Desktop.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>

/// The real program, ended from outside in mid-game.
class SignalsTest : public QObject
{
    Q_OBJECT

    static QString movesOn(const Desktop &desktop)
    {
        return desktop.storedGames().value(0).value("moves")[0].toString();
    }

    /// Launches again, and steers the game that comes back: it must grow, and stay one game.
    static void checkResumes(const Desktop &desktop)
    {
        const QString saved = movesOn(desktop);
        QVERIFY(saved.startsWith(u'U'));
        const auto ownerStored = [&] {
            return Database(desktop.paths().database()).value("SELECT owner FROM games");
        };
        const QVariant former = ownerStored();
        const auto game = desktop.open();
        QTRY_VERIFY_WITH_TIMEOUT(ownerStored() != former, Desktop::patience);
        QTest::qWait(200); // The window takes the game a moment after the database.
        const QString before = movesOn(desktop);
        QVERIFY(before.startsWith(saved) && !before.contains(u'L'));
        desktop.press({"space", "Left"});
        QTRY_VERIFY_WITH_TIMEOUT(movesOn(desktop).startsWith(before + u'L'), Desktop::patience);
        QVERIFY(desktop.quit(*game));
        QCOMPARE(desktop.storedGames().size(), 1);
    }

    static std::unique_ptr<QProcess> endlessGame(const Desktop &desktop)
    {
        auto game = desktop.open({"--wrap", "--seed", "1"});
        desktop.press({"Up"});
        return game;
    }

private slots:
    void sigtermSavesTheGame()
    {
        const Desktop desktop;
        const auto game = endlessGame(desktop);
        QVERIFY(desktop.waitForGames(1));
        const qsizetype autosaved = movesOn(desktop).size();
        QTest::qWait(1000);
        game->terminate();
        QVERIFY(game->waitForFinished(Desktop::patience));
        QCOMPARE(game->exitStatus(), QProcess::NormalExit);
        QCOMPARE(game->exitCode(), 0);
        QVERIFY(movesOn(desktop).size() > autosaved);
        checkResumes(desktop);
    }

    void nohupKeepsTheGameAlive()
    {
        const Desktop desktop;
        const auto game = desktop.open({PROGRAM}, "nohup");
        QCOMPARE(desktop.run({"-c", "kill -HUP " + QString::number(game->processId())}, "sh").status, 0);
        QVERIFY(!game->waitForFinished(300));
        QVERIFY(desktop.quit(*game));
    }

    void theNormalSizeSurvivesMaximisingAndFullScreen()
    {
        const Desktop desktop;
        const auto readSize = [&] {
            return desktop.xdotool({"getwindowfocus", "getwindowgeometry"}).split(' ').last();
        };
        // Openbox toggles the maximised state on a double click in the title bar.
        const auto toggleMaximised = [&] {
            const QByteArray former = readSize();
            desktop.xdotool({"getwindowfocus", "mousemove", "--window", "%1", "300", "-8", "click",
                             "--repeat", "2", "--delay", "50", "1"});
            return QTest::qWaitFor([&] { return readSize() != former; }, Desktop::patience);
        };
        auto game = desktop.open();
        desktop.xdotool({"getwindowfocus", "windowsize", "--sync", "%1", "800", "500"});
        QTest::qWait(600);
        QVERIFY(toggleMaximised());
        desktop.press({"F11"});
        QTRY_COMPARE(readSize(), "1920x1200");
        QVERIFY(desktop.quit(*game));
        game = desktop.open();
        QTRY_COMPARE(readSize(), "1920x1200");
        desktop.press({"F11"});
        QTRY_VERIFY(readSize() != "1920x1200");
        QVERIFY(readSize() == "800x500" || toggleMaximised());
        QTRY_COMPARE(readSize(), "800x500");
        QVERIFY(desktop.quit(*game));
    }

    void aKillLeavesTheLastAutosave()
    {
        const Desktop desktop;
        const auto game = endlessGame(desktop);
        QVERIFY(desktop.waitForGames(1));
        const qsizetype first = movesOn(desktop).size();
        QTRY_VERIFY_WITH_TIMEOUT(movesOn(desktop).size() > first, Desktop::patience);
        game->kill();
        QVERIFY(game->waitForFinished(Desktop::patience));
        // In game time, which a loaded machine can only slow down.
        QVERIFY(first * 120 <= 5000);
        checkResumes(desktop);
    }
};

REGISTER_TEST(SignalsTest, QCoreApplication)
#include "SignalsTest.moc"
