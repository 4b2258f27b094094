#include "model/formats/ReplayFormat.h"
#include "model/formats/ShareCode.h"
#include "model/replay/Timeline.h"
#include "model/rules/StateKey.h"
#include "model/steering/Solver.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Twisted.h"

/// The inputs, events and state of advanceTick().
class TickTest : public QObject
{
    Q_OBJECT

    /// The first crash in the last tick of `letters`, which holds one string for each snake.
    static SnakeCrashed playToCrash(const Game &start, QStringList letters)
    {
        TickInput last(static_cast<int>(letters.size()));
        for (int snake = 0; snake < letters.size(); ++snake) {
            last.snakes[snake] = directionOf(letters[snake].back());
            letters[snake].chop(1);
        }
        const GameEvents events = played(start, letters).advance(last);
        return (selectEvents<SnakeCrashed>(events) | std::ranges::to<std::vector>()).at(0);
    }

    /// 100 snakes from the start, and one more after every fifth tick.
    static Game playCrowd(Seed seed)
    {
        std::mt19937 random(seed);
        Game game({{Level::openFor(100, {60, 200}), {.wrap = true, .food = 25}, 100}, seed});
        while (game.world().ticks < 200 && game.canAdvance()) {
            TickInput input = randomMoves(game.world(), random);
            const Start start{game.world().board.floorCell(static_cast<int>(random() % 12'000)),
                              Direction::Up};
            if (game.world().ticks % 5 == 0 && game.world().allowsEntry(start))
                input.entries = {start};
            game.advance(input);
        }
        return game;
    }

    /// A small puzzle with `twists`, and with the marks of `object` in place of `x`.
    static GameState createPuzzle(TwistSet twists, const BoardObject &object)
    {
        QStringList rows{"..*..", ".>.x.", "*..y.", "...#*", "p...."};
        rows.replaceInStrings("x", QString(object.marks.front()))
            .replaceInStrings("y", QString(object.marks.back()));
        return initialState(
            {{Level::fromRows(rows),
              {.wrap = true, .length = 2, .twists = twists, .objectiveId = ObjectiveId::Puzzle}}});
    }

    static std::string makeSolverKey(WorldState world)
    {
        normalizePuzzleState(world);
        return makeStateKey(world);
    }

private slots:
    void aMealGivesItsEvents()
    {
        Game game = gameOn({"......", "..>o..", "......", "......"});
        const GameEvents events = game.advance({Direction::Right});
        QCOMPARE(events.size(), 2);
        QCOMPARE(std::get<FoodEaten>(events[0]).cell, Cell(3, 1));
        QCOMPARE(std::get<SnakeMoved>(events[1]).target, Cell(3, 1));
    }

    void aCrashNamesItsCulprit()
    {
        const Game two = gameOn({"..>....", ".......", "....<..", "......."}, {}, 2);
        const SnakeCrashed intoBody = playToCrash(two, {"RDD", "LLL"});
        QCOMPARE(intoBody.snake, 0);
        QCOMPARE(intoBody.target, Cell(3, 2));
        QCOMPARE(intoBody.collision.culprit, 1);
        QCOMPARE(playToCrash(two, {"RD", "LU"}).collision.culprit, 1);

        const SnakeCrashed intoWall = playToCrash(two, {"U", "L"});
        QCOMPARE(intoWall.collision.cause, Crash::Wall);
        QVERIFY(!intoWall.collision.culprit && !intoWall.collision.obstacle);

        const SnakeCrashed intoGate = playToCrash(gameOn({"......", "..>:..", "......", "......"}), {"R"});
        QCOMPARE(intoGate.collision.obstacle, ItemType::Gate);
    }

    void aLateSnakeWaitsOneTickAndThenMoves()
    {
        Game game({{Level::open({10, 10})}});
        TickInput input{Direction::Right};
        input.entries = {{{0, 9}, Direction::Up}};
        game.advance(input);
        QCOMPARE(game.world().snakes.at(1).body.head(), Cell(0, 9));
        game.advance({Direction::Right, Direction::Up});
        QCOMPARE(game.world().snakes.at(1).body.head(), Cell(0, 8));
        QCOMPARE(game.replay().ticks(), 2);
    }

    void aCrowdWithLateSnakesReplaysAndSeeks()
    {
        for (const Seed seed : {1, 2, 3}) {
            const Game game = playCrowd(seed);
            QVERIFY(game.world().snakeCount() > 130);
            const Grid<int> segments = segmentsOf(game.world());
            forEachCell(segments.bounds(),
                        [&](Cell cell) { QCOMPARE(game.world().board[cell].segments, segments[cell]); });

            const Timeline timeline(game.replay());
            QVERIFY(timeline.game().state() == game.state());
            for (const int tick : {0, 5, 6, 7, 111}) {
                Game rewound = game;
                rewound.rewindTo(tick);
                QCOMPARE(rewound.world().ticks, tick);
                QVERIFY(timeline.gameAt(tick).state() == rewound.state());
            }
        }
    }

    void version1RefusesWhatItCannotHold()
    {
        const Game game = playCrowd(1);
        QCOMPARE(refusalOf([&] { toJson(game); }), "A replay must have the moves of 1 to 6 snakes.");
        QCOMPARE(refusalOf([&] { shareCodeOf({game, {}, {}}); }),
                 "A replay must have the moves of 1 to 6 snakes.");
    }

    void aTwistCanApplyToOneSnakeOnly()
    {
        const Level level = Level::fromRows({"..>*....", "........", "..>*....", "........"});
        GameState state = initialState({{level, with("flip"), 2}});
        state.world.snakes[1].twists.reset();
        advanceTick(state, {Direction::Right, Direction::Right});
        QCOMPARE(state.world.snakes[0].body.head(), Cell(0, 0));
        QCOMPARE(state.world.snakes[1].body.head(), Cell(3, 2));

        state = initialState({{level, with("peaceful"), 2}});
        state.world.snakes[1].twists.reset();
        const SnakeMoves moves = planMoves(state.world, {Direction::Down, Direction::Up});
        QCOMPARE(moves[0].result, MoveResult::Waits);
        QCOMPARE(moves[1].result, MoveResult::Crashes);
    }

    void eachObjectHasTheTypeOfItsRow()
    {
        for (int index = 0; const BoardObject &object : boardObjects())
            QCOMPARE(std::to_underlying(object.type), index++);
    }

    /// A twist or an object that depends on something that the solver resets fails here.
    void worldsWithEqualSolverKeysBehaveAlike()
    {
        int repeatCount = 0;
        for (std::size_t twist = 0; twist < twists().size(); ++twist) {
            for (const BoardObject &object : boardObjects()) {
                if (!twists()[twist].isDeterministic || object.marks.empty()
                    || object.type == ItemType::Portal || object.habit)
                    continue;
                const GameState start = createPuzzle(TwistSet().set(twist), object);
                std::map<std::pair<std::string, Direction>, std::string> successors;
                std::mt19937 random(twist);
                GameState state = start;
                for (int count = 0; count < 400; ++count) {
                    const TickInput input = randomMoves(state.world, random);
                    const std::pair key(makeSolverKey(state.world), input.snakes[0].direction);
                    advanceTick(state, input);
                    const std::string successor = makeSolverKey(state.world);
                    const auto [known, isNew] = successors.emplace(key, successor);
                    QVERIFY2(known->second == successor,
                             qPrintable(twists()[twist].key + QString(u' ') + object.key));
                    repeatCount += isNew ? 0 : 1;
                    if (state.world.outcome != Outcome::Playing)
                        state = start;
                }
            }
        }
        QVERIFY(repeatCount > 1000);
    }
};

REGISTER_TEST(TickTest, QCoreApplication)
#include "TickTest.moc"
