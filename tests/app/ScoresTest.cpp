#include "app/levels/Catalogue.h"
#include "app/levels/Daily.h"
#include "app/pages/CalendarView.h"
#include "model/steering/Solver.h"
#include "model/text/Wording.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"
#include "view/pages/ProgressChart.h"

namespace {

QString best(int score)
{
    return QString("Best %1").arg(score);
}

} // namespace

class ScoresTest : public QObject
{
    Q_OBJECT

private slots:
    void showsTheTopTenWithTheNewEntryMarked()
    {
        Window window({.seed = 1});
        for (int score = 1; score <= 12; ++score) {
            window.playTo(score * 2);
            window.press(Qt::Key_F2);
        }
        window.playTo(21);
        window.press(Qt::Key_F2);
        window.open<ScoresPage>("&High Scores");
        QCOMPARE(window.topTen().join(u' '), "24 22 21 20 18 16 14 12 10 8");
        QCOMPARE(listOn(window.widget(), "podium").current(), 2);
        window.restart({.seed = 1});
        QCOMPARE(window.content().target, best(24));
    }

    void chartsTimesOnceAGameHasFinished()
    {
        Window window;
        window.play({"Time Trial", "25 apples"});
        std::vector<Game> wins{gameScoring(25, {window.category(), 1}),
                               gameScoring(25, {window.category(), 2})};
        std::ranges::sort(wins, {}, [](const Game &game) { return game.world().elapsed; });
        const auto bestAfter = [&](const Game &game, int times) {
            for (int time = 0; time < times; ++time)
                window.profile().records().store(
                    {QUuid::createUuid(), game, {}, QDateTime::currentDateTimeUtc()});
            window.closeDialogs();
            return childOf<ProgressChart>(window.scores("Progress")).accessibleDescription();
        };
        const auto yourBest = [](const Game &game) {
            return "Your best • " + clockText(game.world().elapsed);
        };
        QVERIFY(yourBest(wins[0]) != yourBest(wins[1]));
        QCOMPARE(bestAfter(gameScoring(7, {window.category(), 3}), 1), "Your best • 7");
        QCOMPARE(bestAfter(wins[1], 1), yourBest(wins[1]));
        QCOMPARE(bestAfter(wins[0], 1), yourBest(wins[0]));
        // The best has left the chart, and its line stays.
        QCOMPARE(bestAfter(wins[1], Statistics::recentGames), yourBest(wins[0]));
    }

    void chartsThePuzzlesMoves()
    {
        Window window;
        window.play({"Puzzles", puzzles().front().numberedTitle(0)});
        const Solution solution = solvePuzzle(window.model().game().state());
        for (const Direction move : solution.moves)
            window.press(arrowKeyOf(move));
        window.summary();
        QCOMPARE(window.content().lines.front().text, QString("%1 moves").arg(solution.moves.size()));
        QCOMPARE(childOf<ProgressChart>(window.scores("Progress")).accessibleDescription(),
                 QString("Your best • %1").arg(solution.moves.size()));
        QCOMPARE(partsOf(listOn(window.widget(), "figures"), &TileContent::title),
                 QStringList({"Games played", "Reached the goal"}));
    }

    void storesEveryGameThatMoved()
    {
        Window window({.seed = 1});
        window.press(Qt::Key_F2);
        window.move(Direction::Up);
        window.press(Qt::Key_F2);
        window.scores();
        QCOMPARE(window.topTen(), QStringList());
        window.closeDialogs();
        window.playTo(2);
        window.quit();
        const GameRows games = window.storedGames();
        QCOMPARE(games.size(), 2U);
        QCOMPARE(games[0].score, 2);
        QCOMPARE(games[1].score, 0);
    }

    void listsOtherCategoriesAndPlaysARow()
    {
        Window window;
        const int score = window.finishGame(2);
        const WorldState end = window.model().world();
        window.trigger("Slow (200 ms)");
        window.trigger("Play &Again");
        ScoresPage &page = window.scores();
        TileList &categories = listOn(page, "categories");
        select(categories, "Classic");
        window.settle();
        click(page, "Hard");
        QVERIFY(window.topTen().isEmpty());
        QVERIFY(!withText<QPushButton>(page, "Watch").isEnabled());
        click(page, qUtf8Printable("Normal • " + QString::number(score)));
        QCOMPARE(window.topTen(), QStringList(QString::number(score)));
        click(page, "Watch");
        window.awaitReplay();
        while (!window.model().hasEnded())
            window.model().advance();
        QVERIFY(window.model().world() == end);
        window.press(Qt::Key_Escape);
        QVERIFY(page.isVisible() && categories.hasFocus());
        QCOMPARE(categories.tileAt(*categories.current()).title, "Classic");
    }

    void theDailyHasOneEntryAndACalendar()
    {
        Window window;
        const QDate today = QDateTime::currentDateTimeUtc().date();
        for (int ago = 1; ago < 5; ++ago)
            window.profile().records().store({QUuid::createUuid(),
                                              Game(dailyChallenge(today.addDays(-ago))),
                                              {},
                                              QDateTime::currentDateTimeUtc()});
        QCOMPARE(partsOf(listOn(window.scores(), "categories"), &TileContent::title).filter("Daily").size(),
                 1);
        ScoresPage &page = window.scores("Calendar");
        childOf<CalendarView>(page).showDay(today.addDays(-40));
        click(page, "Play");
        QCOMPARE(window.category().day, today.addDays(-40));
        QCOMPARE(window.category().kind, Kind::PastDaily);
    }

