#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"
#include "view/panel/DirectionPad.h"

class PointerTest : public QObject
{
    Q_OBJECT

    static bool showsButtons(const Window &window)
    {
        const auto *pad = window.widget().findChild<DirectionPad *>();
        return pad && pad->isVisible();
    }

private slots:
    void oneSwipeCanTurnTwice()
    {
        Window window;
        QWindow *glass = window.widget().windowHandle();
        const QPoint start(300, 500);
        QTest::mousePress(glass, Qt::LeftButton, {}, start);
        QTest::mouseMove(glass, start + QPoint(3, -10));
        QCOMPARE(window.model().phase(), Phase::Ready);
        QTest::mouseMove(glass, start + QPoint(5, -40));
        QCOMPARE(window.snake().heading, Direction::Up);
        QTest::mouseMove(glass, start + QPoint(-40, -45));
        QTest::mouseRelease(glass, Qt::LeftButton, {}, start + QPoint(-40, -45));
        QCOMPARE(window.model().intent(0), Direction::Left);

        window.press(Qt::Key_Pause);
        QVERIFY(withText<QAction>(window.widget(), "&Continue").isVisible());
        QTest::mousePress(glass, Qt::LeftButton, {}, start);
        QTest::mouseMove(glass, start + QPoint(60, 0));
        QTest::mouseRelease(glass, Qt::LeftButton, {}, start + QPoint(60, 0));
        QCOMPARE(window.model().phase(), Phase::Resuming);
    }

    void aClickBesideTheHeadSteersThatWay()
    {
        Window window;
        QTest::mouseClick(&window.board(), Qt::LeftButton, {}, window.board().rectOf({1, 1}).center());
        QCOMPARE(window.model().phase(), Phase::Ready);
        QTest::mouseClick(&window.board(), Qt::LeftButton, {}, window.board().rectOf({10, 12}).center());
        QCOMPARE(window.snake().heading, Direction::Down);
    }

    void theButtonsShowByPreferenceAndSteer()
    {
        Window window;
        QVERIFY(!showsButtons(window));
        pick(field<QComboBox>(window.preferences(), "Direction &buttons:"), "Always");
        window.restart();
        QVERIFY(showsButtons(window));
        const auto buttons = childOf<DirectionPad>(window.widget()).findChildren<QPushButton *>();
        const auto press = [&](const QString &name) {
            QTest::mouseClick(*std::ranges::find(buttons, name, &QWidget::accessibleName), Qt::LeftButton);
        };
        press("Down");
        QCOMPARE(window.snake().heading, Direction::Down);
        press("Pause");
        QCOMPARE(window.model().phase(), Phase::Paused);
    }

    void aFingerSwipesAndBringsUpTheButtons()
    {
        Window window;
        QPointingDevice *screen = QTest::createTouchDevice();
        QWindow *glass = window.widget().windowHandle();
        QTest::touchEvent(glass, screen).press(0, {300, 400});
        QTest::touchEvent(glass, screen).move(0, {300, 460});
        QTest::touchEvent(glass, screen).release(0, {300, 460});
        QCOMPARE(window.snake().heading, Direction::Down);
        QVERIFY(showsButtons(window));
    }
};

REGISTER_TEST(PointerTest, QApplication)
#include "PointerTest.moc"
