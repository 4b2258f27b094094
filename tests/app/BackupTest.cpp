#include "app/records/Backup.h"
#include "app/records/Progress.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/ReplayFormat.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

#include <QMessageBox>

/// Moving games to another computer, and files that are no good.
class BackupTest : public QObject
{
    Q_OBJECT

    const QString m_export = SOURCE_DIR "/tests/data/released/1.0/export.jsonl";

    static QString messageOf(Window &window)
    {
        window.settle();
        const QString text = childOf<QMessageBox>(window.widget()).text();
        window.closeDialogs();
        return text;
    }

private slots:
    void anExportComesBackWholeAndOnlyOnce()
    {
        const Program old;
        written(old.paths().database(), contentsOf(SOURCE_DIR "/tests/data/released/1.0/games.sqlite"));
        const Program fresh;
        QCOMPARE(fresh.run({"import", m_export}).lines().value(0)["added"].toInt(), 9);
        QCOMPARE(fresh.run({"export"}).output, contentsOf(m_export));
        QCOMPARE(fresh.run({"scores"}).output, old.run({"scores"}).output);
        for (const Program *program : {&fresh, &old}) {
            const Program::Result again = program->run({"import", m_export});
            QCOMPARE(again.status, 0);
            QCOMPARE(again.lines().value(0)["known"].toInt(), 9);
        }
        QCOMPARE(fresh.run({"verify", m_export}).lines().size(), 9);
    }

    void aBadLineIsNamedAndTheRestGoIn()
    {
        const Program program;
        QByteArrayList lines = contentsOf(m_export).split('\n');
        lines[0].chop(30);
        lines[1].replace("\"seed\":", "\"seed\":1");
        lines[8].replace("\"scores\":[4]", "\"scores\":[99]");
        const QString file = written(program.path("mixed"), "\xef\xbb\xbf" + lines.join("\r\n\r\n"));
        const Program::Result result = program.run({"import", file});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.lines().value(0)["added"].toInt(), 6);
        for (const char *line : {"line 1:", "line 3:", "line 17:"})
            QVERIFY2(result.messages.contains(line), qPrintable(result.messages));
    }

    void aFloodOfLinesIsCutShort()
    {
        const Program program;
        for (const char *line : {"\n", "x\n", "{\"format\":1}\n"}) {
            const Program::Result result =
                program.run({"verify", written(program.path("flood"), QByteArray(line).repeated(1'000'000))});
            QVERIFY2(result.messages.contains("Reading stopped") && result.messages.count(u'\n') < 1100,
                     line);
        }
    }

    void savesOfOneGameStayOneGame()
    {
        const Program program;
        const auto fileOf = [&](int score) {
            return written(program.path(QString::number(score)),
                           QJsonDocument(toJson(gameScoring(score))).toJson());
        };
        QCOMPARE(program.run({"import", fileOf(2), fileOf(5), fileOf(3), fileOf(5)}).status, 0);
        QCOMPARE(program.storedGames().size(), 1);
        QCOMPARE(program.storedGames().value(0)["result"].toObject()["scores"].toArray().first().toInt(), 5);
    }

    void theWindowBacksUpAndRestoresLevelsAndStarsToo()
    {
        const Program usbStick;
        const QString backup = usbStick.path("all.snakebackup");
        const QByteArray level = "Mine\r\n.....\r\n..>..\r\n.....\r\n..#..\r\n";
        int score = 0;
        {
            Window old;
            old.quit();
            written(old.paths().settings(), "[best]\nstars-smile=2\n");
            written(old.paths().levels() + "/mine.snakelevel", level);
            old.restart();
            score = old.finishGame(2);
            old.chooseFile("&Back Up…", backup, false);
            QVERIFY(messageOf(old).contains("are saved in"));
        }
        Window fresh;
        written(fresh.paths().levels() + "/mine.snakelevel", "another level");
        fresh.chooseFile("Restore…", backup, false);
        QCOMPARE(messageOf(fresh), "Games added: 1. Already here: 0. Levels added: 1.");
        QCOMPARE(fresh.profile().book().best(keyOf(Category())), score);
        QCOMPARE(starsIn(fresh.profile().book(), stages()), 2);
        QCOMPARE(contentsOf(fresh.paths().levels() + "/mine-2.snakelevel"), level);
        fresh.chooseFile("Restore…", backup, false);
        QCOMPARE(messageOf(fresh), "Games added: 0. Already here: 1. Levels added: 0.");
        QCOMPARE(usbStick.run({"verify", backup}).status, 0);
    }

#ifdef Q_OS_LINUX
    void aFileOfBracketsIsRefusedInLittleMemory()
    {
        const Program program;
        const QString file =
            written(program.path("brackets"), R"({"format":"snake-replay","moves":[)"
                                                  + QByteArray("[0],").repeated(15'000'000) + "0]}");
        const Program::Result result = program.run({"--data=500000000", PROGRAM, "verify", file}, "prlimit");
        QCOMPARE(result.status, 1);
        QVERIFY2(result.messages.contains("values"), qPrintable(result.messages));
    }

    void aFifoIsRefusedButAShellsPipeIsRead()
    {
        const Program program;
        const QString fifo = program.path("fifo.snakelevel");
        QCOMPARE(program.run({fifo}, "mkfifo").status, 0);
        for (const QStringList &call :
             {QStringList{"verify", fifo}, {"import", fifo}, {"solve", "--level", fifo}})
            QVERIFY(program.run(call).messages.contains("pipe or a device"));
        QCOMPARE(program.run({"-c", R"(cat "$1" | "$0" verify /dev/stdin)", PROGRAM, m_export}, "sh")
                     .lines()
                     .size(),
                 9);
    }
#endif
};

REGISTER_TEST(BackupTest, QApplication)
#include "BackupTest.moc"
