#include "app/modes/Adventure.h"
#include "app/modes/BuiltInPuzzle.h"
#include "app/modes/DailyChallenge.h"
#include "app/modes/Epilogue.h"
#include "app/modes/Expedition.h"
#include "app/modes/LevelTrial.h"
#include "app/modes/Modes.h"
#include "app/modes/OwnLevel.h"
#include "app/modes/Race.h"
#include "app/modes/Solo.h"
#include "app/modes/TakeOver.h"
#include "app/modes/TimeTrial.h"
#include "app/modes/Versus.h"
#include "app/platform/Language.h"
#include "app/records/Progress.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

namespace {

enum class Follows { Both, Speed, Wrap, Neither };

/// A new mode adds a row.
struct Row {
    const char *name;
    void (*start)(Sitting &sitting);
    Follows follows;
    /// It cannot be lost, so it is ended by winning.
    bool isHarmless = false;
};

const std::array rows{
    Row{"classic", [](Sitting &at) { at.start<Solo>(Solo::Ground{presets().data()}); }, Follows::Both},
    Row{"kids", [](Sitting &at) { at.start<Solo>(Solo::Ground{&presets()[1]}); }, Follows::Wrap},
    Row{"endless maze",
        [](Sitting &at) { at.start<Solo>(Solo::Ground{.level = mazes()[1].level, .wrap = false}); },
        Follows::Speed},
    Row{"expedition", [](Sitting &at) { at.start<Expedition>(Expedition::Config()); }, Follows::Speed},
    Row{"daily run", [](Sitting &at) { at.start<Expedition>(Expedition::Config{.isDaily = true}); },
        Follows::Neither},
    Row{"daily", [](Sitting &at) { at.start<DailyChallenge>(); }, Follows::Neither},
    Row{"campaign", [](Sitting &at) { at.start<Adventure>(mazes()[1]); }, Follows::Neither},
    Row{"rival", [](Sitting &at) { at.start<Adventure>(*levelWithKey(stages(), "apple-thief")); },
        Follows::Neither},
    Row{"epilogue", [](Sitting &at) { at.start<Epilogue>(); }, Follows::Neither, true},
    Row{"puzzle", [](Sitting &at) { at.start<BuiltInPuzzle>(puzzles().front()); }, Follows::Neither, true},
    Row{"versus", [](Sitting &at) { at.start<Versus>(Versus::Config(), Level::openFor(2, {26, 20})); },
        Follows::Both},
    Row{"together",
        [](Sitting &at) {
            at.start<Versus>(Versus::Config{.objectiveId = ObjectiveId::Together},
                             Level::openFor(2, {26, 20}));
        },
        Follows::Both},
    Row{"past daily", [](Sitting &at) { at.start<DailyChallenge>(QDate(2026, 12, 30)); }, Follows::Neither},
    Row{"time trial", [](Sitting &at) { at.start<TimeTrial>(25); }, Follows::Both},
    Row{"race",
        [](Sitting &at) { at.start<Race>(std::make_shared<Timeline>(gameScoring(4, {{}, 7}).replay())); },
        Follows::Neither},
    Row{"take over", [](Sitting &at) { at.start<TakeOver>(gameLasting(3, {{}, 7})); }, Follows::Neither},
    Row{"trial", [](Sitting &at) { at.start<LevelTrial>(Challenge{Level::open({12, 9})}); }, Follows::Both},
    Row{"own level", [](Sitting &at) { at.start<OwnLevel>(Challenge{Level::open({12, 9})}); }, Follows::Both},
    Row{"own level with edges",
        [](Sitting &at) { at.start<OwnLevel>(Challenge{Level::open({12, 9}), {.wrap = false}}); },
        Follows::Speed},
    Row{"own level with rules",
        [](Sitting &at) {
            at.start<OwnLevel>(
                Challenge{Level::open({12, 9}), {.wrap = false, .tickMs = 150, .quota = 9, .par = 20}});
        },
        Follows::Neither},
};

} // namespace

/// Every mode, crossed with all that a player can do in it.
class ModeTableTest : public QObject
{
    Q_OBJECT

    std::optional<Sitting> m_sitting;
    const Row *m_row = nullptr;
    QJsonObject m_mode;
    Game m_first{Setup()};

    Sitting &sitting() { return *m_sitting; }
    bool staysInMode() { return saveMode(sitting().session().mode()) == m_mode; }
    bool isAtTheStart()
    {
        return staysInMode() && sitting().game().category() == m_first.category()
               && sitting().model().world().ticks == m_first.world().ticks;
    }
    void moveOn() { sitting().move(sitting().model().world().snakes[0].heading); }

    ResultSummary finish()
    {
        if (!m_row->isHarmless)
            return sitting().lose();
        if (m_first.category().isTurnBased()) {
            for (const Direction move : solvePuzzle(m_first.state()).moves)
                sitting().move(move);
        }
        sitting().playTo(std::numeric_limits<int>::max());
        return sitting().content().summary.value();
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("row");
        for (int index = 0; const Row &row : rows)
            QTest::newRow(row.name) << index++;
    }

