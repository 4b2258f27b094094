#include "model/formats/Json.h"
#include "model/formats/LevelFormat.h"
#include "model/formats/ReplayFormat.h"
#include "model/rules/Presets.h"
#include "model/rules/Twist.h"
#include "tests/support/Handovers.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QTest>

class AutopilotTest : public QObject
{
    Q_OBJECT

    static int longestOn(int width) { return width / 2 + 1; }

    static QByteArray textOf(const Game &game) { return compactJson(toJson(game)); }

    static bool hasCoverAtOnce(const Game &game)
    {
        Autopilot autopilot;
        return autopilot.choose(game.world(), 0).move() && autopilot.planner();
    }

    /// It stopped of itself, long before its recording was full, and what it recorded is a legal game.
    static bool endsProperly(const Game &game)
    {
        const WorldState &end = game.world();
        const int cells = end.board.floorCount();
        return (end.outcome != Outcome::Playing || end.rules.wrap) && end.ticks < 22 * cells * cells
               && readReplay(textOf(game)).world() == end;
    }

    static Challenge levelAt(const QString &path)
    {
        QFile file(SOURCE_DIR "/" + path + ".snakelevel");
        return readChallenge(file.open(QFile::ReadOnly) ? file.readAll() : QByteArray());
    }

    static Rules with(const QString &twist, Rules rules = {})
    {
        rules.twists.set(twistWithKey(twist).value());
        return rules;
    }

