#include "model/formats/CategoryFormat.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

class StepModeTest : public QObject
{
    Q_OBJECT

private slots:
    void eachPressIsOneMoveAndRanksApart()
    {
        Window window({.category = Category{.rules = {.tickMs = 20}}});
        withText<QCheckBox>(window.preferences(), "Step &mode: one move for each key press").click();
        window.closeDialogs();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Up})
            window.press(key);
        QTest::qWait(100);
        QCOMPARE(window.snake().body.head(), Cell(12, 9));
        QVERIFY(
            window.board().accessibleDescription().startsWith("Head at column 13, row 10. Direction: Up."));

        window.press(Qt::Key_Space);
        window.press(Qt::Key_Space);
        QCOMPARE(window.model().phase(), Phase::Playing);
        while (window.snake().body.head().y() > 0)
            window.press(Qt::Key_Up);
        QVERIFY(window.board().accessibleDescription().endsWith("Blocked: Up."));
        window.press(Qt::Key_Up);
        QCOMPARE(window.storedGames().at(0).category,
                 keyOf(Category{.rules = {.tickMs = 20}, .kind = Kind::Step}));
    }
};

REGISTER_TEST(StepModeTest, QApplication)
#include "StepModeTest.moc"
