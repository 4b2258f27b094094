#include "tests/support/Editor.h"
#include "tests/support/TestRegistry.h"
#include "view/pages/TileList.h"

namespace {

const QStringList blank(5, "......");

bool says(const Editor &editor, const QString &words)
{
    return std::ranges::any_of(editor.window->findChildren<QLabel *>(), [&](const QLabel *label) {
        return label->isVisible() && label->text().contains(words);
    });
}

void answer(Editor &editor, QMessageBox::StandardButton button)
{
    auto &box = childOf<QMessageBox>(*editor.window);
    if (button == QMessageBox::Cancel)
        QTest::keyClick(&box, Qt::Key_Escape);
    else
        box.button(button)->click();
    waitFor("the question to go", [&] { return !editor.window->findChild<QMessageBox *>(); });
    editor.settle();
    if (editor.window->isVisible())
        editor.activate();
}

} // namespace

class EditorTest : public QObject
{
    Q_OBJECT

private slots:
    void eachStrokeIsOneStep()
    {
        Editor editor;
        editor.open(blank);
        editor.press(Qt::Key_R);
        editor.drag({4, 3}, {0, 0});
        const QStringList frame{"#####.", "#...#.", "#...#.", "#####.", "......"};
        QCOMPARE(editor.rows(), frame);
        editor.drag({1, 0}, {3, 0}, Qt::RightButton);
        QCOMPARE(editor.rows().first(), "#...#.");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows(), frame);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.rows(), blank);
        QVERIFY(!editor.window->isWindowModified());
        editor.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(editor.rows(), frame);
    }

    void mirrorsTurnStartsAndPairPortals()
    {
        Editor editor;
        editor.open(blank);
        editor.press(Qt::Key_H);
        editor.press(Qt::Key_V);
        editor.click({2, 0});
        editor.press(Qt::Key_P);
        editor.click({0, 0});
        editor.press(Qt::Key_S);
        editor.click({1, 2});
        editor.click({1, 1});
        editor.click({1, 1});
        QCOMPARE(editor.rows(), QStringList({"1.##.1", ".v..v.", ".>..<.", ".^..^.", "2.##.2"}));
    }

    void portalsRunOutAtNine()
    {
        Sketch sketch;
        for (int x = 0; x < 20; ++x)
            sketch = Stroke(sketch, objectOf(ItemType::Portal), {}, {x, 0}).result();
        QCOMPARE(sketch.file().rows.first(), "112233445566778899..");
    }

    void everyMarkOfEveryObjectCanBePlaced()
    {
        Editor editor;
        editor.open(blank);
        for (const BoardObject &object : boardObjects()) {
            if (object.marks.empty() || object.type == ItemType::Portal)
                continue;
            click(*editor.window, object.title);
            for (const char mark : object.marks) {
                editor.click({1, 1});
                QCOMPARE(editor.canvas().shown().at({1, 1}), QChar(mark));
                QVERIFY(editor.canvas().accessibleDescription().contains(object.title));
            }
        }
    }

    void rulesAreEditedUndoneAndSaved()
    {
        Editor editor;
        QTest::keyClicks(&field<QLineEdit>(*editor.window, "&Author:"), "Ann Lee");
        pick(field<QComboBox>(*editor.window, "Wra&p:"), "Yes");
        pick(field<QComboBox>(*editor.window, "&Look:"), "Neon");
        withText<QCheckBox>(*editor.window, "Goal").click();
        emit childOf<TileList>(*editor.window).chosen(0);
        withText<QCheckBox>(*editor.window, "Speed").click();
        editor.window->findChild<LevelCanvas *>()->setFocus();
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        click(*editor.window, "Save");
        editor.settle();
        const LevelHeaders expected{
            .wrap = true, .quota = 10, .twists = TwistSet(1), .look = "neon", .author = "Ann Lee"};
        QCOMPARE(editor.saved("level.snakelevel").headers, expected);
        QVERIFY(says(editor, "My Levels"));
        QCOMPARE(editor.canvas().palette().color(QPalette::Window), Theme::load("neon").frame);
    }

    void anUnknownLineIsNamed()
    {
        Editor editor;
        editor.open(QStringList{"Mine", "Colour: red"} + blank);
        QVERIFY(says(editor, "Line 2: “Colour” is unknown."));
        QCOMPARE(editor.rows(), blank);
    }

    void keysAloneDraw()
    {
        Editor editor;
        editor.open(blank);
        editor.press(Qt::Key_Right, Qt::ShiftModifier | Qt::ControlModifier);
        editor.press(Qt::Key_Delete);
        editor.press(Qt::Key_L);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Left, Qt::Key_Escape, Qt::Key_Down,
                                  Qt::Key_Space, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space})
            editor.press(key);
        QCOMPARE(editor.rows(), QStringList({"#####.", "......", "....#.", "....#.", "....#."}));
        QCOMPARE(editor.canvas().accessibleDescription(), "Row 5, column 5: Wall");
    }

    void zoomKeepsTheCursorInViewAndTheMouseTrue()
    {
        Editor editor;
        editor.window->setLayoutDirection(Qt::RightToLeft);
        editor.open(Level::open({200, 200}).rows());
        for (int step = 0; step < 5; ++step)
            editor.press(Qt::Key_Plus, Qt::ControlModifier);
        for (int leap = 0; leap < 15; ++leap)
            editor.press(Qt::Key_Right, Qt::ControlModifier);
        const QRect view = editor.canvas().viewport()->rect();
        QVERIFY(view.contains(editor.canvas().centreOf({150, 0})));
        QVERIFY(!view.contains(editor.canvas().centreOf({0, 0})));
        editor.click({149, 2});
        QCOMPARE(editor.rows()[2].indexOf(u'#'), 149);
        QCOMPARE(editor.canvas().layoutDirection(), Qt::LeftToRight);
    }

    void sizeAndTitleAreUndone()
    {
        Editor editor;
        const Sketch before = editor.canvas().shown();
        QTest::keyClicks(&field<QLineEdit>(*editor.window, "&Title:"), "Wells");
        auto &width = field<QSpinBox>(*editor.window, "&Width:");
        width.selectAll();
        QTest::keyClicks(&width, "100\r");
        QCOMPARE(editor.canvas().shown(), before.titled("Wells").resized({100, 20}));
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.canvas().shown(), before);
        QCOMPARE(width.value(), 20);
    }

    void draftsAreNotedAndOnlyPlayableLevelsTried()
    {
        Editor editor;
        std::optional<Level> tried;
        connect(&*editor.window, &EditorWindow::tryRequested, this,
                [&](const Challenge &challenge) { tried = challenge.level; });
        editor.open({"..>.#.", "....#.", ".1..#.", "....#"});
        QVERIFY(says(editor, "Portal 1 must appear exactly twice."));
        QCOMPARE(reviewOf(editor.canvas().shown()).faults.at(0).cells, std::vector{Cell(1, 2)});
        editor.press(Qt::Key_F5);
        QVERIFY(!tried);

        editor.drag({1, 2}, {1, 2}, Qt::RightButton);
        QVERIFY(says(editor, "cannot be reached"));
        QCOMPARE(std::ssize(reviewOf(editor.canvas().shown()).unreachable), 4);
        editor.press(Qt::Key_F5);
        QCOMPARE(tried.value().rows(), editor.rows());
    }

    void aFileThatIsNoLevelChangesNothing()
    {
        Editor editor;
        editor.open({"..", ".."});
        QVERIFY(says(editor, "opened.snakelevel: "));
        QCOMPARE(editor.canvas().shown(), Sketch());
    }

    void titlesBecomeSafeUnusedNames()
    {
        Editor editor;
        for (const char *title : {"../My/Maze", "my maze!", "..", "NUL"}) {
            enter(field<QLineEdit>(*editor.window, "&Title:"), title);
            // The second save is asked for before the first is reported.
            editor.press(Qt::Key_S, Qt::ControlModifier);
            editor.press(Qt::Key_S, Qt::ControlModifier);
            editor.settle();
            QVERIFY(!editor.window->isWindowModified());
            editor.press(Qt::Key_N, Qt::ControlModifier);
        }
        QCOMPARE(editor.savedFiles(), QStringList({"level.snakelevel", "my-maze-2.snakelevel",
                                                   "my-maze.snakelevel", "nul-level.snakelevel"}));
        QCOMPARE(editor.saved("my-maze.snakelevel").title, "../My/Maze");
    }

    void aFailedSaveKeepsTheWork()
    {
        Editor editor;
        makeFolderFor(editor.paths.levels());
        writeFile(editor.paths.levels(), "A file is in the folder's way.");
        editor.click({0, 0});
        editor.window->close();
        answer(editor, QMessageBox::Save);
        QVERIFY(says(editor, "full or read-only"));
        QVERIFY(editor.window->isVisible() && editor.window->isWindowModified());

        QFile::remove(editor.paths.levels());
        editor.window->close();
        answer(editor, QMessageBox::Save);
        QVERIFY(!editor.window->isVisible());
        QCOMPARE(editor.saved("level.snakelevel").rows, editor.rows());
    }

    void unsavedWorkIsAskedAbout()
    {
        Editor editor;
        editor.click({0, 0});
        const QStringList work = editor.rows();
        editor.press(Qt::Key_N, Qt::ControlModifier);
        answer(editor, QMessageBox::Cancel);
        QVERIFY(!editor.window->close());
        answer(editor, QMessageBox::Cancel);
        editor.open(blank);
        QCOMPARE(editor.rows(), work);
        answer(editor, QMessageBox::Discard);
        QCOMPARE(editor.rows(), blank);

        editor.click({0, 0});
        bool hasClosed = false;
        editor.window->closeThen([&] { hasClosed = !editor.window->isVisible(); });
        answer(editor, QMessageBox::Discard);
        QVERIFY(hasClosed);
        editor.window.reset();
        editor.settle();
        QCOMPARE(editor.savedFiles(), QStringList());
    }

    void aDraftIsOnDiskUntilTheWorkIsSaved()
    {
        Editor editor;
        editor.click({3, 1});
        QTRY_COMPARE(editor.savedFiles(), QStringList("level-draft.snakelevel"));
        editor.click({4, 1});
        QTRY_COMPARE(editor.saved("level-draft.snakelevel").rows, editor.rows());
        editor.press(Qt::Key_S, Qt::ControlModifier);
        editor.settle();
        QCOMPARE(editor.savedFiles(), QStringList("level.snakelevel"));
    }

    void saysLiveWhetherAPuzzleCanBeSolved()
    {
        Editor editor;
        editor.open({"Puzzle: yes", "..>.", "#.#.", "#.#*", "#..."});
        QTRY_VERIFY(says(editor, "The puzzle can be solved in 3 move"));
        editor.open({"Puzzle: yes", "..>.", "#.#.", "#*#*", "####"});
        QTRY_VERIFY(says(editor, "The puzzle cannot be solved."));
    }

    void offersThePuzzlesFewestMovesForThreeStars()
    {
        Editor editor;
        editor.open({"Puzzle: yes", "..>.", "#.#.", "#.#*", "#..."});
        QTRY_VERIFY(says(editor, "The puzzle can be solved in 3 move"));
        QVERIFY(!withText<QCheckBox>(*editor.window, "Time limit").isVisible());
        withText<QCheckBox>(*editor.window, "Three stars").click();
        QCOMPARE(editor.canvas().shown().headers().par, 3);
        QVERIFY(!says(editor, "Nobody can earn three stars."));
        QTest::keyClick(editor.window->findChildren<QSpinBox *>().last(), Qt::Key_Down);
        QVERIFY(says(editor, "Nobody can earn three stars."));
    }

    void foodOutOfReachIsAFaultWhereAllMustBeEaten()
    {
        const auto reviewWith = [](const QByteArray &rule) {
            return reviewOf(Sketch(parseLevel(rule + "\n..>*\n....\n..##\n..#*\n")));
        };
        for (const char *rule : {"Puzzle: yes", "Goal: all"})
            QCOMPARE(reviewWith(rule).faults.at(0).cells, std::vector{Cell(3, 3)});
        QVERIFY(reviewWith("Goal: 5").challenge);
    }

    void shrinkingKeepsAStart()
    {
        QCOMPARE(Sketch().resized({7, 5}).facingAt({3, 2}), Direction::Right);
        QCOMPARE(Sketch().resized({15, 15}).file().rows.join(QString()).count(u'>'), 1);
    }

    void unaskedWorkBecomesADraft()
    {
        for (const bool profileGoesFirst : {false, true}) {
            Editor editor;
            editor.click({3, 1});
            const QStringList work = editor.rows();
            editor.window->close();
            if (profileGoesFirst)
                editor.profile.reset();
            editor.window.reset();
            editor.profile.reset();
            QCOMPARE(editor.saved("level-draft.snakelevel").rows, work);
        }
    }
};

REGISTER_TEST(EditorTest, QApplication)
#include "EditorTest.moc"
