#include "model/rules/Twist.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"
#include "view/board/Animator.h"
#include "view/board/Guides.h"
#include "view/board/Spine.h"

#include <QTest>

class MotionTest : public QObject
{
    Q_OBJECT

    static constexpr Milliseconds tick = 100ms;
    const Instant m_start = Clock::now();
    std::optional<Game> m_game;
    Animator m_animator;

    void load(const QStringList &rows, Rules rules = {})
    {
        m_game = gameOn(rows, rules);
        m_animator = {};
        m_animator.reset(m_game->world());
    }
    void move(Direction direction) { m_animator.noteMove(m_game->advance({direction}), m_start, tick); }
    Scene after(Milliseconds time) const { return m_animator.sceneAt(m_start + time); }
    /// In cells of ten pixels.
    QList<QPointF> headsAfter(Milliseconds time) const
    {
        QList<QPointF> centres;
        for (const Spine::Place &place :
             Spine(after(time).poses[0], {m_game->category().level.size(), 10}).headPlaces())
            centres += place.centre;
        return centres;
    }
    std::optional<Prop> propAfter(Milliseconds time, Prop::Kind kind) const
    {
        const Scene scene = after(time);
        const auto prop = std::ranges::find(scene.props, kind, &Prop::kind);
        return prop == scene.props.end() ? std::nullopt : std::optional(*prop);
    }

private slots:
    void theHeadSlidesIntoTheCellThatItOccupies()
    {
        load({"o....", "..>..", ".....", "....."});
        move(Direction::Right);
        QCOMPARE(m_game->world().snakes[0].body.head(), Cell(3, 1));
        QCOMPARE(headsAfter(0ms), {QPointF(25, 15)});
        QCOMPARE(headsAfter(50ms), {QPointF(30, 15)});
        QCOMPARE(headsAfter(500ms), {QPointF(35, 15)});
        QVERIFY(m_animator.isMoving(m_start + 99ms) && !m_animator.isMoving(m_start + tick));
    }

    void underWrapItLeavesOneSideWhileItEntersTheOther()
    {
        load({"o...", "...>", "....", "...."}, {.wrap = true});
        QCOMPARE(propAfter(0ms, Prop::Kind::Return).value().at, QPointF(0, 1));
        move(Direction::Right);
        QCOMPARE(headsAfter(50ms), QList({QPointF(0, 15), QPointF(40, 15)}));
    }

    void theEyesLookAtFoodOrWhereItWillTurn()
    {
        load({"o....", "..>..", ".....", "....."});
        QCOMPARE(after(0ms).poses[0].face.gaze, Face::Gaze::Left);
        m_animator.setIntent(0, Direction::Down);
        QCOMPARE(after(0ms).poses[0].face.gaze, Face::Gaze::Right);
    }

    void aMealOpensTheMouthBulgesAndIsReplacedWithAPop()
    {
        load({"......", "..>.o.", "......", "......"});
        move(Direction::Right);
        QCOMPARE(after(0ms).poses[0].face.mouth, Face::Mouth::Open);
        move(Direction::Right);
        QCOMPARE(after(0ms).poses[0].meals, std::vector{m_game->world().snakes[0].body.headSerial()});
        QCOMPARE(after(50ms).poses[0].face.squash, Face::maxSquash);
        QVERIFY(propAfter(100ms, Prop::Kind::Crumb));
        QCOMPARE(propAfter(0ms, Prop::Kind::Food).value().size, 0);
        QCOMPARE(propAfter(1s, Prop::Kind::Food).value().size, Prop::fullSize);
    }

    void aCrashRecoilsMarksTheFatalCellAndComesToRest()
    {
        load({"o....", "..>#.", ".....", "....."});
        move(Direction::Right);
        m_animator.celebrate(m_start);
        QVERIFY(after(60ms).poses[0].recoil > 0 && after(360ms).poses[0].recoil < 0);
        QVERIFY(!after(120ms).shake.isNull() && after(400ms).shake.isNull());
        QCOMPARE(after(1s).captions.at(0).text, "Hit the wall");
        QCOMPARE(propAfter(1s, Prop::Kind::Ring).value().at, QPointF(3, 1));
        QVERIFY(!m_animator.isMoving(m_start + 2500ms));
    }

    void aCrashNamesItsObstacleEvenWithReducedMotion()
    {
        load({"o....", "..>:.", ".....", "....."});
        m_animator.setMotion(Animator::Motion::Reduced);
        move(Direction::Right);
        QCOMPARE(after(0ms).captions.at(0).text, "Hit a closed gate");
        QVERIFY(after(120ms).shake.isNull());
        for (const BoardObject &object : boardObjects())
            QVERIFY2((object.admits != nullptr) == (object.crashText != nullptr), object.key);
    }

