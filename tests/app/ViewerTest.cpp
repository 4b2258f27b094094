#include "model/formats/CategoryFormat.h"
#include "model/formats/Json.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"
#include "view/replay/TimelineSlider.h"

class ViewerTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const Game m_game = crashed(gameScoring(3, {{}, 5}));
    const int m_ticks = m_game.world().ticks;
    const QString m_file = written(m_folder.filePath("friend.snakereplay"), compactJson(toJson(m_game)));

    static int tickOf(const Window &window) { return window.model().world().ticks; }

    void watch(Window &window) const
    {
        window.drop(m_file);
        window.awaitReplay();
    }

    QByteArray fileWith(const char *key, const QJsonValue &value) const
    {
        QJsonObject json = toJson(m_game);
        json[key] = value;
        return compactJson(json);
    }

private slots:
    void opensByMenuDropAndLaunch()
    {
        Window window({.file = m_file});
        const auto showsTheFile = [&] {
            window.awaitReplay();
            window.press(Qt::Key_End);
            const bool isSame = window.model().game().replay() == m_game.replay();
            window.press(Qt::Key_Escape);
            return isSame && !window.showsReplay();
        };
        QVERIFY(showsTheFile());
        window.drop(m_file);
        QVERIFY(showsTheFile());
        window.chooseFile("&Open…", m_file);
        QVERIFY(showsTheFile());
    }

    void opensFromTheHistory()
    {
        Window window({.seed = 1});
        window.finishGame(0);
        const Replay replay = window.model().game().replay();
        click(window.scores("History"), "Watch");
        window.awaitReplay();
        window.press(Qt::Key_End);
        QVERIFY(window.model().game().replay() == replay);
    }

    void keysStepAndSeek()
    {
        Window window;
        watch(window);
        const int page = m_ticks / 10;
        for (const auto &[key, tick] : {std::pair(Qt::Key_Left, 0),
                                        {Qt::Key_Right, 1},
                                        {Qt::Key_D, 2},
                                        {Qt::Key_Left, 1},
                                        {Qt::Key_PageDown, 1 + page},
                                        {Qt::Key_End, m_ticks},
                                        {Qt::Key_Right, m_ticks},
                                        {Qt::Key_Left, m_ticks - 1},
                                        {Qt::Key_PageUp, m_ticks - 1 - page},
                                        {Qt::Key_Home, 0}}) {
            window.press(key);
            QCOMPARE(tickOf(window), tick);
            QCOMPARE(childOf<TimelineSlider>(window.widget()).value(), tick);
            QVERIFY(!window.model().isRunning());
        }
        window.press(Qt::Key_Space);
        QCOMPARE(window.model().phase(), Phase::Playing);
        window.press(Qt::Key_Space);
        QCOMPARE(window.model().phase(), Phase::Paused);
    }

    void aSeekInPlayLandsOnItsTick()
    {
        Window window;
        watch(window);
        window.press(Qt::Key_Space);
        window.press(Qt::Key_Home);
        QCOMPARE(tickOf(window), 0);
        auto &slider = childOf<TimelineSlider>(window.widget());
        slider.setValue(m_ticks - 1);
        QCOMPARE(tickOf(window), m_ticks - 1);
        QTRY_COMPARE(window.model().phase(), Phase::Over);
    }

    void theTimelineTakesClicks()
    {
        Window window;
        watch(window);
        QTest::mouseClick(&childOf<TimelineSlider>(window.widget()), Qt::LeftButton);
        QVERIFY(std::abs(tickOf(window) - m_ticks / 2) <= m_ticks / 50);
    }

    void playsFromAQuarterTo64Times()
    {
        Window window;
        watch(window);
        for (const double pace : {0.5, 0.25, 0.25}) {
            window.press(Qt::Key_Down);
            QCOMPARE(window.model().pace(), pace);
        }
        for (int press = 0; press < 10; ++press)
            window.press(Qt::Key_Up);
        QCOMPARE(window.model().pace(), 64);
        window.press(Qt::Key_Space);
        waitFor("the end", [&] { return window.model().hasEnded(); });
        QVERIFY(window.model().world() == m_game.world());
        QVERIFY(window.content().note.endsWith("Hit the wall"));
    }

    void slowFinishShowsTheLastThreeSeconds()
    {
        Window window;
        watch(window);
        window.press(Qt::Key_Backspace);
        QCOMPARE(window.model().pace(), 0.25);
        QVERIFY(window.model().isRunning());
        QVERIFY(m_game.world().elapsed - window.model().world().elapsed == 3s);
    }

    void savesTheWholeReplay()
    {
        Window window;
        watch(window);
        window.chooseFile("&Save Replay…", m_folder.filePath("copy"));
        window.settle();
        QVERIFY(readReplay(contentsOf(m_folder.filePath("copy.snakereplay"))).replay() == m_game.replay());
    }

    void aBadFileNamesItsCauseAndChangesNothing()
    {
        Window window({.seed = 1, .language = "fr"});
        window.playTo(1);
        const GameState before = window.model().game().state();
        QFile huge(written(m_folder.filePath("huge"), {}));
        QVERIFY(huge.resize((maxReplayMiB << 20) + 1));
        const auto file = [&](const char *name, const QByteArray &bytes) {
            return written(m_folder.filePath(name), bytes);
        };
        const std::vector<std::pair<QString, const char *>> cases{
            {file("cut", contentsOf(m_file).chopped(9)),
             "The replay is cut off or damaged: its JSON breaks at line %1."},
            {file("forged", fileWith("result", QJsonObject{{"scores", QJsonArray{99}}})),
             "The result in the file is not what its moves lead to: “%1” differs."},
            {huge.fileName(), "The file is larger than %1 MiB."},
            {file("newer", fileWith("version", 2)), "This replay was made by a newer version."},
            {file("picture", "GIF89a"), "This is not a Snake replay (JSON in UTF-8)."},
            {m_folder.filePath("gone"), "There is no such file."}};
        for (const auto &[path, cause] : cases) {
            QVERIFY(Tr::tr(cause) != cause);
            window.drop(path);
            const QString message = QFileInfo(path).fileName() + ": " + Tr::tr(cause).section("%1", 0, 0);
            QTRY_VERIFY2(window.problems().contains(message), qUtf8Printable(window.problems()));
            QVERIFY(!window.showsReplay());
            QVERIFY(window.model().game().state() == before);
        }
    }

    void watchingChangesNoScoreAndKeepsTheGame()
    {
        Window window({.seed = 1});
        window.playTo(1);
        const GameState before = window.model().game().state();
        watch(window);
        while (!window.model().hasEnded())
            window.press(Qt::Key_Right);
        QCOMPARE(window.storedGames().size(), 1U);
        QCOMPARE(window.profile().book().best(keyOf(m_game.category())), 0);
        window.press(Qt::Key_Escape);
        QCOMPARE(window.model().phase(), Phase::Paused);
        QVERIFY(window.model().game().state() == before);
    }

    void takingOverIsUnrankedPractice()
    {
        Window window;
        watch(window);
        window.press(Qt::Key_End);
        window.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(window.showsReplay());
        window.press(Qt::Key_PageUp);
        const GameState from = window.model().game().state();
        window.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(window.model().phase(), Phase::Resuming);
        QVERIFY(window.model().game().state() == from);
        QVERIFY(window.content().title.startsWith("Practice"));
        QVERIFY(window.crash() > 0);
        QCOMPARE(window.summary().comparison, "Not ranked");
        QCOMPARE(window.storedGames().size(), 1U);
        for (const Kind kind : {Kind::Normal, Kind::Race, Kind::Practice})
            QCOMPARE(window.profile().book().best(keyOf(m_game.category().playedAs(kind))), 0);
        QVERIFY(
            partsOf(listOn(window.scores(), "categories"), &TileContent::title).filter("Practice").isEmpty());
        QVERIFY(window.topTen().isEmpty());
    }

    void aRaceRanksInItsOwnTable()
    {
        Window window;
        watch(window);
        window.press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(window.model().game().setup().seed, m_game.setup().seed);
        window.playTo(2);
        QVERIFY(window.content().note.endsWith("Ghost 2 • Neck and neck"));
        const int score = window.crash();
        window.summary();
        window.settle();
        const RecordBook &profile = window.profile().book();
        QCOMPARE(profile.best(keyOf(m_game.category().racedOn(5))), score);
        QCOMPARE(profile.best(keyOf(m_game.category())), 0);
        window.press(Qt::Key_F2);
        QCOMPARE(window.content().target, "To beat: " + QString::number(m_game.score()));
    }

    void racesTheBestGame()
    {
        Window window;
        window.trigger("&Race Your Best");
        QTRY_VERIFY(window.problems().startsWith("Score on this board first."));
        window.finishGame(2);
        const Setup best = window.model().game().setup();
        window.finishGame(0);
        window.trigger("&Race Your Best");
        window.awaitGhost();
        QVERIFY(window.model().game().setup() == Setup({best.category.racedOn(best.seed), best.seed}));
    }

    void racesTheBestGameOfASeededSitting()
    {
        Window window({.seed = 4});
        window.finishGame(1);
        window.trigger("&Race Your Best");
        QTRY_VERIFY(window.model().ghost());
        QCOMPARE(window.model().game().setup().seed, 4U);
    }

    void slowWorkShowsProgressAndCanBeCancelled()
    {
        Window window;
        window.settle();
        {
            // With every thread of the pool taken, the check is slow on any machine.
            QThreadPool &pool = *backgroundPool();
            const auto gate = std::make_shared<QSemaphore>();
            const QSemaphoreReleaser opener(*gate, pool.maxThreadCount());
            for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
                pool.start([gate] { gate->acquire(); });
            window.drop(m_file);
            waitFor("progress", [&] { return window.widget().findChild<QProgressDialog *>() != nullptr; });
            // Qt shares large fills among threads, which must not be those that are taken.
            window.widget().resize(1400, 900);
            QVERIFY(!window.widget().grab().isNull());
            childOf<QPushButton>(childOf<QProgressDialog>(window.widget())).click();
        }
        window.settle();
        QTRY_VERIFY(!window.widget().findChild<QProgressDialog *>());
        QVERIFY(!window.showsReplay());
        QCOMPARE(window.problems(), "");
    }

    void aNewGameOutranksAReplayThatIsStillLoading()
    {
        Window window;
        window.drop(m_file);
        window.press(Qt::Key_F2);
        window.settle();
        QVERIFY(!window.showsReplay());
    }
};

REGISTER_TEST(ViewerTest, QApplication)
#include "ViewerTest.moc"