    void initTestCase()
    {
        QSet<QString> covered;
        for (const Row &row : rows) {
            Sitting at;
            row.start(at);
            covered += at.session().mode().type().key;
        }
        for (const ModeType &type : modeTypes())
            QVERIFY2(covered.contains(type.key), type.key);
    }

    void init()
    {
        QFETCH_GLOBAL(int, row);
        m_row = &rows[row];
        m_row->start(m_sitting.emplace());
        m_mode = saveMode(sitting().session().mode());
        m_first = sitting().game();
    }

    void speedAndWrapApplyOrSayWhyNot()
    {
        const bool takesSpeed = m_row->follows == Follows::Both || m_row->follows == Follows::Speed;
        const bool takesWrap = m_row->follows == Follows::Both || m_row->follows == Follows::Wrap;
        sitting().settings().tickMs.set(50);
        sitting().settings().wrap.set(true);
        Category expected = m_first.category();
        expected.rules.tickMs = takesSpeed ? 50 : expected.rules.tickMs;
        expected.rules.wrap |= takesWrap;
        QVERIFY(staysInMode());
        QCOMPARE(sitting().game().category(), expected);
        QCOMPARE(sitting().session().mode().describeSettingLock(RuleSetting::Speed).isEmpty(), takesSpeed);
        QCOMPARE(sitting().session().mode().describeSettingLock(RuleSetting::Wrap).isEmpty(), takesWrap);
    }

    void aGameUnderWayKeepsItsRules()
    {
        moveOn();
        const GameState before = sitting().game().state();
        sitting().settings().tickMs.set(50);
        sitting().settings().wrap.set(true);
        QVERIFY(staysInMode() && sitting().game().state() == before);
        QCOMPARE(sitting().session().hasChangesWaiting(), m_row->follows != Follows::Neither);
    }

    void pausingHoldsTheGame()
    {
        moveOn();
        const int ticks = sitting().model().world().ticks;
        sitting().session().togglePause();
        sitting().clock.pass(sitting().model(), 1min);
        QCOMPARE(sitting().model().world().ticks, ticks);
        moveOn();
        QCOMPARE(sitting().model().world().ticks, ticks + 1);
    }

    void relaunchingBringsTheGameBack()
    {
        moveOn();
        const Game before = sitting().game();
        const QString target = sitting().content().target;
        sitting().relaunch();
        QCOMPARE(sitting().model().phase(), Phase::Paused);
        QVERIFY(sitting().game().state() == before.state() && sitting().game().replay() == before.replay());
        QCOMPARE(sitting().content().target, target);
        sitting().play().playAgain();
        QVERIFY(isAtTheStart());
        QCOMPARE(sitting().history().size(), 1U);
    }

    void relaunchingBetweenGamesOpensInALastingMode()
    {
        const bool lasts = sitting().session().mode().type().isLasting;
        sitting().relaunch();
        QCOMPARE(isAtTheStart(), lasts);
    }

    void playAgainIsTheSameGame()
    {
        if (m_row->isHarmless)
            return; // After a win, the main choice leads on.

        finish();
        m_mode = saveMode(sitting().session().mode());
        std::invoke(sitting().content().choices.front().run);
        QVERIFY(isAtTheStart());
        QCOMPARE(sitting().history().size(), 1U);
    }

    void theAutopilotNeverRanks()
    {
        QCOMPARE(sitting().session().allowsAutopilot(),
                 m_first.category().snakes == 1 && !m_first.category().isTurnBased());
        if (!sitting().session().allowsAutopilot())
            return;
        sitting().session().setDriver(Driver::Autopilot);
        // In a maze, the first meal may be a whole lap away.
        for (int lap = 0; lap < 20 && sitting().game().score() == 0; ++lap)
            sitting().clock.pass(sitting().model(), 20s);
        QVERIFY(sitting().game().score() > 0);
        sitting().play().playAgain();
        QVERIFY(isAtTheStart() && !sitting().model().hasPilot(0));
        QVERIFY(sitting().topTen(m_first.category()).empty());
        QCOMPARE(starsIn(sitting().book(), stages()), 0);
    }

    void watchingTheReplayChangesNothing()
    {
        const QString headline = finish().headline;
        const WorldState end = sitting().model().world();
        sitting().play().watchLatest();
        sitting().settle();
        GameModel &shown = sitting().play().activity().model();
        sitting().clock.pass(shown, 1h);
        QVERIFY(&shown != &sitting().model());
        QCOMPARE(shown.world().ticks, end.ticks);
        QVERIFY(shown.world() == end);
        sitting().play().showSession();
        QCOMPARE(sitting().play().activity().content().summary->headline, headline);
        QCOMPARE(sitting().history().size(), 1U);
    }

    void everyTextFollowsTheLanguage()
    {
        finish();
        const PanelContent english = sitting().content();
        Language language;
        language.use("ru");
        const PanelContent russian = sitting().content();
        QVERIFY(russian.summary->headline != english.summary->headline);
        for (std::size_t index = 0; index < english.choices.size(); ++index)
            QVERIFY(russian.choices[index].text != english.choices[index].text);
        language.use("en");
        QCOMPARE(sitting().content().summary->headline, english.summary->headline);
    }
};

REGISTER_TEST(ModeTableTest, QCoreApplication)
#include "ModeTableTest.moc"
