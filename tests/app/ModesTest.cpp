#include "app/modes/Modes.h"
#include "app/modes/Adventure.h"
#include "app/modes/DailyChallenge.h"
#include "app/modes/Race.h"
#include "app/modes/Solo.h"
#include "app/modes/TakeOver.h"
#include "app/modes/Versus.h"
#include "app/settings/Options.h"
#include "model/rules/Twist.h"
#include "model/text/Wording.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

/// What each mode does of its own.
class ModesTest : public QObject
{
    Q_OBJECT

    static SharedTimeline ghostOf(const Game &game) { return std::make_shared<Timeline>(game.replay()); }

private slots:
    void difficultyAndTheCustomGameStayWhateverIsPlayed()
    {
        Sitting at;
        difficultyOptions(at.settings()).list[2].choose();
        at.settings().board.set(Level::open({11, 7}));
        at.settings().food.set(4);
        const Category custom = at.game().category();
        QCOMPARE(custom, (Category{Level::open({11, 7}), {.food = 4, .tickMs = 100, .speedUp = true}}));
        for (const Preset &preset : presets()) {
            at.start<Solo>(Solo::Ground{&preset});
            QCOMPARE(at.game().category().rules.tickMs, preset.hasOwnSpeed ? preset.rules.tickMs : 100);
            at.move(Direction::Down);
        }
        at.start<Versus>(Versus::Config(), Level::openFor(2, {26, 20}));
        QCOMPARE(at.game().category().rules.tickMs, 100);
        at.start<Solo>(Solo::Ground{presets().data()});
        at.relaunch();
        QCOMPARE(at.content().title, "Classic • Hard");
        at.start<Solo>(Solo::Ground());
        QCOMPARE(at.game().category(), custom);
    }

    void aShortenedSnakeLeavesTheClockInView()
    {
        Sitting at;
        at.settings().twists.set(TwistSet().set(*twistWithKey(u"sprint")));
        at.settings().length.set(50);
        QCOMPARE(at.game().category().rules.length, 11);
        at.move(Direction::Up);
        QCOMPARE(at.content().note, "1:00 left");
        QVERIFY(!at.session().hasChangesWaiting());
    }

    void aRaceSaysWhoWonAndRanksOnItsSeed()
    {
        Sitting at;
        at.start<Race>(ghostOf(gameScoring(14, {{}, 7})));
        QCOMPARE(at.content().target, "To beat: 14");
        at.playTo(1);
        const ResultSummary lost = at.lose();
        QCOMPARE(lost.headline, QString("The ghost wins by %1 points").arg(14 - at.game().score()));
        QVERIFY(!lost.praises);

        at.start<Race>(ghostOf(gameScoring(1, {{}, 8})));
        at.playTo(4);
        const ResultSummary won = at.lose();
        QCOMPARE(won.headline, QString("You win by %1 points!").arg(at.game().score() - 1));
        QVERIFY(won.praises);
        QCOMPARE(at.topTen(Category().racedOn(7)).size(), 1U);
        QCOMPARE(at.topTen(Category().racedOn(8)).size(), 1U);
        QVERIFY(at.topTen({}).empty());
    }

    void racingTodaysDailyCountsAsIt()
    {
        Sitting at;
        const Setup today = dailyChallenge(at.now.date());
        at.start<Race>(ghostOf(Game(today)));
        at.playTo(1);
        at.play().pause();
        at.settle();
        QVERIFY(at.game().setup() == today);
        QCOMPARE(at.book().streak(at.now.date()), 1);
        at.now = at.now.addDays(1);
        at.play().playAgain();
        QCOMPARE(at.game().category(), today.category.racedOn(today.seed));
    }

    void takeOverRetriesItsMoment()
    {
        Sitting at;
        const Game moment = gameScoring(2, {{}, 3});
        at.start<TakeOver>(moment);
        at.lose();
        at.content().choices.front().run();
        QVERIFY(at.game().state() == moment.state());
        QCOMPARE(at.model().phase(), Phase::Resuming);
    }

    void theAdventureOpensAtTheStageThatComesNext()
    {
        Sitting at;
        at.start<Adventure>(mazes()[0]);
        at.playTo(*mazes()[0].headers.quota);
        QCOMPARE(at.content().summary->headline, "Stage cleared!");
        at.relaunch();
        QCOMPARE(at.game().category(), stages()[1].category());
    }

    void aReadyDailyBecomesTodays()
    {
        Sitting at;
        at.now.setTime({23, 59, 59, 990});
        at.start<DailyChallenge>();
        at.now = at.now.addSecs(1);
        QTRY_COMPARE(at.game().category().day, QDate(2027, 1, 3));

        // After a night's sleep, a key can come before the timer.
        at.now = at.now.addDays(1);
        at.session().steer(Direction::Up, {});
        QCOMPARE(at.model().phase(), Phase::Ready);
        QVERIFY(at.game().setup() == dailyChallenge({2027, 1, 4}));
    }

    void onlyLikeRivalsShareARanking()
    {
        Sitting at;
        QSet<QString> keys;
        QSet<QString> titles;
        for (const Player rival : {Player::Sleepy, Player::Cunning, Player::Person}) {
            at.start<Versus>(Versus::Config{Versus::plainLineUp({Player::Person, rival})},
                             Level::openFor(2, {26, 20}));
            if (rival == Player::Person)
                at.session().steer(Direction::Up, {.number = 1});
            at.lose();
            keys += at.history().front().category;
            titles += titleOf(at.game().category());
        }
        QCOMPARE(keys.size(), 3);
        QCOMPARE(titles.size(), 3);
    }

    void stepModeKeepsKnownFoodApart()
    {
        Sitting at;
        at.settings().stepMode.set(true);
        at.start<Solo>(Solo::Ground{.seed = 1});
        QVERIFY(!at.game().category().isRanked() && at.model().waitsForSteps());
        at.start<DailyChallenge>();
        QVERIFY(at.game().category().kind == Kind::Step && at.game().category().day.isValid());
    }

    void aDamagedModeGivesTheUsualGame()
    {
        Sitting at;
        QStringList keys{"later"};
        for (const ModeType &type : modeTypes())
            keys += type.key;
        for (const QString &key : keys) {
            at.settings().mode.set({{"key", key}, {"level", 7}});
            at.relaunch();
            QCOMPARE(at.game().category() == Category(),
                     key != "daily" && key != "expedition" && key != "epilogue");
        }
    }
};

REGISTER_TEST(ModesTest, QCoreApplication)
#include "ModesTest.moc"
