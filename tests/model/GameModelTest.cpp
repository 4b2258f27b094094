#include "model/GameModel.h"
#include "model/formats/ReplayFormat.h"
#include "model/steering/Playback.h"
#include "tests/support/Boards.h"
#include "tests/support/TestClock.h"
#include "tests/support/TestRegistry.h"

#include <QtTest>

using Phase = GameModel::Phase;

namespace {

/// Plays its decisions in order.
class Scripted : public Pilot
{
public:
    explicit Scripted(QList<Decision> decisions) : m_decisions(std::move(decisions)) {}
    Decision choose(const WorldState &, int) override { return m_decisions.takeFirst(); }

private:
    QList<Decision> m_decisions;
};

Game openGame(Rules rules = {})
{
    return Game(Setup{{Level::open({20, 20}), rules}});
}

Game gameBeforeAWall()
{
    return gameOn({"..>.#", ".....", ".....", "o...."}, {.tickMs = 20});
}

} // namespace

class GameModelTest : public QObject
{
    Q_OBJECT

    TestClock m_clock;
    std::unique_ptr<GameModel> m_model;

    QTimer *timer() const { return m_model->findChild<QTimer *>(); }
    QString moves() const { return toJson(m_model->game())["moves"].toArray()[0].toString(); }
    int ticks() const { return m_model->world().ticks; }

    void press(const QString &letters)
    {
        for (const QChar letter : letters)
            m_model->steer(directionOf(letter));
    }

    /// Loads a game and makes its first move, to the right.
    void start(Game game = openGame())
    {
        m_model->load(std::move(game));
        press("R");
    }

    void advance(int count)
    {
        while (count-- > 0)
            m_model->advance();
    }

    void pass(Milliseconds time) { m_clock.pass(*m_model, time); }

private slots:
    void init()
    {
        m_model = std::make_unique<GameModel>();
        m_clock.drive(*m_model);
    }

    void theTimerPlaysOnTheRealClock()
    {
        m_model = std::make_unique<GameModel>();
        start(gameBeforeAWall());
        QVERIFY(timer()->isActive());
        QTRY_COMPARE(m_model->phase(), Phase::Over);
        QVERIFY(!timer()->isActive());
    }

    void aPilotMovesWaitsOrResigns()
    {
        m_model->load(gameOn({"......", "..>...", "..>...", "o....."}, {}, 2));
        m_model->setPilot(0, std::make_shared<Scripted>(QList<Decision>{Direction::Up, Direction::Right}));
        m_model->setPilot(1, std::make_shared<Scripted>(QList<Decision>{Decision::Kind::Wait, Direction::Down,
                                                                        Decision::Kind::Resign}));
        m_model->play();
        QCOMPARE(ticks(), 0);
        pass(16ms);
        QCOMPARE(moves(), "U");
        pass(120ms);
        QCOMPARE(ticks(), 1);
        QCOMPARE(m_model->phase(), Phase::Over);
        QCOMPARE(m_model->world().outcome, Outcome::Playing);
    }

    void aGameRewindsToAnyTick()
    {
        const Game before = played(gameOn({"..>o..", "......", "......", "......"}), {"RD"});
        Game game = played(before, {"LLU"});
        game.rewindTo(2);
        QVERIFY(game.state() == before.state() && game.replay() == before.replay());
        game.rewindTo(0);
        QVERIFY(game.state() == Game(before.setup()).state() && !game.timeTo(1));
    }

    void anyDirectionStarts()
    {
        for (const int length : {1, 3}) {
            for (const QString key : {"U", "R", "D", "L"}) {
                m_model->load(openGame({.length = length}));
                QCOMPARE(m_model->phase(), Phase::Ready);
                press(key);
                QCOMPARE(m_model->phase(), Phase::Playing);
                QCOMPARE(moves(), key == "L" && length > 1 ? QString("R") : key);
            }
        }
    }