    static int lengthOf(const Game &game) { return game.world().snakes[0].body.length(); }

private slots:
    void keepsALapAndFillsEveryEvenBoard()
    {
        std::mt19937 random(5);
        const auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };
        for (int round = 0; round < 120; ++round) {
            QSize size(between(4, 11), 2 * between(2, 5));
            if (between(0, 1) == 0)
                size.transpose();
            const Rules rules{.wrap = between(0, 1) == 0,
                              .bite = between(0, 3) > 0,
                              .length = between(1, longestOn(size.width())),
                              .food = between(0, 1) == 0 ? 1 : between(2, foodRule.max)};
            int routes = 0;
            int laps = 0;
            const Game game = autopiloted(
                Game({{Level::open(size), rules}, Seed(random())}),
                [&](const Autopilot &autopilot, const WorldState &world) {
                    if (world.outcome == Outcome::Playing && autopilot.plannedPath(world).empty()) {
                        ++routes;
                        laps += autopilot.planner() && autopilot.planner()->hasLap() ? 1 : 0;
                    }
                });
            QVERIFY2(game.world().outcome == Outcome::Won && laps == routes, textOf(game));
            QCOMPARE(routes, game.world().snakes[0].score - 1);
            QCOMPARE(game.world().snakes[0].body.length(), size.width() * size.height());
        }
    }

    void fillsEveryOddBoard()
    {
        std::mt19937 random(6);
        const auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };
        for (int round = 0; round < 300; ++round) {
            const QSize size(2 * between(2, 5) + 1, 2 * between(2, 4) + 1);
            const Rules rules{.wrap = between(0, 1) == 0,
                              .bite = between(0, 3) > 0,
                              .length = between(1, longestOn(size.width())),
                              .food = between(0, 1) == 0 ? 1 : between(2, 15)};
            const Game game = solve({{Level::open(size), rules}, Seed(random())});
            QVERIFY2(game.world().outcome == Outcome::Won, textOf(game));
            QCOMPARE(lengthOf(game), size.width() * size.height());
        }
    }

    void fillsAllButOneCellBetweenTwoStrayWalls()
    {
        // Both walls are of one colour, so no snake can lie on all 1,598 cells.
        QCOMPARE(lengthOf(solve({levelAt("tests/data/mazes/two-walls").category(), 1})), 1597);
    }

    void fillsAMaze_data()
    {
        QTest::addColumn<int>("cellsLeft");
        QTest::newRow("islands") << 0; // Only portals join its rooms.
        QTest::newRow("hourglass") << 0;
        QTest::newRow("labyrinth") << 3;
        QTest::newRow("orchard") << 17;
        QTest::newRow("honeycomb") << 53;
    }

    void fillsAMaze()
    {
        QFETCH(int, cellsLeft);
        const Challenge maze = levelAt(QStringLiteral("resources/levels/") + QTest::currentDataTag());
        const Game game = solve({{maze.level, {.wrap = maze.category().rules.wrap}}, 2});
        QCOMPARE(game.world().board.floorCount() - lengthOf(game), cellsLeft);
    }

    void winsUnderTwistsThatKeepACover()
    {
        for (const char *twist : {"bonus", "fog", "cheese", "layers", "bridges", "dice", "peaceful"}) {
            for (Seed seed = 0; seed < 6; ++seed) {
                const Game game = solve({{Level::open({9, seed % 2 == 0 ? 8 : 9}), with(twist)}, seed});
                QVERIFY2(game.world().outcome == Outcome::Won, textOf(game));
            }
        }
    }

    void fillsAQuarterOfTheBoardUnderEachTwist()
    {
        for (const Twist &twist : twists()) {
            for (Seed seed = 0; seed < 3; ++seed) {
                const Game game = solve({{.rules = with(twist.key, {.quota = 100})}, seed});
                // A sprint is over too soon.
                QVERIFY2(game.world().snakes[0].isAlive(), textOf(game));
                QVERIFY2(game.score() >= (game.world().timeLimit ? 30 : 100), textOf(game));
            }
        }
    }

    void showsItsWayToFoodUnderTwists()
    {
        for (const char *twist : {"poison", "rubble", "flip", "statue", "thorns", "gates", "fog"}) {
            Game game({{.rules = with(twist, {.quota = 10})}, 4});
            Autopilot autopilot;
            int shown = 0;
            for (std::vector<Cell> path; game.canAdvance();) {
                game.advance({autopilot.choose(game.world(), 0).move().value()});
                const WorldState &world = game.world();
                const std::vector<Cell> former = std::exchange(path, autopilot.plannedPath(world));
                if (!path.empty()) {
                    QCOMPARE(path.back(), world.board.food().front());
                    QCOMPARE((path.front() - world.snakes[0].body.head()).manhattanLength(), 1);
                    ++shown;
                }
                if (former.size() > 1)
                    QCOMPARE(path, std::vector(former.begin() + 1, former.end()));
            }
            QVERIFY2(shown > game.world().ticks * 3 / 4, twist);
        }
    }

    void showsItsWayToAKey()
    {
        Game game({{Level::fromRows({"......K.", "..>.....", "........", "......k."}), {}}, 1});
        Autopilot autopilot;
        game.advance({autopilot.choose(game.world(), 0).move().value()});
        const std::vector<Cell> path = autopilot.plannedPath(game.world());
        QCOMPARE(path.size(), 5U);
        QCOMPARE(path.back(), Cell(6, 3));
    }

    void leavesByAnExitWhenNoFoodIsLeft()
    {
        const Level level = Level::fromRows({"......*.", "..>.....", "........", "E......."});
        const Game game = solve({{level, {.objectiveId = ObjectiveId::Collect}}});
        QCOMPARE(game.world().outcome, Outcome::Won);
        QCOMPARE(game.world().snakes[0].body.head(), Cell(0, 3));
    }

    void hasACoverFromEveryStart()
    {
        forEachCell(QRect(QPoint(Level::minSide, Level::minSide), QPoint(16, 16)), [](Cell size) {
            for (int length = 1; length <= longestOn(size.x()); ++length) {
                for (const bool wrap : {false, true}) {
                    const Game game(
                        Setup{{Level::open({size.x(), size.y()}), {.wrap = wrap, .length = length}}});
                    QVERIFY2(hasCoverAtOnce(game), textOf(game));
                }
            }
        });
        for (const Preset &preset : presets())
            QVERIFY2(hasCoverAtOnce(Game({preset.category()})), preset.key);
    }

    void endsWithoutAGuarantee_data()
    {
        QTest::addColumn<bool>("wrap");
        QTest::addColumn<bool>("bite");
        QTest::newRow("walls") << false << true;
        QTest::newRow("wrap") << true << true;
        QTest::newRow("walls, no bite") << false << false;
        QTest::newRow("wrap, no bite") << true << false;
    }

    void endsWithoutAGuarantee()
    {
        QFETCH(bool, wrap);
        QFETCH(bool, bite);
        const Level deadEnd = Level::fromRows({"......", "..>...", "#.####", "#.####", "######"});
        for (Seed seed = 0; seed < 4; ++seed) {
            const Rules rules{.wrap = wrap, .bite = bite, .length = 2, .food = seed % 2 == 0 ? 1 : 4};
            for (const Game &start :
                 {Game({{Level::open({5, 5}), rules}, seed}), Game({{Level::open({9, 7}), rules}, seed}),
                  Game({{maze(), rules}, seed}), Game({{deadEnd, rules}, seed}),
                  tangled({{Level::open({8, 8}), rules}, seed}, 18)}) {
                const Game game = autopiloted(start);
                QVERIFY2(endsProperly(game), textOf(game));
            }
        }
    }

    void winsOnceATangledSnakeHasACover()
    {
        int covered = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            bool hadCover = false;
            const Game game = autopiloted(tangled({{Level::open({8, 7}), {.bite = seed % 4 > 0}}, seed}, 14),
                                          [&](const Autopilot &autopilot, const WorldState &) {
                                              hadCover = hadCover || autopilot.planner();
                                          });
            covered += hadCover ? 1 : 0;
            QVERIFY2(!hadCover || game.world().outcome == Outcome::Won, textOf(game));
        }
        QVERIFY(covered > 20);
    }

    void solvesToTheSameMarkedReplayEachTime()
    {
        const Setup setup{{Level::open({8, 6})}, 3};
        const Game game = readReplay(textOf(solve(setup)));
        QCOMPARE(game.world().outcome, Outcome::Won);
        QCOMPARE(game.category().kind, Kind::Autopilot);
        QVERIFY(game.replay() == solve(setup).replay());
    }

    void movesTheSameWhateverFoodComesNext_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("with a cover") << Rules{};
        QTest::newRow("with rehearsals") << with("arrows");
    }

    void movesTheSameWhateverFoodComesNext()
    {
        QFETCH(Rules, rules);
        int otherFutures = 0;
        for (int score = 0; score < 30; ++score) {
            std::array<GameState, 2> states{initialState({{Level::open({8, 8}), rules}, 1}),
                                            initialState({{Level::open({8, 8}), rules}, 1})};
            std::array<Autopilot, 2> pilots;
            while (states[0].world.snakes[0].score <= score) {
                if (states[1].world.snakes[0].score == score)
                    states[1].foodGenerator.seed(100 + score);
                const std::optional<Direction> move = pilots[0].choose(states[0].world, 0).move();
                QVERIFY(move && move == pilots[1].choose(states[1].world, 0).move());
                for (GameState &state : states)
                    advanceTick(state, {*move});
            }
            otherFutures += states[0].world.board.food() != states[1].world.board.food() ? 1 : 0;
        }
        QVERIFY(otherFutures > 20);
    }
};

REGISTER_TEST(AutopilotTest, QCoreApplication)
#include "AutopilotTest.moc"