    void anyRowCanBeRenamed()
    {
        Window window;
        window.finishGame(2);
        window.finishGame(0);
        ScoresPage &page = window.scores("History");
        listOn(page, "history").setCurrent(1);
        click(page, "Rename…");
        auto &dialog = childOf<QInputDialog>(window.widget());
        dialog.setTextValue("Grace");
        dialog.accept();
        QCOMPARE(window.storedGames().at(1).player, "Grace");
        QVERIFY(partsOf(listOn(page, "history"), &TileContent::text).at(1).startsWith("Grace"));
        QCOMPARE(window.profile().settings().playerName(), "");
    }

    void historyLoadsMoreOnlyAsItIsScrolled()
    {
        Window window;
        window.profile().storage().run([](Storage &storage) {
            storage.withStore([](GameStore &store) {
                store.database().transaction([&] {
                    for (int game = 0; game < 450; ++game)
                        store.store(
                            {QUuid::createUuid(), gameScoring(0), {}, QDateTime::currentDateTimeUtc()});
                });
            });
        });
        TileList &history = listOn(window.scores("History"), "history");
        QCOMPARE(history.count(), 200);
        for (const int count : {400, 450}) {
            history.scrollToBottom();
            window.settle();
            QCOMPARE(history.count(), count);
        }
    }

    void datesAreFriendlyAndTimesHaveNoStrayLetters()
    {
        Window window;
        const QDate today(2027, 1, 2);
        QStringList days;
        for (const int ago : {0, 1, 5, 7})
            days += dayText(today.addDays(-ago), today);
        QCOMPARE(days, QStringList({"Today", "Yesterday", "Monday", "26 Dec"}));
        QLocale::setDefault(QLocale("zh_TW"));
        QCOMPARE(timeOfDayText({12, 43}), "下午12:43");
    }

    void startsAfreshAndUndoes()
    {
        Window window;
        const int score = window.finishGame(2);
        window.press(Qt::Key_F2);
        click(window.scores("Progress"), "Start Afresh");
        QCOMPARE(window.storedGames().size(), 1U);
        window.scores();
        QCOMPARE(window.topTen(), QStringList());
        QCOMPARE(window.content().target, best(0));

        window.restart();
        window.settle();
        QCOMPARE(window.content().target, best(0));
        click(window.scores(), "Undo Fresh Start");
        window.scores();
        QCOMPARE(window.topTen(), QStringList(QString::number(score)));
        QCOMPARE(window.content().target, best(score));
    }

    void keepsOddNamesExactly()
    {
        Window window;
        for (const QString name : {"Zoé, Ж/小", "<b>x</b>", "A&B", "'); --", "小明", "@Invalid()"}) {
            window.finishGame(1);
            window.sign(name);
            window.restart();
            QCOMPARE(window.storedGames().at(0).player, name);
            QVERIFY(partsOf(listOn(window.scores("History"), "history"), &TileContent::text)
                        .at(0)
                        .startsWith(name));
            QCOMPARE(field<QLineEdit>(window.preferences(), "Player &name:").text(), name);

            window.closeDialogs();
        }
    }

    void theResultShowsTheNameThatItsGameHas()
    {
        Window window;
        window.finishGame(1);

        window.sign("Ada");
        enter(field<QLineEdit>(window.preferences(), "Player &name:"), "Grace");
        QCOMPARE(window.storedGames().at(0).player, "Ada");
        QCOMPARE(window.summary().signature->name, "Ada");
        window.closeDialogs();
        window.finishGame(1);
        QCOMPARE(window.storedGames().at(0).player, "Grace");
        QCOMPARE(window.summary().signature->name, "Grace");
    }

    void twoWindowsKeepEachOthersWork_data()
    {
        QTest::addColumn<bool>("firstClosesFirst");
        QTest::newRow("first, second") << true;
        QTest::newRow("second, first") << false;
    }

    void twoWindowsKeepEachOthersWork()
    {
        QFETCH(bool, firstClosesFirst);
        Window first;
        Window second(first.paths());
        const int high = first.finishGame(8);
        const int low = second.finishGame(1);
        QCOMPARE(second.content().target, best(std::max(high, low)));
        first.trigger("&Wrap Around Walls");
        second.trigger("Speed &Up");
        (firstClosesFirst ? first : second).quit();
        (firstClosesFirst ? second : first).quit();

        first.restart();
        QCOMPARE(first.storedGames().size(), 2U);
        QCOMPARE(first.category().rules, Rules({.wrap = true, .speedUp = true}));
        click(first.preferences(), "Restore Defaults");
        QCOMPARE(first.content().target, best(std::max(high, low)));
    }
};

REGISTER_TEST(ScoresTest, QApplication)
#include "ScoresTest.moc"
