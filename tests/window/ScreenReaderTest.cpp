#include "tests/support/Desktop.h"
#include "tests/support/SessionBus.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>

/// The real program, as a real AT-SPI client finds it.
class ScreenReaderTest : public QObject
{
    Q_OBJECT

    Desktop m_desktop;
    SessionBus m_bus{m_desktop};

    /// Waits for something on show with this role and these words in its name or description.
    QJsonObject found(const QString &role, const QString &words) const
    {
        QJsonObject match;
        const auto isShown = [&] {
            for (const QJsonObject &node :
                 m_desktop.run({SOURCE_DIR "/tests/support/read_screen.py"}, "/usr/bin/python3").lines()) {
                if (node["role"] == role
                    && (node["name"].toString() + node["description"].toString()).contains(words)
                    && has(node, "showing"))
                    match = node;
            }
            return !match.isEmpty();
        };
        return QTest::qWaitFor(isShown, Desktop::patience) ? match : QJsonObject();
    }

    static bool has(const QJsonObject &node, const QString &state)
    {
        return node["states"].toArray().contains(state);
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_SCREEN_READERS(); }

    void theBoardThePanelAndThePagesHaveRolesAndNames()
    {
        m_desktop.environment.insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        written(m_desktop.paths().settings(), "[input]\nstepMode=true\n");
        const auto game = m_desktop.open({"--size", "6x4"});
        QVERIFY(has(found("canvas", "Board, 6×4"), "focused"));
        QVERIFY(has(found("status bar", "6×4"), "enabled"));
        QVERIFY(has(found("label", "Press a direction"), "visible"));
        m_desktop.press({"Down"});
        QVERIFY(found("canvas", "column 4, row 4")["description"].toString().endsWith("Blocked: Down."));
        m_desktop.press({"Down"});
        QVERIFY(has(found("label", "Hit the wall"), "visible"));
        QVERIFY(has(found("push button", "Play Again"), "focusable"));
        m_desktop.press({"ctrl+h"});
        QVERIFY(has(found("list item", "Daily Challenge"), "enabled"));
        m_desktop.press({"ctrl+n"});
        QVERIFY(has(found("list item", "Daily Challenge • Not played yet"), "enabled"));
        stop(*game);
    }
};

REGISTER_TEST(ScreenReaderTest, QCoreApplication)
#include "ScreenReaderTest.moc"
