#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

namespace {

class PaintCounter : public QObject
{
public:
    int paints = 0;

    bool eventFilter(QObject *, QEvent *event) override
    {
        paints += event->type() == QEvent::Paint;
        return false;
    }
};

/// Whether painting stops, once the last animation has run out.
bool comesToRest()
{
    PaintCounter counter;
    qApp->installEventFilter(&counter);
    for (int attempt = 0; attempt < 20; ++attempt) {
        counter.paints = 0;
        QTest::qWait(700);
        if (counter.paints == 0)
            return true;
    }
    return false;
}

} // namespace

class PlayTest : public QObject
{
    Q_OBJECT

private slots:
    void playsFromReadyBoardToResultAndAgain()
    {
        Window window({.seed = 1});
        QCOMPARE(window.content().hint, "Press a direction to start");
        window.playTo(3);
        QCOMPARE(window.content().score, 3);
        const int score = window.crash();
        const ResultSummary summary = window.summary();
        QCOMPARE(summary.headline, "New best!");
        QCOMPARE(summary.figure, QString::number(score));
        QVERIFY(summary.detail.startsWith("Hit the wall"));
        QCOMPARE(summary.signature->rank, "Rank 1");

        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter, Qt::Key_F2}) {
            window.press(key);
            QCOMPARE(window.model().phase(), Phase::Ready);
            QCOMPARE(window.content().target, QString("Best %1").arg(score));
            const int lower = window.crash();
            QCOMPARE(window.summary().headline, "Game over");
            QCOMPARE(window.summary().comparison, QString("%1 short of your best").arg(score - lower));
        }
    }

    void marksTheMomentOfPassingTheBest()
    {
        Window window;
        const int best = window.finishGame(1);
        const QSignalSpy passed(&window.widget().play().session(), &Session::bestPassed);
        window.press(Qt::Key_F2);
        window.playTo(best);
        QCOMPARE(passed.size(), 0);
        window.playTo(best + 2);
        QCOMPARE(passed.size(), 1);
        QCOMPARE(window.content().target, "New best!");
        const int score = window.crash();
        QCOMPARE(window.summary().comparison, QString("%1 more than before").arg(score - best));
    }

    void startsEachPresetInItsOwnLook()
    {
        Window window;
        for (const Preset &preset : presets()) {
            window.move(Direction::Down);
            window.play(&preset == presets().data() ? QStringList{preset.title}
                                                    : QStringList{"More Classics", preset.title});
            Category expected = preset.category();
            if (!preset.hasOwnSpeed)
                expected.rules.tickMs = Rules().tickMs;
            QCOMPARE(window.category(), expected);
            QCOMPARE(window.model().phase(), Phase::Ready);
            QCOMPARE(childOf<GameView>(window.widget()).theme().key, preset.theme ? preset.theme : "garden");
        }
    }

    void fillingTheBoardWins()
    {
        Window window({.category = Category{Level::open({4, 4})}, .seed = 1});
        window.playTo(16);
        QCOMPARE(window.summary().headline, "You win!");
        QCOMPARE(window.storedGames().at(0).outcome, Outcome::Won);
    }

    void watchesTheReplayAndComesBack()
    {
        Window window({.seed = 1});
        QVERIFY(!window.item("&Watch Replay").isEnabled());
        window.finishGame(2);
        const WorldState end = window.model().world();
        click(window.panel(), "Watch");
        window.awaitReplay();
        QVERIFY(!window.content().summary);
        while (!window.model().hasEnded())
            window.model().advance();
        QVERIFY(window.model().world() == end);
        click(window.panel(), "Close");
        QCOMPARE(window.summary().headline, "New best!");
        QCOMPARE(window.storedGames().size(), 1U);
    }

    void replaysAllOfAnAbandonedGame()
    {
        Window window({.seed = 1});
        window.playTo(2);
        const int ticks = window.model().world().ticks;
        window.press(Qt::Key_F2);
        QCOMPARE(window.model().phase(), Phase::Ready);
        window.trigger("&Watch Replay");
        window.awaitReplay();
        while (!window.model().hasEnded())
            window.model().advance();
        QCOMPARE(window.model().world().ticks, ticks);
    }

    void aResultIgnoresHammeredAndHeldKeys()
    {
        Window window;
        window.playTo(1);
        window.crash();
        constexpr std::array keys{Qt::Key_Space, Qt::Key_Up, Qt::Key_W, Qt::Key_Return, Qt::Key_A};
        for (const Qt::Key key : keys)
            window.press(key);
        window.summary();
        for (const Qt::Key key : keys)
            window.repeat(key);
        window.send({QEvent::KeyRelease, Qt::Key_Space, {}});
        QCOMPARE(window.model().phase(), Phase::Over);
        QVERIFY(window.board().hasFocus());
        QCOMPARE(window.storedGames().at(0).player, "");
    }

    void typingAtARecordNamesIt_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("usual") << QSize(960, 660);
        QTest::newRow("smallest") << QSize(320, 300);
    }

    void typingAtARecordNamesIt()
    {
        QFETCH(QSize, size);
        Window window;
        window.widget().resize(size);
        window.finishGame(1);
        const auto type = [&](const QString &text) {
            for (const QChar letter : text)
                QTest::keyClick(window.widget().focusWidget(), letter.toLatin1());
        };
        type("ada Lovelace");
        QCOMPARE(window.storedGames().at(0).player, "");
        window.press(Qt::Key_Return);
        QCOMPARE(window.model().phase(), Phase::Over);
        QCOMPARE(window.storedGames().at(0).player, "ada Lovelace");
        type("x");
        window.press(Qt::Key_Escape);
        QCOMPARE(window.summary().signature->name, "ada Lovelace");
        window.press(Qt::Key_Space);
        QCOMPARE(window.model().phase(), Phase::Ready);
    }

    void leavingInTheMiddleOfAnInputMethodsWordNamesOnlyThatGame()
    {
        Window window;
        window.finishGame(1);
        window.press(Qt::Key_Z);
        auto &field = childOf<QLineEdit>(window.panel());
        QInputMethodEvent preedit("ni", {});
        QApplication::sendEvent(&field, &preedit);
        window.press(Qt::Key_F2);
        // An input method commits its word as the field loses the focus, or even later.
        QInputMethodEvent late;
        late.setCommitString("你");
        QApplication::sendEvent(&field, &late);
        QCOMPARE(window.storedGames().at(0).player, "z");
        QCOMPARE(window.profile().settings().playerName(), "z");
        QVERIFY(window.board().hasFocus());
    }

    void pausesAndCountsDown()
    {
        Window window;
        window.move(Direction::Right);
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Space, Qt::Key_Escape, Qt::Key_Pause}) {
            window.press(key);
            QCOMPARE(window.content().hint, "Paused");
            window.press(Qt::Key_Up);
            window.press(key);
            QCOMPARE(window.content().hint, "3");
            QCOMPARE(window.model().intent(0), Direction::Right);
        }
        window.press(Qt::Key_Down);
        QStringList shown;
        connect(&window.model(), &GameModel::countdownChanged, this, [&] {
            if (window.model().phase() == Phase::Resuming)
                shown += window.content().hint;
        });
        waitFor("a move", [&] { return window.model().world().ticks > 1; });
        QCOMPARE(shown, QStringList({"2", "1"}));
        QCOMPARE(window.snake().heading, Direction::Down);
    }

    void keysSteerWhateverTheModifiersAndLocks()
    {
        Window window;
        for (const auto &[key, modifier] : {std::pair(Qt::Key_Up, Qt::ControlModifier),
                                            {Qt::Key_Up, Qt::AltModifier},
                                            {Qt::Key_8, Qt::KeypadModifier},
                                            {Qt::Key_Up, Qt::KeypadModifier}}) {
            window.press(Qt::Key_F2);
            window.press(key, modifier);
            QCOMPARE(window.snake().heading, Direction::Up);
        }
        KeyBindings keys;
        const KeySlot second{Direction::Up, 1};
        keys.bind(second, keyByPosition({QEvent::KeyPress, Qt::Key_Up, Qt::KeypadModifier}));
        window.profile().settings().keys.set(keys);
        window.restart();
        keys = window.profile().settings().keys();
        QVERIFY(keys.slotFor({QEvent::KeyPress, Qt::Key_8, Qt::KeypadModifier}) == second);
        QVERIFY(keys.slotFor({QEvent::KeyPress, Qt::Key_Up, Qt::KeypadModifier}) == second);
        QVERIFY(keys.slotFor({QEvent::KeyPress, Qt::Key_Up, {}}) == KeySlot{Direction::Up});
    }

    void thePointerHidesInPlay()
    {
        Window window;
        window.move(Direction::Up);
        QCOMPARE(window.board().cursor().shape(), Qt::BlankCursor);
        window.press(Qt::Key_P);
        QCOMPARE(window.board().cursor().shape(), Qt::ArrowCursor);
    }

    void shiftHurriesOnlyWhileItIsHeld()
    {
        Window window;
        window.move(Direction::Up);
        QTest::keyPress(&window.board(), Qt::Key_Shift);
        QCOMPARE(window.model().pace(), 2.5);
        window.press(Qt::Key_Left);
        QCOMPARE(window.model().intent(0), Direction::Left);
        QTest::keyRelease(&window.board(), Qt::Key_Shift);
        QCOMPARE(window.model().pace(), 1.0);
    }

    void shiftMayBeHeldBeforeTheStart()
    {
        Window window;
        QTest::keyPress(&window.board(), Qt::Key_Shift);
        window.move(Direction::Up);
        QCOMPARE(window.model().pace(), 2.5);
        QTest::keyRelease(&window.board(), Qt::Key_Shift);
    }

    void heldKeysCountOnce()
    {
        Window window;
        window.move(Direction::Right);
        for (int repeat = 0; repeat < 5; ++repeat)
            window.repeat(Qt::Key_Up);
        QCOMPARE(window.model().world().ticks, 1);
        QCOMPARE(window.model().intent(0), Direction::Right);
        window.press(Qt::Key_P);
        window.repeat(Qt::Key_P);
        QCOMPARE(window.model().phase(), Phase::Paused);
    }

    void pausesForAMenuADialogOrAnotherWindow()
    {
        // Slow and endless, so that it is still running whenever the focus goes.
        Window window({.category = Category{.rules = {.wrap = true, .bite = false, .tickMs = 2000}}});
        QWidget other;
        const std::vector<std::function<void()>> interruptions{
            [&] { window.browseMenus(); }, [&] { window.press(Qt::Key_H, Qt::ControlModifier); },
            [&] { window.press(Qt::Key_F1); },
            [&] {
                other.show();
                other.activateWindow();
                waitFor("the other window", [&] { return other.isActiveWindow(); });
            }};
        for (const auto &interrupt : interruptions) {
            window.press(Qt::Key_F2);
            window.move(Direction::Up);
            QCOMPARE(window.model().phase(), Phase::Playing);
            interrupt();
            window.closeDialogs();
            QCOMPARE(window.model().phase(), Phase::Paused);
        }
    }

