#include "app/pages/MapPage.h"
#include "app/platform/Language.h"
#include "model/rules/Twist.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"
#include "view/style/Tile.h"

/// Where things are in windows of every size, and that the keys reach them.
class LayoutInWindowTest : public QObject
{
    Q_OBJECT

    static QRect inWindow(const QWidget &part, const QRect &area)
    {
        return area.translated(part.mapTo(part.window(), QPoint()));
    }

    static void checkNothingCoversTheBoard(const Window &window)
    {
        QCoreApplication::processEvents();
        const QRect board = inWindow(window.board(), window.board().boardRect());
        QVERIFY(window.widget().rect().contains(board));
        QVERIFY(std::max(board.width(), board.height()) >= 100);
        for (const QWidget *part : childOf<GameView>(window.widget()).findChildren<QWidget *>()) {
            if (part == &window.board() || !part->isVisible())
                continue;
            QVERIFY2(!board.intersects(inWindow(*part, part->rect())), part->metaObject()->className());
            QVERIFY2(part->parentWidget()->rect().contains(part->geometry()),
                     part->metaObject()->className());
        }
    }

private slots:
    void theWholeBoardShowsAndStaysInPlace_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QSize>("cells");
        QTest::addColumn<QString>("language");
        for (const QSize size :
             {QSize(320, 300), QSize(480, 900), QSize(960, 660), QSize(1400, 400), QSize(3840, 2160)}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size << QSize(20, 20) << "ru";
            QTest::addRow("%dx%d wide", size.width(), size.height()) << size << QSize(40, 20) << "ar";
        }
    }

    void theWholeBoardShowsAndStaysInPlace()
    {
        QFETCH(QSize, size);
        QFETCH(QSize, cells);
        if (QGuiApplication::platformName() != "offscreen"
            && QGuiApplication::primaryScreen()->size().boundedTo(size) != size)
            QSKIP("A real window cannot be larger than its screen");
        QFETCH(QString, language);
        Window window(
            {.category = Category{Level::open(cells), {.twists = TwistSet().set(*twistWithKey(u"bonus"))}},
             .language = language});
        window.widget().resize(size);
        checkNothingCoversTheBoard(window);
        QCOMPARE(window.widget().size(), size);
        const QRect board = inWindow(window.board(), window.board().boardRect());
        window.playTo(1);
        checkNothingCoversTheBoard(window);
        window.press(Qt::Key_P);
        checkNothingCoversTheBoard(window);
        window.press(Qt::Key_P);
        window.crash();
        checkNothingCoversTheBoard(window);
        QCOMPARE(inWindow(window.board(), window.board().boardRect()), board);
        QCOMPARE(window.widget().size(), size);
    }

    void theStarClockShowsOnceInEveryWindow()
    {
        for (const QSize size : {QSize(320, 300), QSize(480, 480), QSize(960, 660)}) {
            Window window;
            window.play({"Adventure"});
            click(childOf<MapPage>(window.widget()), "Play");
            window.widget().resize(size);
            window.activate();
            for (int move = 0; move < 8; ++move)
                window.move(window.snake().heading);
            const QString clock = window.content().meter->badge;
            const auto notes = window.panel().findChildren<Text *>();
            const auto tiles = window.panel().findChildren<Tile *>();
            QCOMPARE(std::ranges::count_if(
                         notes,
                         [&](const Text *note) { return note->isVisible() && note->text().contains(clock); })
                         + std::ranges::count_if(tiles,
                                                 [&](const Tile *tile) {
                                                     return tile->isVisible()
                                                            && tile->content().badge == clock;
                                                 }),
                     1);
        }
    }

    void theSmallestWindowShowsTheScoresOfAMatch()
    {
        Window window;
        window.play({"Versus"});
        click(window.widget(), "Start");
        window.widget().resize(320, 300);
        window.activate();
        window.press(Qt::Key_Up);
        const QString score = window.content().roster.back().name + ": 0";
        QTRY_VERIFY(std::ranges::any_of(window.panel().findChildren<Text *>(), [&](const Text *note) {
            return note->isVisible() && note->text().contains(score);
        }));
    }

    void arrowsReachEveryControlOfEveryPage_data()
    {
        QTest::addColumn<QByteArray>("item");
        QTest::addColumn<QString>("language");
        for (const char *item : {"&New Game…", "&High Scores", "&Your Snake…"}) {
            for (const char *language : {"en", "ar"})
                QTest::addRow("%s %s", item, language) << QByteArray(item) << language;
        }
    }

    void arrowsReachEveryControlOfEveryPage()
    {
        QFETCH(QByteArray, item);
        QFETCH(QString, language);
        Window window({.language = language});
        window.widget().resize(960, 660);
        window.finishGame(1);
        window.trigger(item.constData());
        window.settle();
        const QWidget &page = *childOf<Shell>(window.widget()).page();
        QWidgetList reached{window.widget().focusWidget()};
        for (qsizetype index = 0; index < reached.size(); ++index) {
            for (const Direction direction : allDirections) {
                reached[index]->setFocus();
                moveFocus(*childOf<Shell>(window.widget()).page(), direction);
                if (!reached.contains(window.widget().focusWidget()))
                    reached += window.widget().focusWidget();
            }
        }
        for (const QWidget *control : page.findChildren<QWidget *>()) {
            if (control->isVisible() && control->isEnabled() && !control->focusProxy()
                && (control->focusPolicy() & Qt::TabFocus) != 0)
                QVERIFY2(reached.contains(control),
                         qPrintable(control->property("text").toString() + control->accessibleName()));
        }
    }

    void fullScreenHasNoMenuBarAndEscLeavesIt()
    {
        Window window;
        window.press(Qt::Key_F11);
        QVERIFY(window.widget().isFullScreen() && window.widget().menuBar()->isHidden());
        window.move(Direction::Up);
        window.press(Qt::Key_Escape);
        QVERIFY(window.widget().isFullScreen());
        window.press(Qt::Key_F2);
        QCOMPARE(window.model().phase(), Phase::Ready);
        window.press(Qt::Key_Escape);
        QVERIFY(!window.widget().isFullScreen() && window.widget().menuBar()->isVisible());
    }
};

REGISTER_TEST(LayoutInWindowTest, QApplication)
#include "LayoutInWindowTest.moc"
