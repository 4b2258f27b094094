#include "model/GameModel.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

#include <QTest>

class TimelineTest : public QObject
{
    Q_OBJECT

    static Game longGame() { return gameLasting(90'000, {{Level::open({60, 60}), {.speedUp = true}}, 3}); }
    static Game foodAhead() { return gameOn({"..>.o.", "......", "......", "......"}); }

private slots:
    void anyTickEqualsReplaying()
    {
        const Timeline timeline(longGame().replay());
        for (const int tick : {90'000, 0, 1, 39'999, 40'000, 40'001, 12'345, 80'000, 89'999}) {
            const Game expected = gameLasting(tick, timeline.game().setup());
            const Game found = timeline.gameAt(tick);
            const int score = expected.world().snakes[0].score;
            QVERIFY(found.state() == expected.state());
            QVERIFY(found.replay() == expected.replay());
            QVERIFY(found.timeTo(score) == expected.timeTo(score));
            QCOMPARE(timeline.tickAt(expected.world().elapsed), tick);
            QCOMPARE(timeline.tickAt(expected.world().elapsed - 1ms), std::max(0, tick - 1));
        }
        QCOMPARE(timeline.gameAt(-1).world().ticks, 0);
        QCOMPARE(timeline.gameAt(90'001).world().ticks, 90'000);
    }

    void keepsTheShorterRecordingOfASnakeThatCrashed()
    {
        const Game start = gameOn({">.....", ">.....", "......", ">....."}, {.length = 1}, 3);
        const Timeline timeline(played(start, {"U", "RRR", "RRR"}).replay());
        QVERIFY(timeline.gameAt(2).replay() == played(start, {"U", "RR", "RR"}).replay());
    }

    void marksMealsAndTheCrash()
    {
        const Timeline timeline(crashed(gameScoring(5)).replay());
        QCOMPARE(std::ranges::count(timeline.marks(), false, &Timeline::Mark::isCrash),
                 timeline.game().world().snakes[0].score);
        QCOMPARE(timeline.marks().front().tick, gameScoring(1).world().ticks);
        QCOMPARE(timeline.marks().back().tick, timeline.ticks());
        QVERIFY(timeline.marks().back().isCrash);
    }

    void reportsProgressAndCanBeStopped()
    {
        const Replay replay = longGame().replay();
        QList<double> shares;
        const Timeline timeline(replay, [&](double share) { shares += share; });
        QVERIFY(shares.size() > 1 && std::ranges::is_sorted(shares) && shares.last() <= 1);
        QCOMPARE(refusalOf([&] { Timeline(replay, [](double) { throw Refusal("stop"); }); }), "stop");
    }

    void theLeadComparesTimesToTheSameScore()
    {
        const Game direct = played(foodAhead(), {"RR"});
        const Game detour = played(foodAhead(), {"DRRU"});
        QVERIFY(computeLead(direct, detour) == 240ms);
        QVERIFY(computeLead(detour, direct) == -240ms);
        QVERIFY(computeLead(direct, direct) == 0ms);
        QVERIFY(!computeLead(foodAhead(), direct));
        QVERIFY(!computeLead(direct, foodAhead()));
    }

    void aGhostTouchesNothingAndStopsAtItsEnd()
    {
        const Game recorded = gameScoring(2);
        GameModel model;
        model.load(Game(recorded.setup()), std::make_shared<Timeline>(recorded.replay()));
        model.setPilot(0, std::make_shared<Tourist>());
        const Game alone = gameScoring(4);
        while (model.world().ticks < alone.world().ticks)
            model.advance();
        QVERIFY(model.game().state() == alone.state());
        QVERIFY(model.ghost()->world() == recorded.world());
    }
};

REGISTER_TEST(TimelineTest, QCoreApplication)
#include "TimelineTest.moc"
