#include "tests/support/Desktop.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>

/// The real program, in a real window, with key events from the X server.
class RealKeysTest : public QObject
{
    Q_OBJECT

    static QString movesOf(const QJsonObject &game) { return game["moves"][0].toString(); }

private slots:
    void playsStoresAndPlaysAgain()
    {
        const Desktop desktop;
        const auto game = desktop.open({"--size", "8x8", "--speed", "200"});
        desktop.press({"Up", "Left"});
        QVERIFY(desktop.waitForGames(1));
        QVERIFY(QRegularExpression("^U+LLLLL$").match(movesOf(desktop.storedGames()[0])).hasMatch());

        desktop.press({"F2", "Down"});
        QVERIFY(desktop.waitForGames(2));
        QCOMPARE(movesOf(desktop.storedGames()[0]), "DDDD");
        QVERIFY(desktop.quit(*game));

        const QString file =
            written(desktop.path("last.snakereplay"), QJsonDocument(desktop.storedGames()[0]).toJson());
        QCOMPARE(desktop.run({"verify", file}).lines().value(0)["snakes"][0]["crash"].toString(), "wall");
    }

    void steersByPositionOnAnyLayout_data()
    {
        QTest::addColumn<QString>("layout");
        for (const char *layout : {"us", "fr", "ru"})
            QTest::newRow(layout) << layout;
    }

    void steersByPositionOnAnyLayout()
    {
        QFETCH(QString, layout);
        const Desktop desktop;
        QCOMPARE(desktop.run({layout}, "setxkbmap").status, 0);
        const auto game = desktop.open({"--size", "8x8", "--speed", "50"});
        const QString codeOfW = "25";
        desktop.press({codeOfW});
        QVERIFY(desktop.waitForGames(1));
        QCOMPARE(movesOf(desktop.storedGames()[0]), "UUUUU");
        game->kill();
        game->waitForFinished();
    }

    void aTapOnAltAndAHeldCtrlLeaveTheKeysToTheGame()
    {
        const Desktop desktop;
        const auto game = desktop.open({"--size", "8x8", "--speed", "50"});
        desktop.press({"alt", "ctrl+Up"});
        QVERIFY(desktop.waitForGames(1));
        QCOMPARE(movesOf(desktop.storedGames()[0]), "UUUUU");
        QVERIFY(desktop.quit(*game));
    }

    void wakesPausedFromAFreeze()
    {
        const Desktop desktop;
        const auto game = desktop.open({"--size", "8x20", "--speed", "200"});
        desktop.press({"Up"});
        QTest::qWait(300);
        desktop.run({"-c", QStringLiteral("kill -STOP %1; sleep 2; kill -CONT %1").arg(game->processId())},
                    "sh");
        QTest::qWait(2500);
        QVERIFY(desktop.quit(*game));
        QCOMPARE(desktop.storedGames().value(0).value("result")["outcome"].toString(), "playing");
    }

    void keepsAGameThatIsQuit()
    {
        const Desktop desktop;
        const auto game = desktop.open({"--wrap"});
        desktop.press({"Up"});
        QVERIFY(desktop.quit(*game));
        QCOMPARE(desktop.storedGames().value(0).value("result")["outcome"].toString(), "playing");
    }
};

REGISTER_TEST(RealKeysTest, QCoreApplication)
#include "RealKeysTest.moc"
