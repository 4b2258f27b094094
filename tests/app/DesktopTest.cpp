#include "app/cli/CommandLine.h"
#include "tests/support/Codes.h"
#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"

/// The window behaves as a desktop's users expect.
class DesktopTest : public QObject
{
    Q_OBJECT

    /// Through the window, as a real mouse does it.
    static void doubleClick(Window &window, const QWidget &widget, QPoint position)
    {
        QTest::mouseDClick(window.widget().windowHandle(), Qt::LeftButton, {},
                           widget.mapTo(&window.widget(), position));
        window.settle();
    }

private slots:
    void aNameKeepsTheLettersThatSteer()
    {
        Window window;
        window.finishGame(1);
        window.sign("Ann");
        window.trigger("Play &Again");
        window.press(Qt::Key_D);
        window.playTo(1);
        window.press(Qt::Key_W);
        window.crash();
        window.summary();
        for (const char letter : std::string_view("dave"))
            QTest::keyClick(window.widget().focusWidget(), letter);
        QCOMPARE(childOf<QLineEdit>(window.panel()).text(), "dave");
    }

    void anInputMethodKeepsTheFirstLetter()
    {
        Window window;
        QVERIFY(!window.board().testAttribute(Qt::WA_InputMethodEnabled));
        window.finishGame(1);
        QVERIFY(window.board().testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodEvent commit;
        commit.setCommitString("美");
        QApplication::sendEvent(&window.board(), &commit);
        QCOMPARE(childOf<QLineEdit>(window.panel()).text(), "美");
    }

    void aDoubleClickNeverLandsOnAnotherControl()
    {
        Window window({.category = Category{.rules = {.tickMs = 2000}}});
        window.move(Direction::Up);
        const auto &pause = withText<QPushButton>(window.panel(), "Pause");
        doubleClick(window, pause, {10, pause.height() / 2});
        QCOMPARE(window.model().phase(), Phase::Paused);

        TileList &list = listOn(window.games(), "games");
        select(list, "Puzzles");
        doubleClick(window, *list.viewport(), list.visualRect(list.currentIndex()).center());
        QVERIFY(!window.board().isVisible());
    }

    void theUndoButtonRepeats()
    {
        Window window;
        window.play({"Puzzles", puzzles().front().numberedTitle(0)});
        QVERIFY(withText<QPushButton>(window.panel(), "Undo").autoRepeat());
        QVERIFY(!withText<QPushButton>(window.panel(), "Restart").autoRepeat());
    }

    void theEditorFitsALowScreenAndRemembersItsSize()
    {
        Editor editor;
        QVERIFY(editor.window->minimumSizeHint().height() < 400);
        editor.window->resize(720, 480);
        editor.window.emplace(*editor.profile, Theme::load());
        QCOMPARE(editor.window->size(), QSize(720, 480));
    }

    void thePointerIsHiddenAgainAfterItHasMoved()
    {
        Window window({.category = Category{.rules = {.tickMs = 2000}}});
        window.move(Direction::Up);
        QMouseEvent move(QEvent::MouseMove, QPointF(5, 5), QPointF(5, 5), Qt::NoButton, {}, {});
        QApplication::sendEvent(&window.board(), &move);
        QCOMPARE(window.board().cursor().shape(), Qt::ArrowCursor);
        QTRY_COMPARE(window.board().cursor().shape(), Qt::BlankCursor);
    }

    void hurryEndsWithItsScanCodeAndHasASecondKey()
    {
        constexpr quint32 leftShift = 50;
        Window window;
        window.move(Direction::Up);
        window.send({QEvent::KeyPress, Qt::Key_Shift, {}, leftShift, 0, 0});
        QVERIFY(window.model().pace() > 1);
        window.send({QEvent::KeyRelease, Qt::Key_CapsLock, {}, leftShift, 0, 0});
        QCOMPARE(window.model().pace(), 1.0);
        window.send({QEvent::KeyPress, Qt::Key_X, {}});
        QVERIFY(window.model().pace() > 1);
    }

    void lockedPreferencesShowTheGamesRules()
    {
        Window window;
        window.play({"More Classics", "Kids"});
        PreferencesPage &dialog = window.preferences();
        QVERIFY(field<QComboBox>(dialog, "&Speed:").currentText().contains("200 ms"));
        QCOMPARE(withText<QCheckBox>(dialog, "&Wrap Around Walls").isChecked(), window.category().rules.wrap);
        QCOMPARE(window.profile().settings().tickMs(), 120);
    }

    void aLanguageSwitchLeavesNoMessageInTheOldOne()
    {
        Window window;
        window.widget().play().openText("no code");
        QVERIFY(!window.problems().isEmpty());
        window.profile().settings().language.set("de");
        QCOMPARE(window.problems(), "");
    }

    void aSharedMessageHasOneCodeAndItsGameIsInTheHistory()
    {
        Window window;
        const QString name = shareCodeOfLevel("x");
        QVERIFY(name.size() <= maxNameLength);
        window.widget().play().openText(shareCodeOf({gameScoring(3), name, {}}));
        window.settle();
        window.trigger("Share");
        window.settle();
        const QString message = QApplication::clipboard()->text();
        QCOMPARE(findShareCodes(message).count(), 1);
        QCOMPARE(findSharedGame(message).value().game.score(), 3);
        QCOMPARE(window.storedGames().at(0).origin, Origin::Friend);
    }

    void qtsOwnOptionsAreAccepted()
    {
        QVERIFY(CommandLine(
                    {"snake-game", "-geometry", "800x600+0+0", "-style=fusion", "-title", "x", "-reverse"})
                    .windowLaunch());
    }
};

REGISTER_TEST(DesktopTest, QApplication)
#include "DesktopTest.moc"
