#include "app/modes/Adventure.h"
#include "app/modes/DailyChallenge.h"
#include "app/modes/Solo.h"
#include "app/modes/TakeOver.h"
#include "app/records/Progress.h"
#include "tests/support/Program.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

#include <QSemaphore>

class RecordsTest : public QObject
{
    Q_OBJECT

    const QString m_classic = keyOf(Category());

    static std::optional<int> store(Sitting &at, const Game &game, const QString &player = "Ann")
    {
        const auto rank = at.profile().records().store({QUuid::createUuid(), game, player, at.now});
        at.settle();
        return rank.result().rank;
    }

    static QList<int> topScores(Sitting &at)
    {
        QList<int> scores;
        for (const GameRow &row : at.topTen({}))
            scores += row.score;
        return scores;
    }

    int savedBest(Sitting &at) const
    {
        at.settle();
        return SettingsFile(at.paths.settings()).read()["best/" + m_classic].toInt();
    }

    /// The disk takes no job until the result goes.
    static QSemaphoreReleaser stallDisk(Sitting &at)
    {
        static QSemaphore gate;
        at.profile().storage().run([](Storage &) { gate.acquire(); });
        return QSemaphoreReleaser(gate);
    }

private slots:
    void ranksTheTopTenAboveZero()
    {
        Sitting at;
        for (int score = 1; score <= 12; ++score)
            QCOMPARE(store(at, gameScoring(score)), 1);
        QCOMPARE(store(at, gameScoring(1)), 13);
        QCOMPARE(store(at, gameScoring(0)), std::nullopt);
        QCOMPARE(topScores(at), QList({12, 11, 10, 9, 8, 7, 6, 5, 4, 3}));
        QCOMPARE(savedBest(at), 12);
    }

    void aFreshStartDeletesNothingAndCanBeUndone()
    {
        Sitting at;
        store(at, gameScoring(4));
        at.profile().records().restartRanking(m_classic);
        at.relaunch();
        QCOMPARE(at.session().best(), 0);
        QCOMPARE(store(at, gameScoring(2)), 1);
        QCOMPARE(topScores(at), QList{2});
        at.profile().records().undoRestart(m_classic);
        QCOMPARE(topScores(at), QList({4, 2}));
        QCOMPARE(at.session().best(), 4);
    }

    void theGamesGiveBackWhatTheSettingsLost()
    {
        Sitting at;
        store(at, gameScoring(4));
        at.start<Adventure>(mazes()[0]);
        at.playTo(*mazes()[0].headers.quota);
        at.quit();
        QVERIFY(QFile::remove(at.paths.settings()));
        at.relaunch();
        QCOMPARE(at.session().best(), 4);
        QCOMPARE(savedBest(at), 4);
        QVERIFY(at.book().stars(mazes()[0]) > 0 && isOpen(at.book(), stages()[2])
                && !isOpen(at.book(), stages()[3]));
    }

    void whatOnlyTheSettingsHoldIsKept()
    {
        Sitting at;
        store(at, gameScoring(4));
        at.quit();
        written(at.paths.settings(), "[best]\nstars-smile=2\n" + m_classic.toUtf8() + "=50\n");
        at.relaunch();
        QCOMPARE(at.session().best(), 50);
        QCOMPARE(topScores(at), QList({50, 4}));
        at.quit();
        QVERIFY(QFile::remove(at.paths.settings()));
        at.relaunch();
        QCOMPARE(at.book().stars(mazes()[2]), 2);
    }

    void aSecondWindowSeesNewStarsAndLowersNoBest()
    {
        Sitting first;
        Sitting second(first.paths);
        store(first, gameScoring(5));
        first.start<Adventure>(mazes()[0]);
        first.playTo(*mazes()[0].headers.quota);
        first.settle();
        store(second, gameScoring(2));
        QCOMPARE(savedBest(second), 5);
        second.profile().records().refresh();
        second.settle();
        QVERIFY(isOpen(second.book(), stages()[2]));
    }

