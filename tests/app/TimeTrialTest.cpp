#include "app/modes/TimeTrial.h"
#include "model/rules/TrialTimes.h"
#include "model/text/Wording.h"
#include "tests/support/SimulatedPlayer.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

class TimeTrialTest : public QObject
{
    Q_OBJECT

private slots:
    void ranksByTimeWithSplitsAttemptsAndAGhost()
    {
        Sitting at;
        at.settings().trialGhost.set(true);
        at.start<TimeTrial>(25);
        QCOMPARE(at.content().title, "Time Trial • 25 apples • Normal");
        QCOMPARE(at.content().note, "Attempt 1");
        while (!at.model().hasEnded())
            at.move(tourMove(at.model().world()));
        const Game slow = at.game();
        QCOMPARE(at.content().summary->figure, stopwatchText(slow.world().elapsed));

        at.play().playAgain();
        at.settle();
        QCOMPARE(at.content().note, "Attempt 2");
        QVERIFY(at.model().ghost());
        at.playTo(10);
        const TileContent split = at.content().lines.at(1);
        QCOMPARE(split.lead, "10");
        QCOMPARE(split.title,
                 QString::number((*at.game().timeTo(10) - *slow.timeTo(10)).count() / 1000.0, 'f', 2));
        at.playTo(25);
        at.settle();
        QCOMPARE(at.content().summary->headline, "New best!");
        QVERIFY(at.content().summary->detail.endsWith("faster than before"));
        QVERIFY(at.topTen(slow.category()).front().duration == at.model().world().elapsed);
    }

    void hurryingChangesNoGameTime()
    {
        Sitting at;
        at.start<TimeTrial>(25);
        at.move(Direction::Up);
        at.session().setHurried(true);
        at.clock.pass(at.model(), 240ms);
        QCOMPARE(at.model().world().ticks, 6);
        QCOMPARE(at.model().world().elapsed.count(), 720);

        // Tapping the key must not hold the snake still.
        for (int tap = 0; tap < 13; ++tap) {
            at.session().setHurried(tap % 2 == 0);
            at.clock.pass(at.model(), 10ms);
        }
        QVERIFY(at.model().world().ticks > 6);
    }

    void twoKeysTurnFromTheLastTurn()
    {
        Sitting at;
        at.settings().twoKeys.set(true);
        for (const Direction key : {Direction::Up, Direction::Left, Direction::Left})
            at.session().pressDirection(key, {});
        at.clock.pass(at.model(), 240ms);
        QCOMPARE(at.game().replay().inputs[0],
                 std::vector<SnakeInput>({Direction::Right, Direction::Up, Direction::Left}));
    }

    void aPerfectPlayerWinsGoldAndATourOfTheBoardOnlyBronze()
    {
        for (const int goal : {25, 50}) {
            const Category trial{.rules = {.quota = goal}};
            QList<Milliseconds> times;
            for (Seed seed = 0; seed < 41; ++seed) {
                Game game({trial, seed});
                for (SimulatedPlayer player(medalSkills.back(), Kind::Normal, seed); game.canAdvance();)
                    game.advance({player.choose(game.world(), 0).direction});
                if (game.world().outcome == Outcome::Won)
                    times += game.world().elapsed;
            }
            std::ranges::sort(times);
            QCOMPARE(trialMedalFor(times[times.size() / 5], trial.rules), Medal::Gold);
            QVERIFY(trialMedalFor(times.back(), trial.rules) < Medal::Gold);
            QCOMPARE(trialMedalFor(gameScoring(goal, {trial}).world().elapsed, trial.rules), Medal::Bronze);
        }
    }
};

REGISTER_TEST(TimeTrialTest, QCoreApplication)
#include "TimeTrialTest.moc"