    void aWinSlidesThroughTheExitAndItsStarsLandOneByOne()
    {
        load({"o....", "..>E.", ".....", "....."});
        move(Direction::Right);
        m_animator.celebrate(m_start, 2);
        const auto countLandedStars = [this](Milliseconds time) {
            return std::ranges::count_if(after(time).props, [](const Prop &prop) {
                return prop.kind == Prop::Kind::Star && prop.size >= Prop::fullSize;
            });
        };
        QCOMPARE(countLandedStars(300ms), 0);
        QCOMPARE(countLandedStars(600ms), 1);
        QCOMPARE(countLandedStars(1500ms), 2);
        QCOMPARE(after(1s).poses[0].tailLag, -2.0);
        QVERIFY(propAfter(1s, Prop::Kind::Confetti));
        QVERIFY(m_animator.skipCelebration(m_start + 1s));
        QVERIFY(!propAfter(1s, Prop::Kind::Confetti) && !m_animator.skipCelebration(m_start + 1s));
    }

    void aLongGameGrowsItsSnakeAndItsLandscape()
    {
        WorldState world = Game(Setup{}).world();
        for (const auto &[meals, growth] : {std::pair(6, Growth::None),
                                            {7, Growth::Flowers},
                                            {22, Growth::Trees},
                                            {97, Growth::Lanterns},
                                            {397, Growth::Gold}}) {
            world.meals = meals;
            QCOMPARE(getGrowth(world), growth);
        }
        world.rules.quota = 500;
        QCOMPARE(getGrowth(world), Growth::None);
    }

    void theFoodThatWouldPassTheBestIsCrowned()
    {
        load({".....", "..>o.", ".....", "....."});
        move(Direction::Right);
        for (const int best : {1, 2}) {
            Scene scene{&m_game->world()};
            addBestToBeat(scene, best);
            QCOMPARE(std::ranges::count(scene.props, Prop::Kind::Flag, &Prop::kind), 1);
            QCOMPARE(std::ranges::contains(scene.props, Prop::Kind::Crown, &Prop::kind), best == 1);
        }
    }

    void pointsFloatUpFromWhereTheyAreWon()
    {
        load({".....", ".....", ".....", "..>o."});
        move(Direction::Right);
        const Prop early = propAfter(100ms, Prop::Kind::Points).value_or(Prop());
        QCOMPARE(early.number, 1);
        QVERIFY(early.at.x() == 3 && early.at.y() < 2.2);
        QVERIFY(propAfter(500ms, Prop::Kind::Points).value_or(early).at.y() < early.at.y());
        QVERIFY(!propAfter(1s, Prop::Kind::Points) && !m_animator.isMoving(m_start + 1s));
    }

    void aNewBestCrownsTheHeadForAMoment()
    {
        load({"o....", ".....", "..>..", "....."});
        m_animator.markNewBest(m_start);
        QVERIFY(propAfter(200ms, Prop::Kind::Ripple));
        move(Direction::Right);
        QCOMPARE(propAfter(1s, Prop::Kind::Crown).value_or(Prop()).at.x(), 3);
        QVERIFY(!propAfter(2s, Prop::Kind::Crown) && !m_animator.isMoving(m_start + 2s));
    }

    void chevronsShowOnlyTheSafeWaysToStart()
    {
        load({"o.#..", "..>..", ".....", "....."});
        Scene scene{&m_game->world()};
        addWaysToStart(scene);
        QList<Direction> ways;
        std::ranges::transform(scene.props, std::back_inserter(ways), &Prop::facing);
        QCOMPARE(ways, QList({Direction::Right, Direction::Down}));
    }

    void aWarpHasTwoGatesUntilTheTailIsThrough()
    {
        Rules rules{.wrap = true};
        rules.twists.set(rowWithKey(twists(), u"warp") - twists().data());
        Setup setup{{Level::open({12, 12}), rules}};
        while (planMove(Game(setup).world(), Direction::Right).result != MoveResult::Eats)
            ++setup.seed;
        m_game.emplace(setup);
        m_animator.reset(m_game->world());
        const auto gates = [this] {
            return std::ranges::count(after(1s).props, Prop::Kind::Gate, &Prop::kind);
        };
        move(Direction::Right);
        QCOMPARE(gates(), 2);
        m_animator.reset(m_game->world());
        QCOMPARE(gates(), 2);
        for (int moves = 0; moves < 3; ++moves)
            move(Direction::Right);
        QCOMPARE(gates(), 0);
    }

    void reducedMotionHasNoInBetween()
    {
        load({".....", "..>o.", ".....", "....."});
        m_animator.setMotion(Animator::Motion::Reduced);
        move(Direction::Right);
        m_animator.celebrate(m_start);
        m_animator.markNewBest(m_start);
        QVERIFY(!m_animator.isMoving(m_start));
        QCOMPARE(headsAfter(0ms), headsAfter(1s));
        QCOMPARE(after(10ms).props, after(1s).props);
    }
};

REGISTER_TEST(MotionTest, QCoreApplication)
#include "MotionTest.moc"