    void aStreakLivesUntilADayIsMissed()
    {
        const auto streak = [](const QList<int> &daysAgo) {
            Sitting at;
            for (const int ago : daysAgo)
                store(at, Game(dailyChallenge(at.now.date().addDays(-ago))));
            return at.book().streak(at.now.date());
        };
        QCOMPARE(streak({}), 0);
        QCOMPARE(streak({0, 0}), 1);
        QCOMPARE(streak({2, 0, 1, 4}), 3);
        QCOMPARE(streak({1, 2}), 2);
        QCOMPARE(streak({2, 3}), 0);
    }

    void resumingChangesNothingBeforeAMove()
    {
        Sitting at;
        at.settings().playerName.set("Bob");
        store(at, gameScoring(6));
        const GameRow before = at.history().front();
        at.play().reopen(before.id);
        at.settle();
        at.session().togglePause();
        at.session().togglePause();
        at.relaunch();
        at.play().playAgain();
        QCOMPARE(at.history().front().player, "Ann");
        QCOMPARE(at.history().front().date, before.date);

        at.play().reopen(before.id);
        at.settle();
        at.move(tourMove(at.model().world()));
        at.play().playAgain();
        QCOMPARE(at.history().size(), 1U);
        QCOMPARE(at.history().front().player, "Bob");
    }

    void theAutopilotLeavesARankedRowAsItWas()
    {
        Sitting at;
        store(at, gameScoring(6));
        const QUuid id = at.history().front().id;
        at.play().reopen(id);
        at.settle();
        {
            // A kill now would find the game unsealed, so it must not show any food yet.
            const QSemaphoreReleaser slowDisk = stallDisk(at);
            const int ticks = at.model().world().ticks;
            at.session().setDriver(Driver::Autopilot);
            at.clock.pass(at.model(), 5s);
            QCOMPARE(at.model().world().ticks, ticks);
        }
        at.settle();
        at.clock.pass(at.model(), 20s);
        QVERIFY(at.game().score() > 6);
        at.play().playAgain();
        QCOMPARE(topScores(at), QList{6});
        QCOMPARE(at.topTen({}).front().player, "Ann");
        at.play().reopen(id);
        at.settle();
        QCOMPARE(at.game().category().kind, Kind::Practice);
    }

    void aGameWhoseFutureWasSeenRanksNoFurther_data()
    {
        QTest::addColumn<bool>("inAnotherWindow");
        QTest::newRow("here") << false;
        QTest::newRow("in another window") << true;
    }

    void aGameWhoseFutureWasSeenRanksNoFurther()
    {
        QFETCH(bool, inAnotherWindow);
        Sitting at;
        at.playTo(3);
        at.session().togglePause();
        const QUuid id = at.history().front().id;
        std::optional<Sitting> other;
        Sitting &spy = inAnotherWindow ? other.emplace(at.paths) : at;
        spy.start<TakeOver>(at.game());
        spy.playTo(4);
        spy.play().pause();
        spy.settle();

        at.play().reopen(id);
        at.settle();
        at.playTo(7);
        at.lose();
        QCOMPARE(topScores(at), QList{3});
        QCOMPARE(savedBest(at), 3);
        QVERIFY(!at.content().summary->praises);
        QCOMPARE(at.history().size(), 3U);
    }

    void aResultShowsBeforeItsRank()
    {
        Sitting at;
        at.playTo(2);
        {
            const QSemaphoreReleaser slowDisk = stallDisk(at);
            const ResultSummary summary = at.lose();
            QCOMPARE(summary.headline, "New best!");
            QCOMPARE(summary.signature->rank, "");
        }
        at.settle();
        QCOMPARE(at.content().summary->headline, "New best!");
        QCOMPARE(at.content().summary->signature->rank, "Rank 1");
    }

    void aGameOfALaterVersionHidesOnlyItself()
    {
        Sitting at;
        store(at, gameScoring(2, {{Level::open({8, 8})}}));
        at.stored([](GameStore &games) {
            return games.database().change(
                "UPDATE categories SET definition = replace(definition, 'bite', 'later')");
        });
        store(at, gameScoring(3));
        at.relaunch();
        QCOMPARE(at.book().categories().keys(), QStringList(m_classic));
    }
};

REGISTER_TEST(RecordsTest, QCoreApplication)
#include "RecordsTest.moc"
