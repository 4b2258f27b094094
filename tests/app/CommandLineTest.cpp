#include "app/storage/Storage.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

#include <QTest>

class CommandLineTest : public QObject
{
    Q_OBJECT

    const QString m_cases = SOURCE_DIR "/tests/data/cases/";

private slots:
    void verifiesEveryCase()
    {
        QList<QJsonObject> expected = Program::Result{0, contentsOf(m_cases + "expected.jsonl"), {}}.lines();
        QStringList call{"verify"};
        for (QJsonObject &report : expected) {
            call += m_cases + report["file"].toString();
            report["file"] = call.last();
        }
        const Program::Result result = Program().run(call);
        QCOMPARE(result.status, 0);
        QCOMPARE(result.lines(), expected);
    }

    void goesOnAfterARefusedFile()
    {
        const Program program;
        QFile huge(written(program.path("huge"), {}));
        QVERIFY(huge.resize((64 << 20) + 1));
        const Program::Result result =
            program.run({"verify", program.path("missing"), huge.fileName(), program.path(""),
                         written(program.path("text"), "hello"), m_cases + "right-wall.snakereplay"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.lines().size(), 1);
        for (const char *cause : {"no such file", "larger than 64 MiB", "is a folder", "not a Snake replay"})
            QVERIFY2(result.messages.contains(cause), cause);
    }

    void explainsAWrongCall_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("--bogus") << "bogus";
        QTest::newRow("verify") << "needs at least one file";
        QTest::newRow("export more") << "“more” was not expected";
        QTest::newRow("solve --twist nope") << "--twist must be one of: warp, flip";
        QTest::newRow("solve --twist magnet --twist runaway") << "cannot be played together";
        QTest::newRow("export --wrap") << "takes no set-up options";
        QTest::newRow("--preset huge") << "classic, kids, arcade, meadow, zen";
        QTest::newRow("--size 20") << "such as 20x15";
        QTest::newRow("--size 3x900") << "from 4 to 200";
        QTest::newRow("--speed 5") << "from 20 to 2000";
        QTest::newRow("--seed 4294967296") << "from 0 to 4294967295";
        QTest::newRow("--size 8x8 --length 9") << "no room for a snake of length 9";
        QTest::newRow("--language xx") << "pt_BR";
        QTest::newRow("solve --games 0") << "from 1 to";
        QTest::newRow("solve --games many") << "from 1 to";
        QTest::newRow("solve --seed 4294967294 --games 3") << "from 1 to 2";
        QTest::newRow("solve more") << "“more” was not expected";
        QTest::newRow("solve --size 8x8 --length 9") << "no room for a snake of length 9";
        QTest::newRow("--games 2") << "“--games” was not expected";
        QTest::newRow("export --out here") << "“--out” was not expected";
    }

    void explainsAWrongCall()
    {
        QFETCH(QString, cause);
        const Program::Result result = Program().run(QString(QTest::currentDataTag()).split(u' '));
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QVERIFY2(result.messages.contains(cause), qPrintable(result.messages));
    }

    void solvesInOrderAndSilentlyOnAnyNumberOfCores()
    {
        const Program program;
        const QStringList call{"solve", "--size", "6x6", "--seed", "7", "--games", "40"};
        const Program::Result result = program.run(call);
        QCOMPARE(result.status, 0);
        QCOMPARE(result.messages, "");
        QCOMPARE(result.lines().size(), 40);
        for (int seed = 7; const QJsonObject &line : result.lines()) {
            QCOMPARE(line["seed"].toInt(), seed++);
            QCOMPARE(line["outcome"].toString(), "won");
        }
#ifdef Q_OS_LINUX
        QCOMPARE(program.run(QStringList{"-c", "0", PROGRAM} + call, "taskset").output, result.output);
#endif
        QVERIFY(!QFileInfo::exists(program.paths().dataFolder));
    }

