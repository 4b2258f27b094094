#include "tests/support/Desktop.h"
#include "tests/support/SessionBus.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QSettings>

/// The real program, by what the screen reader Orca says.
class OrcaTest : public QObject
{
    Q_OBJECT

    Desktop m_desktop;
    SessionBus m_bus{m_desktop};
    std::unique_ptr<QProcess> m_orca;
    QByteArray m_log;

    bool logs(const QString &pattern)
    {
        const QRegularExpression expression(pattern);
        return QTest::qWaitFor(
            [&] { return QString::fromUtf8(m_log += m_orca->readAll()).contains(expression); },
            Desktop::patience);
    }
    bool says(const QString &words) { return logs("SPEECH OUTPUT: .*" + QRegularExpression::escape(words)); }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SCREEN_READERS();
        m_desktop.environment.insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        written(m_desktop.paths().settings(), "[input]\nstepMode=true\n");
        m_orca = m_desktop.start({"-u", SOURCE_DIR "/tests/support/run_orca.py"}, "/usr/bin/python3");
        m_orca->setReadChannel(QProcess::StandardError);
        QVERIFY2(says("Screen reader on"), m_log.right(2000).constData());
    }

    void speaksStepsErrorsTheResultAndTheEditor()
    {
        const auto game = m_desktop.open({"--size", "6x4"});
        const auto stopGame = qScopeGuard([&] { stop(*game); });
        QVERIFY(says("Board, 6"));
        m_desktop.press({"ctrl+g"});
        QVERIFY(says("Score on this board first."));
        m_desktop.press({"Down"});
        QVERIFY(says("Head at column 4, row 4"));
        m_desktop.press({"Down"});
        QVERIFY(says("Hit the wall"));
        m_desktop.press({"ctrl+n", "Right"});
        QVERIFY(says("My Levels"));
        m_desktop.press({"ctrl+e"});
        QVERIFY(says("Level Editor"));
        m_desktop.press({"Right"});
        QVERIFY(says("Row 1, column 2: Floor"));
        m_desktop.press({"space"});
        QVERIFY(says("Row 1, column 2: Wall"));
    }

    void aWonMatchIsAnnouncedAsAMatch()
    {

        QFile::remove(m_desktop.paths().database());
        const QJsonObject match{
            {"key", "versus"},
            {"winsNeeded", 1},
            {"lineUp", QJsonArray{QJsonObject{{"keys", 0}}, QJsonObject{{"keys", 1}}}},
            {"arena", QJsonObject{{"level", QJsonArray{"..>.....", "........", "......>.", "........"}}}}};
        QSettings(m_desktop.paths().settings(), QSettings::IniFormat)
            .setValue("player/mode", QString(QJsonDocument(match).toJson(QJsonDocument::Compact)));
        const auto game = m_desktop.open({});
        const auto stopGame = qScopeGuard([&] { stop(*game); });
        QVERIFY(says("Board, 8"));
        m_desktop.press({"Right", "d"});
        QVERIFY(says("wins the match"));
        QVERIFY(!m_log.contains("wins the round"));
    }

    void aPuzzleCanBeSolvedByEar()
    {
        const QString level = m_desktop.paths().levels() + "/ear.snakelevel";
        QVERIFY(QDir().mkpath(m_desktop.paths().levels()));
        written(level, "Puzzle: yes\n..>....\n###.###\n###*###\n#######\n");
        const auto game = m_desktop.open({level});
        const auto stopGame = qScopeGuard([&] { stop(*game); });
        QVERIFY(says("Board, 7"));
        m_desktop.press({"Up"});
        QVERIFY(says("That way is blocked"));
        m_desktop.press({"F4"});
        QVERIFY(says("Row 1: Segment 3, Segment 2, Head"));
        m_desktop.press({"Right", "Right"});
        // Plain keys go by way of Orca, so a shortcut could overtake them.
        QVERIFY(says("Head at column 5, row 1"));
        m_desktop.press({"F3"});
        QVERIFY(says("Undo 1 move"));
        m_desktop.press({"BackSpace"});
        QVERIFY(says("Next move: Down"));
        m_desktop.press({"Down", "Down"});
        QVERIFY(says("Solved"));
    }

    void cleanupTestCase()
    {
        if (!m_orca)
            return;
        m_orca->kill();
        m_orca->waitForFinished();
    }
};

REGISTER_TEST(OrcaTest, QCoreApplication)
#include "OrcaTest.moc"
