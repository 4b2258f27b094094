#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

class AutopilotWindowTest : public QObject
{
    Q_OBJECT

    const Launch m_small{Category{Level::open({8, 8})}, 1};

private slots:
    void startsAReadyGameAndGivesItBack()
    {
        Window window(m_small);
        window.press(Qt::Key_F5);
        QCOMPARE(window.model().phase(), Phase::Playing);
        QVERIFY(window.model().hasPilot(0));
        QCOMPARE(window.content().hint, "Press a direction to take over");

        const Direction turn = turned(window.snake().heading, 1);
        window.move(turn);
        QCOMPARE(window.snake().heading, turn);
        QVERIFY(!window.model().hasPilot(0));
        QVERIFY(!window.item("A&utopilot").isChecked());
        QCOMPARE(window.category().kind, Kind::Autopilot);
    }

    void aGameThatItTouchedRanksAsFarAsItsPlayerGot()
    {
        Window window;
        window.playTo(2);
        window.press(Qt::Key_F5);
        window.press(Qt::Key_F5);
        QVERIFY(!window.model().hasPilot(0));
        QCOMPARE(window.content().target, "Not ranked");
        QVERIFY(window.content().title.contains("Autopilot"));
        window.crash();
        window.summary();
        QCOMPARE(window.storedGames().size(), 2U);
        window.scores();
        QCOMPARE(window.topTen(), QStringList("2"));
        window.closeDialogs();

        window.trigger("Play &Again");
        window.settle();
        QCOMPARE(window.category().kind, Kind::Normal);
        QCOMPARE(window.content().target, "Best 2");
    }

    void fastForwardFillsTheBoard()
    {
        Window window(m_small);
        window.playTo(3);
        window.press(Qt::Key_F6);
        QVERIFY(window.model().pace() > 1);
        window.summary();
        QCOMPARE(window.model().phase(), Phase::Won);
        QCOMPARE(window.content().score, 8 * 8 - 3);
        QCOMPARE(window.storedGames().at(0).outcome, Outcome::Won);
        QVERIFY(!window.item("A&utopilot").isEnabled());

        window.trigger("Play &Again");
        QCOMPARE(window.model().pace(), 1.0);
        QVERIFY(!window.model().hasPilot(0));
    }

    void leavingFastForwardRestoresThePace()
    {
        Window window({.seed = 1});
        window.press(Qt::Key_F6);
        window.press(Qt::Key_F6);
        QCOMPARE(window.model().pace(), 1.0);
        QVERIFY(window.model().hasPilot(0));
        window.press(Qt::Key_F6);
        window.press(arrowKeyOf(window.snake().heading));
        QCOMPARE(window.model().pace(), 1.0);
        QVERIFY(!window.model().hasPilot(0));
    }

    void showsThePathThatItThenTakes()
    {
        Window window({.seed = 1});
        window.trigger("A&utopilot");
        GameModel &model = window.model();
        while (model.plannedPath().size() < 6)
            model.advance();
        const std::vector<Cell> path = model.plannedPath();
        QCOMPARE(path.back(), model.world().board.food().front());

        auto &switchItem = withText<QAction>(*window.widget().menuBar(), "Show Planned Pa&th");
        const auto waypoint = [&] { return window.board().grab(window.board().rectOf(path[3])).toImage(); };
        const QImage before = waypoint();
        switchItem.trigger();
        QVERIFY(waypoint() != before);
        switchItem.trigger();
        QCOMPARE(waypoint(), before);

        for (const Cell cell : path) {
            model.advance();
            QCOMPARE(window.snake().body.head(), cell);
        }
    }
};

REGISTER_TEST(AutopilotWindowTest, QApplication)
#include "AutopilotWindowTest.moc"