    void solvesToReplaysThatVerify()
    {
        const Program program;
        const QString folder = program.path("new/games");
        const Program::Result result =
            program.run({"solve", "--size", "7x6", "--wrap", "--games", "3", "--out", folder});
        QCOMPARE(result.lines().size(), 3);
        for (const QJsonObject &line : result.lines()) {
            const QString file = folder + QStringLiteral("/%1.snakereplay").arg(line["seed"].toInt());
            const QJsonObject report = program.run({"verify", file}).lines().value(0);
            QCOMPARE(report["ticks"], line["ticks"]);
            QCOMPARE(report["outcome"].toString(), "won");
            QCOMPARE(QJsonDocument::fromJson(contentsOf(file))["kind"].toString(), "autopilot");
        }
    }

    void solvesAPuzzleInTheFewestMovesOrSaysWhyNot()
    {
        const Program program;
        const auto solve = [&](const QByteArray &rows) {
            return program.run(
                {"solve", "--level", written(program.path("a.snakelevel"), "Puzzle: yes\n" + rows)});
        };
        QCOMPARE(solve("..>.\n....\n....\n*...\n").lines().value(0)["ticks"].toInt(), 5);
        const Program::Result refused = solve("..>.\n#.#.\n#*#*\n####\n");
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.messages.contains("The puzzle cannot be solved."));
    }

    void saysWhenSolvedGamesCannotBeSaved()
    {
        const Program program;
        const Program::Result result =
            program.run({"solve", "--size", "4x4", "--out", written(program.path("taken"), "a file")});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.output, "");
        QVERIFY2(result.messages.contains("taken"), qPrintable(result.messages));
    }

    void helpsInTheChosenLanguage()
    {
        const Program program;
        QVERIFY(program.run({"--version"}).output.startsWith("snake-game 2."));
        const QByteArray english = program.run({"--help"}).output;
        QVERIFY(english.contains("--preset") && english.contains("verify FILE..."));
        const QByteArray french = program.run({"--help", "--language", "fr"}).output;
        QVERIFY(french.contains("--preset") && french != english);
    }

#ifdef Q_OS_LINUX
    void saysInOneLineThatThereIsNoDisplay()
    {
        const Program::Result result = Program().run({});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.messages.count(u'\n'), 1);
        QVERIFY(result.messages.contains("no display"));
    }

    void passesOnQtsAdviceForOtherFailuresToStart()
    {
        const Program::Result result = Program().run({"-platform", "nonesuch"});
        QCOMPARE(result.status, 1);
        QVERIFY(result.messages.contains("Available platform plugins")
                && !result.messages.contains("no display"));
    }
#endif

    void exportsNothingAndMakesNothingOnAFreshMachine()
    {
        const Program program;
        const Program::Result result = program.run({"export"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output, "");
        QVERIFY(!QFileInfo::exists(program.paths().dataFolder));
    }

    void exportsWholeReplaysNewestFirst()
    {
        const Program program;
        Storage vault(program.paths(), [](const QString &problem) { QFAIL(qPrintable(problem)); });
        const QDateTime date = QDateTime::fromString("2027-01-02T03:04:05Z", Qt::ISODate);
        vault.saveGame({QUuid::createUuid(), gameScoring(1), "Zoé", date});
        vault.saveGame({QUuid::createUuid(), gameScoring(2), "小明", date});

        const QList<QJsonObject> games = program.storedGames();
        QCOMPARE(games.size(), 2);
        QCOMPARE(games[0]["player"].toString(), "小明");
        QCOMPARE(games[1]["date"].toString(), "2027-01-02T03:04:05Z");
        const QString file = written(program.path("game"), QJsonDocument(games[0]).toJson());
        QCOMPARE(program.run({"verify", file}).lines().value(0)["snakes"][0]["score"].toInt(), 2);
    }
};

REGISTER_TEST(CommandLineTest, QCoreApplication)
#include "CommandLineTest.moc"
