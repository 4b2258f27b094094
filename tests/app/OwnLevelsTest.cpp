#include "app/editor/EditorWindow.h"
#include "app/levels/LevelFiles.h"
#include "model/formats/ShareCode.h"
#include "tests/support/Codes.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"
#include "view/editor/LevelCanvas.h"

namespace {

const QByteArray yard = "Yard\nAuthor: Ann\nLook: neon\nWrap: yes\nSpeed: 150\nGoal: 1\nPar: 5\n"
                        "......\n..>*..\n......\n......\n";

void chooseFromMore(Window &window, const char *text)
{
    auto &page = childOf<GamesPage>(window.widget());
    click(page, "More…");
    auto &menu = childOf<QMenu>(page);
    menu.close();
    withText<QAction>(menu, text).trigger();
    window.settle();
}

} // namespace

class OwnLevelsTest : public QObject
{
    Q_OBJECT

private slots:
    void listsTheNewestFirst()
    {
        const Program program;
        for (const auto &[name, day] : {std::pair("a", 2), {"b", 3}, {"c", 1}}) {
            QFile file(written(program.path("levels/") + name + ".snakelevel", yard));
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDate(2020, 1, day).startOfDay(), QFile::FileModificationTime));
        }
        QString order;
        for (const QFileInfo &file : levelFilesIn(program.path("levels")))
            order += file.baseName();
        QCOMPARE(order, "bac");
    }

    void anOpenedLevelBringsItsRulesAndIsKeptOnce()
    {
        const Program program;
        Window window;
        for (const char *name : {"yard.dat", "yard.snakereplay"})
            window.drop(written(program.path(name), yard));
        window.settle();
        QCOMPARE(levelFilesIn(window.paths().levels()).size(), 1);
        window.restart();
        QCOMPARE(window.category().rules, (Rules{.wrap = true, .tickMs = 150, .quota = 1}));
        QVERIFY(window.content().note.contains("By Ann"));
        QCOMPARE(childOf<GameView>(window.widget()).theme().key, "neon");
        QVERIFY(!window.item("&Wrap Around Walls").isEnabled());
        window.move(Direction::Right);
        QCOMPARE(window.summary().figure, "★★★");
    }

    void anUnplayablePictureOpensInTheEditor()
    {
        const Program program;
        Window window({.file = written(program.path("maze.map"), "#####\n# x #\n#   #\n#####\n")});
        waitFor("the editor", [&] { return window.widget().findChild<EditorWindow *>() != nullptr; });
        window.settle();
        QCOMPARE(childOf<LevelCanvas>(window.widget()).shown().at({2, 1}), QChar(u'x'));
    }

    void aLevelIsSharedRenamedAndDeleted()
    {
        Window window;
        // Deleted files go to the trash of this scratch folder, not to the tester's.
        qputenv("XDG_DATA_HOME", window.paths().levels().toUtf8());
        const QString path = written(window.paths().levels() + "/a.snakelevel", yard);
        window.play({"My Levels"});
        chooseFromMore(window, "&Copy as a Code");
        QCOMPARE(readChallenge(findSharedLevel(QApplication::clipboard()->text()).value()),
                 readChallenge(yard));

        chooseFromMore(window, "&Rename…");
        childOf<QInputDialog>(window.widget()).setTextValue("Garden");
        childOf<QInputDialog>(window.widget()).accept();
        window.settle();
        QCOMPARE(listOn(window.widget(), "games").tileAt(1).title, "Garden");
        QCOMPARE(loadChallenge(path), readChallenge(yard));

        chooseFromMore(window, "&Delete…");
        click(childOf<QMessageBox>(window.widget()), "Delete");
        window.settle();
        QCOMPARE(listOn(window.widget(), "games").count(), 1);
    }

    void aRemixHasTheRulesOfItsMaze()
    {
        Window window;
        window.play({"Adventure"});
        click(window.widget(), "Remix");
        window.settle();
        window.settle();
        const Challenge remix = childOf<LevelCanvas>(window.widget()).shown().file().checked();
        QCOMPARE((Category{remix.level, remix.headers.appliedTo({})}), mazes().front().category());
    }
};

REGISTER_TEST(OwnLevelsTest, QApplication)
#include "OwnLevelsTest.moc"