#ifdef Q_OS_LINUX
    void steersByPositionOnAnyLayout()
    {
        constexpr std::array<quint32, 4> scanCodes{25, 40, 39, 38};
        Window window({.category = Category{.rules = {.length = 1}}});
        for (const QString letters : {"WDSA", "ZDSQ", "ЦВЫФ"}) {
            for (const Direction direction : allDirections) {
                const int index = indexOf(direction);
                window.press(Qt::Key_F2);
                window.send({QEvent::KeyPress, letters[index].unicode(), {}, scanCodes[index], 0, 0});
                QCOMPARE(window.model().phase(), Phase::Playing);
                QCOMPARE(window.snake().heading, direction);
            }
        }
        // An input method would swallow the letters.
        QVERIFY(!window.board().testAttribute(Qt::WA_InputMethodEnabled));
    }
#endif

    void restsWhenReadyPausedOrOver()
    {
        Window window;
        QVERIFY(comesToRest());
        QCOMPARE(window.model().world().ticks, 0);
        window.move(Direction::Up);
        window.press(Qt::Key_P);
        QVERIFY(comesToRest());
        QCOMPARE(window.model().world().ticks, 1);
        window.finishGame(1);
        QVERIFY(comesToRest());
    }
};

REGISTER_TEST(PlayTest, QApplication)
#include "PlayTest.moc"
