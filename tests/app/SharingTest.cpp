#include "model/formats/ReplayFormat.h"
#include "model/formats/ShareCode.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

class SharingTest : public QObject
{
    Q_OBJECT

    Window m_kiwi;
    QString m_message;
    QString m_picture;
    int m_score = 0;

    void checkInvites(Window &window) const
    {
        waitFor("the challenge", [&] { return window.content().stage == PanelContent::Stage::Invitation; });
        QCOMPARE(QString(window.content().hint).remove(QRegularExpression("[\\x{2068}\\x{2069}]")),
                 QString("<b>Kiwi scored %1. Beat it?").arg(m_score));
    }

private slots:
    void initTestCase()
    {
        m_score = m_kiwi.finishGame(3);
        m_kiwi.sign("<b>Kiwi");
        click(m_kiwi.panel(), "Share");
        m_kiwi.settle();
        m_message = QApplication::clipboard()->text();
        QVERIFY(m_message.startsWith(QString("Snake • Classic • Normal\n<b>Kiwi scored %1").arg(m_score)));
        m_picture = QDir(m_kiwi.paths().pictures()).entryInfoList(QDir::Files).at(0).filePath();
        QVERIFY(m_kiwi.problems().contains(QDir::toNativeSeparators(m_picture)));
    }

    void aPastedMessageInvitesToARaceAndIsNotOnesOwnGame()
    {
        Window window;
        QApplication::clipboard()->setText(
            "Look at this!\n" + QString(m_message).insert(m_message.size() - 20, "\r\n") + "\nSee you");
        window.press(Qt::Key_V, Qt::ControlModifier);
        checkInvites(window);
        window.press(Qt::Key_Return);
        QVERIFY(window.model().ghost());
        QCOMPARE(window.model().game().setup().seed, m_kiwi.model().game().setup().seed);
        QCOMPARE(window.storedGames().size(), 0U);
        window.crash();
        QVERIFY(window.summary().headline.contains("Kiwi") && window.summary().headline.contains("wins by"));
    }

    void thePictureAndASavedReplayInviteToo()
    {
        const QString replay = m_kiwi.paths().dataFolder + "/kiwi.snakereplay";
        m_kiwi.activate();
        m_kiwi.chooseFile("&Save Replay…", replay);
        m_kiwi.settle();
        for (const QString &file : {m_picture, replay, written(replay + ".txt", m_message.toUtf8())}) {
            Window window;
            window.drop(file);
            checkInvites(window);
            window.press(Qt::Key_Space);
            QVERIFY(window.showsReplay() && window.model().isRunning());
        }
    }

    void aPastedLevelIsPlayedWithItsRulesAndKept()
    {
        Window window;
        QApplication::clipboard()->setText(
            "Try " + shareCodeOfLevel("Doors\nWrap: yes\n##..##\n#....#\n...>..\n#....#\n##..##\n") + " now");
        window.press(Qt::Key_V, Qt::ControlModifier);
        window.settle();
        QCOMPARE(window.category().level.title().text, "Doors");
        QVERIFY(window.category().rules.wrap);
        QVERIFY(QFile::exists(window.paths().levels() + "/doors.snakelevel"));
    }

    void aCutCodeOrNoneIsExplained()
    {
        Window window;
        for (const auto &[text, cause] :
             {std::pair(m_message.chopped(9), "cut"), {"Hello", "no Snake code"}}) {
            QApplication::clipboard()->setText(text);
            window.press(Qt::Key_V, Qt::ControlModifier);
            window.settle();
            QVERIFY2(window.problems().contains(cause), qPrintable(window.problems()));
        }
    }

    void theCommandLineReadsAndWritesCodes()
    {
        const Program program;
        const QString chat = written(program.path("chat.txt"), m_message.toUtf8());
        for (const QString &file : {chat, m_picture})
            QCOMPARE(program.run({"verify", file}).lines().value(0)["snakes"][0]["score"].toInt(), m_score);
        QCOMPARE(program.run({"share", m_picture}).lines().value(0)["code"].toString(),
                 m_message.section(u'\n', -1));
        QCOMPARE(program.run({"import", chat}).status, 0);
    }
};

REGISTER_TEST(SharingTest, QApplication)
#include "SharingTest.moc"
