#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "tests/bench/Figures.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

/// What a player waits for at the end of a game and in sending it, each until the window is idle.
class SharingBench : public QObject
{
    Q_OBJECT

private slots:
    void afterAGame_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("ticks");
        QTest::newRow("A short game") << 20 << 400;
        QTest::newRow("A million ticks") << 200 << 1'000'000;
    }

    void afterAGame()
    {
        QFETCH(int, side);
        QFETCH(int, ticks);
        const QString name = QTest::currentDataTag() + QStringLiteral(": ");
        Window window;
        const auto time = [&](const char *what, const std::function<void()> &work) {
            window.settle();
            report(name + what, millisecondsOf([&] {
                       work();
                       window.settle();
                   }),
                   "ms");
        };
        const Game game = crashed(gameLasting(ticks, {{Level::open({side, side})}, 5}));
        Game last = game;
        last.rewindTo(game.world().ticks - 1);
        window.model().load(last);
        time("the result with its rank, trophies and way out", [&] { window.model().advance(); });
        time("Share, with its picture", [&] { window.press(Qt::Key_C, Qt::ControlModifier); });
        const QString message = QApplication::clipboard()->text();
        time("pasting the code", [&] { window.press(Qt::Key_V, Qt::ControlModifier); });
        QCOMPARE(window.content().stage, PanelContent::Stage::Invitation);
        const QString picture = QDir(window.paths().pictures()).entryInfoList(QDir::Files).at(0).filePath();
        time("opening the picture", [&] { window.drop(picture); });

        const Program program;
        const auto call = [&](const char *what, const QStringList &arguments) {
            report(name + what, millisecondsOf([&] { QCOMPARE(program.run(arguments).status, 0); }), "ms");
        };
        const QString file = written(program.path("game"), compactJson(toJson(game)));
        call("share", {"share", file});
        call("verify of the code", {"verify", written(program.path("chat"), message.toUtf8())});
        call("verify of the picture", {"verify", picture});
        call("import", {"import", file});
    }
};

REGISTER_TEST(SharingBench, QApplication)
#include "SharingBench.moc"
