#include "app/levels/Daily.h"
#include "model/text/Wording.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

class ResumeTest : public QObject
{
    Q_OBJECT

    static void relaunch(Window &window)
    {
        window.restart();
        waitFor("the former game", [&] { return window.model().phase() == Phase::Paused; });
    }

    /// The newest in the history.
    static void resumeFromHistory(Window &window)
    {
        click(window.scores("History"), "Resume");
        window.settle();
        window.activate();
    }

    static QString figure(const QWidget &page, const QString &name)
    {
        const TileList &list = listOn(page, "figures");
        return list.tileAt(static_cast<int>(partsOf(list, &TileContent::title).indexOf(name))).badge;
    }

private slots:
    void comesBackExactlyAndIsStoredOnce()
    {
        Window window({.seed = 1});
        for (const int score : {1, 3}) {
            window.playTo(score);
            const Game before = window.model().game();
            relaunch(window);
            QVERIFY(window.model().game().state() == before.state());
            QVERIFY(window.model().game().replay() == before.replay());
            QCOMPARE(window.content().hint, "Your unfinished game, just as you left it");
            window.press(Qt::Key_Space);
        }
        const int score = window.crash();
        QCOMPARE(window.summary().headline, "New best!");
        window.restart();
        const GameRows games = window.storedGames();
        QCOMPARE(games.size(), 1U);
        QCOMPARE(games[0].score, score);
        QCOMPARE(games[0].outcome, Outcome::Over);
        QCOMPARE(window.model().phase(), Phase::Ready);
    }

    void bringsItsGhost()
    {
        Window window;
        window.finishGame(3);
        window.trigger("&Race Your Best");
        window.awaitGhost();
        window.playTo(1);
        const WorldState ghost = window.model().ghost()->world();
        const QString note = window.content().note;
        relaunch(window);
        QVERIFY(window.model().ghost() && window.model().ghost()->world() == ghost);
        QCOMPARE(window.content().note, note);
        QCOMPARE(window.category().kind, Kind::Race);
    }

    void aDailyChallengeKeepsItsDay()
    {
        Window window;
        const QDate earliest = QDateTime::currentDateTimeUtc().date();
        window.play({"Daily Challenge"});
        window.move(Direction::Up);
        const Setup setup = window.model().game().setup();
        QVERIFY(setup.category.day >= earliest && setup == dailyChallenge(setup.category.day));
        relaunch(window);
        QVERIFY(window.model().game().setup() == setup);
        window.settle();
        QCOMPARE(window.profile().book().dailiesOn(setup.category.day).size(), 1U);
    }

    void setupOptionsLeaveTheOldGameInTheHistory()
    {
        Window window;
        window.playTo(1);
        const GameState before = window.model().game().state();
        const Category small{Level::open({8, 8})};
        window.restart({.category = small});
        window.settle();
        QCOMPARE(window.model().phase(), Phase::Ready);
        QVERIFY(window.category() == small);
        resumeFromHistory(window);
        QCOMPARE(window.model().phase(), Phase::Paused);
        QVERIFY(window.model().game().state() == before);
    }

    void anAbandonedGameResumesOnlyWhenAskedFor()
    {
        Window window;
        window.playTo(1);
        const GameState before = window.model().game().state();
        window.press(Qt::Key_F2);
        window.restart();
        window.settle();
        QCOMPARE(window.model().phase(), Phase::Ready);
        resumeFromHistory(window);
        QVERIFY(window.model().game().state() == before);
        window.press(Qt::Key_Space);
        window.crash();
        QCOMPARE(window.storedGames().size(), 1U);
        QVERIFY(!withText<QPushButton>(window.scores("History"), "Resume").isVisible());
    }

    void aSecondWindowNeverTakesTheGame()
    {
        Window first;
        first.playTo(1);
        first.press(Qt::Key_Space);
        first.settle();
        const GameState before = first.model().game().state();
        Window second(first.paths());
        resumeFromHistory(second);
        QCOMPARE(second.problems(), "Another window has that game.");
        QCOMPARE(second.model().phase(), Phase::Ready);
        first.quit();
        resumeFromHistory(second);
        QVERIFY(second.model().game().state() == before);
    }

    void progressSumsUpTheCategory()
    {
        Window window;
        const Game slow = gameScoring(50, {{}, 1});
        const Game other = crashed(gameScoring(30, {{}, 2}));
        const Game brief = crashed(gameScoring(1, {{}, 3}));
        for (const Game &game : {slow, other, brief, gameScoring(9, {{Level::open({8, 8})}})}) {
            window.profile().records().store(
                {QUuid::createUuid(), game, {}, QDateTime::currentDateTimeUtc()});
        }
        const QWidget &page = window.scores("Progress");
        const int points = 50 + other.world().snakes[0].score + brief.world().snakes[0].score;
        QCOMPARE(figure(page, "Games played"), "3");
        QCOMPARE(figure(page, "Average score"), QLocale().toString(points / 3.0, 'f', 1));
        QCOMPARE(figure(page, "Fastest to 25"), stopwatchText(std::min(*slow.timeTo(25), *other.timeTo(25))));
        QCOMPARE(figure(page, "Fastest to 50"), stopwatchText(*slow.timeTo(50)));
        QCOMPARE(figure(page, "Fastest to 100"), "—");
        QCOMPARE(figure(page, "Hit the wall"), "2");
        QCOMPARE(figure(page, "Unfinished"), "1");
        QCOMPARE(listOn(window.scores("History"), "history").count(), 4);
    }
};

REGISTER_TEST(ResumeTest, QApplication)
#include "ResumeTest.moc"
