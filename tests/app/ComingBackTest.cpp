#include "app/modes/DailyChallenge.h"
#include "app/modes/TakeOver.h"
#include "tests/support/Boards.h"
#include "tests/support/Program.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

/// The daily ritual, trophies and the coach.
class ComingBackTest : public QObject
{
    Q_OBJECT

    static QStringList linesOf(Sitting &at)
    {
        at.settle();
        QStringList lines;
        for (const TileContent &line : at.content().lines)
            lines += line.title;
        return lines;
    }

    static QStringList trophiesOf(Sitting &at)
    {
        at.settle();
        QStringList titles;
        for (const Trophy *trophy : earnedTrophies(at.book()))
            titles += trophy->title;
        return titles;
    }

private slots:
    void theDailysResultHasTheStreakAndTheWait()
    {
        Sitting at;
        at.now.setTime({16, 48});
        at.start<DailyChallenge>();
        QCOMPARE(at.content().rules.size(), at.game().category().rules.twists.count());
        at.lose();
        QVERIFY(linesOf(at).contains("Streak: 1 day") && linesOf(at).contains("The next one in 7 h 12 min"));
    }

    void aPastDayIsTheSameGameButKeepsNoStreak()
    {
        Sitting at;
        const QDate yesterday = at.now.date().addDays(-1);
        at.start<DailyChallenge>(yesterday);
        QCOMPARE(at.game().setup().seed, dailyChallenge(yesterday).seed);
        at.lose();
        at.settle();
        QCOMPARE(at.book().dailiesOn(yesterday).size(), 1U);
        QCOMPARE(at.book().streak(at.now.date()), 0);
    }

    void aNewTrophyComesWithTheResultAndOnlyOnce()
    {
        Sitting at;
        at.playTo(10);
        at.play().pause();
        QVERIFY(linesOf(at).isEmpty());
        at.lose();
        QCOMPARE(linesOf(at).mid(0, 2), QStringList({"New trophy: First Bite", "New trophy: Snack"}));
        at.play().playAgain();
        at.lose();
        QVERIFY(linesOf(at).isEmpty());
        at.profile().records().restartRanking(keyOf(Category()));
        QVERIFY(trophiesOf(at).contains("Snack"));
    }

    void theAutopilotAndPracticeEarnNone()
    {
        Sitting at;
        at.session().setDriver(Driver::Autopilot);
        at.clock.pass(at.model(), 1min);
        at.start<TakeOver>(gameScoring(12));
        at.lose();
        QCOMPARE(trophiesOf(at), QStringList());
    }

    void gamesOfTheFirstReleaseCount()
    {
        const Program home;
        written(home.paths().database(), contentsOf(SOURCE_DIR "/tests/data/released/1.0/games.sqlite"));
        Sitting at(home.paths());
        QCOMPARE(trophiesOf(at), QStringList({"First Bite", "Early Bird", "Way Through"}));
        QCOMPARE(lifetimeOf(at.book()).points, 24);
    }

    void aTrapIsTracedToTheLastWayOut()
    {
        Sitting at;
        at.start<TakeOver>(gameOn({"..>.....", "......##", "........", "o......."}));
        for (const QChar letter : QString("RRRRRR"))
            at.move(directionOf(letter));
        at.settle();
        const PanelContent content = at.content();
        QCOMPARE(content.wayOut.at(0), Cell(5, 0));
        QCOMPARE(content.advice->reason->text,
                 "Your last way out was from the ring along the dots, 3 moves before the crash.");
        content.advice->retry.run();
        QCOMPARE(at.model().world().snakes[0].body.head(), Cell(5, 0));
        QCOMPARE(at.content().wayOut, content.wayOut);
        QCOMPARE(at.game().category().kind, Kind::Practice);
    }

    void aSlipGetsTheLastThreeSecondsAgain()
    {
        Sitting at;
        while (at.model().world().ticks < 65)
            at.move(tourMove(at.model().world()));
        at.lose();
        at.settle();
        const Milliseconds end = at.model().world().elapsed;
        const PanelContent content = at.content();
        QVERIFY(content.wayOut.empty());
        content.advice.value().retry.run();
        QVERIFY(at.model().world().elapsed == end - 3s);
    }
};

REGISTER_TEST(ComingBackTest, QCoreApplication)
#include "ComingBackTest.moc"