    void keysWithinOneTick_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        QTest::newRow("two turns") << "UL"
                                   << "RULLL";
        QTest::newRow("ten turns") << "ULDRULDRUL"
                                   << "RULLL";
        QTest::newRow("reversal") << "L"
                                  << "RRRRR";
        QTest::newRow("reversal of a queued turn") << "UD"
                                                   << "RUUUU";
        QTest::newRow("held keys") << "RRRRUUUUL"
                                   << "RULLL";
    }

    void keysWithinOneTick()
    {
        QFETCH(QString, keys);
        start();
        press(keys);
        QCOMPARE(ticks(), 1);
        advance(4);
        QTEST(moves(), "expected");
        QCOMPARE(m_model->phase(), Phase::Playing);
    }

    void oneCellCannotReverseLater()
    {
        start(openGame({.length = 1}));
        press("L");
        advance(1);
        QCOMPARE(moves(), "RR");
    }

    void turnStraightAfterEachEdge()
    {
        const std::tuple<QString, int, QString, Cell> edges[] = {
            {"R", 10, "U", {0, 9}}, {"L", 11, "U", {19, 9}}, {"U", 11, "L", {9, 19}}, {"D", 10, "L", {9, 0}}};
        for (const auto &[way, distance, turn, head] : edges) {
            m_model->load(openGame({.wrap = true, .length = 1}));
            press(way);
            advance(distance - 1);
            press(turn);
            advance(1);
            QCOMPARE(m_model->world().snakes[0].body.head(), head);
        }
    }

    void eachSnakeHasItsOwnQueue()
    {
        m_model->load(gameOn({"......", "..>...", "..>...", "o....."}, {}, 2));
        m_model->play();
        m_model->steer(Direction::Up, 0);
        m_model->steer(Direction::Down, 1);
        m_model->steer(Direction::Down, 2);
        advance(1);
        QCOMPARE(pictureOf(m_model->game()), (QStringList{"...A..", "..aa..", "..bb..", "...B.."}));
    }

    void rivalsStartWithACountdownOnceAllAreReady()
    {
        start(gameOn({"......", "..>...", "..>...", "o....."}, {}, 2));
        QCOMPARE(m_model->phase(), Phase::Ready);
        m_model->steer(Direction::Down, 1);
        QCOMPARE(m_model->intent(1), Direction::Right);
        QCOMPARE(m_model->phase(), Phase::Resuming);
        QCOMPARE(ticks(), 0);
    }

    void playAgainStartsAfresh()
    {
        const QString wall(12, u'#');
        const Game game = gameOn({"..>.........", wall, wall, wall}, {.food = 25, .speedUp = true});
        for (int round = 0; round < 20; ++round) {
            m_model->load(game);
            QVERIFY(m_model->moveDuration() == 120ms);
            QCOMPARE(m_model->intent(0), Direction::Right);
            QVERIFY(!m_model->nextWakeUp());
            press("R");
            advance(5);
            QVERIFY(m_model->moveDuration() == 110ms);
            press("UL");
        }
        QCOMPARE(m_model->findChildren<QTimer *>().size(), 1);
        QCOMPARE(timer()->timerType(), Qt::PreciseTimer);
    }

    void keyWhilePausedSteersNothing()
    {
        start();
        press("D");
        m_model->pause();
        press("U");
        QCOMPARE(m_model->phase(), Phase::Paused);
        m_model->play();
        QCOMPARE(moves(), "RR");
    }

    void countdownQueuesTurnsAndEndsWithAFullTick()
    {
        start();
        m_model->pause();
        QList<int> steps;
        connect(m_model.get(), &GameModel::countdownChanged, this, [&](int left) { steps += left; });
        m_model->resume();
        QCOMPARE(m_model->phase(), Phase::Resuming);
        press("UL");

        constexpr auto countdown = GameModel::countdownSteps * GameModel::countdownStep;
        static_assert(countdown < 1500ms);
        pass(countdown + 119ms);
        QCOMPARE(ticks(), 1);
        pass(1ms);
        QCOMPARE(steps, (QList{3, 2, 1, 0}));
        advance(1);
        QCOMPARE(moves(), "RUL");
    }

    void turnAtTheLastMomentSaves()
    {
        start(gameBeforeAWall());
        pass(20ms);
        QCOMPARE(moves(), "R");
        press("D");
        QCOMPARE(moves(), "RD");
        QCOMPARE(m_model->phase(), Phase::Playing);
    }

    void lastMomentComesOnlyOnce()
    {
        start(gameBeforeAWall());
        pass(20ms);
        press("RL");
        pass(20ms);
        QCOMPARE(moves(), "RR");
        QCOMPARE(m_model->phase(), Phase::Over);
    }

    void stallIsNotCaughtUp()
    {
        start(openGame({.wrap = true, .tickMs = 60}));
        m_clock.stall(300ms);
        pass(59ms);
        QCOMPARE(ticks(), 2);
        pass(1ms);
        QCOMPARE(ticks(), 3);
    }

    void wakesPausedFromAFreeze()
    {
        start();
        m_clock.stall(3s);
        pass(1s);
        QCOMPARE(m_model->phase(), Phase::Paused);
        QCOMPARE(ticks(), 1);
    }

    void clockStandsWhileIdle()
    {
        const auto isIdleIn = [this](Phase phase) {
            return m_model->phase() == phase && !m_model->nextWakeUp();
        };
        QVERIFY(isIdleIn(Phase::Ready));
        start(gameBeforeAWall());
        QVERIFY(m_model->nextWakeUp());
        m_model->pause();
        QVERIFY(isIdleIn(Phase::Paused));
        m_model->resume();
        m_model->pause();
        QVERIFY(isIdleIn(Phase::Paused));
        m_model->play();
        press("D");
        m_model->resume();
        advance(1);
        QVERIFY(isIdleIn(Phase::Over));
        QCOMPARE(moves(), "RR");
        start(gameOn({"..>o", "####", "####", "####"}));
        QVERIFY(isIdleIn(Phase::Won));
        m_model->load(played(openGame(), {"R"}));
        QVERIFY(isIdleIn(Phase::Paused));
    }

    void listenerCanPauseAtOnce()
    {
        connect(m_model.get(), &GameModel::phaseChanged, m_model.get(), &GameModel::pause);
        start();
        QCOMPARE(m_model->phase(), Phase::Paused);
        QCOMPARE(ticks(), 0);
        m_model->resume();
        QVERIFY(!m_model->nextWakeUp());
    }

    void playbackIgnoresKeysAndStopsWithItsRecording()
    {
        const Game recorded = played(openGame(), {"RUUL"});
        m_model->load(openGame());
        m_model->setPilot(0, std::make_shared<Playback>(std::make_shared<Timeline>(recorded.replay())));
        m_model->play();
        press("D");
        advance(10);
        QVERIFY(m_model->game().state() == recorded.state());
        QCOMPARE(m_model->phase(), Phase::Over);
    }
};

REGISTER_TEST(GameModelTest, QCoreApplication)
#include "GameModelTest.moc"
