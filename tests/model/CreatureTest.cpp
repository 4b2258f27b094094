#include "model/formats/LevelFormat.h"
#include "model/rules/Creatures.h"
#include "model/text/Wording.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Twisted.h"

namespace {

/// An 18×14 board with `mark` on `cell`. The head is on (8, 10), facing right.
GameState createCreatureGame(char mark, Cell cell, Rules rules = {.length = 9}, Seed seed = 0)
{
    QStringList rows = Level::open({18, 14}, Cell(8, 10)).rows();
    rows[cell.y()][cell.x()] = QLatin1Char(mark);
    return initialState({{Level::fromRows(rows), rules}, seed});
}

/// The events of ticks in which the snake stays where it is, up to the first with an `Event`.
template <typename Event>
GameEvents waitForEvent(GameState &state)
{
    for (int count = 0; count < 300; ++count) {
        state.world.snakes[0].restTicks = 1;
        if (const GameEvents events = advanceTick(state, {state.world.snakes[0].heading});
            containsEvent<Event>(events))
            return events;
    }
    qFatal("The event did not happen within 300 ticks");
}

} // namespace

class CreatureTest : public QObject
{
    Q_OBJECT

private slots:
    void thereAreNineCreaturesAndFiveBossesWithMarksAndVoices()
    {
        std::array<int, 2> counts{};
        QSet<int> voices;
        for (const BoardObject &object : boardObjects()) {
            if (!object.habit || object.marks.empty())
                continue;
            ++counts[object.habit->isBoss ? 1 : 0];
            voices += std::to_underlying(object.habit->voice);
            QCOMPARE(objectWithMark(object.marks.front()), &object);
        }
        QCOMPARE(counts, (std::array{9, 5}));
        QCOMPARE(voices.size(), 14);
    }

    void aHedgehogIsFatalAndAMouseIsFood()
    {
        GameState hedgehog = createCreatureGame('h', {9, 10});
        play(hedgehog, "R");
        QCOMPARE(describeCrash(hedgehog.world, 0), "Pricked by a hedgehog");
        GameState mouse = createCreatureGame('m', {9, 10});
        play(mouse, "R");
        QCOMPARE(mouse.world.snakes[0].score, 1);
        QVERIFY(mouse.world.creatures.empty() && !mouse.world.board.hasItems());
    }

    void slimeCannotBeTurnedOn()
    {
        GameState state = createCreatureGame('s', {2, 2});
        while (state.world.board.countOf(ItemType::Slime) == 0)
            waitForEvent<CreatureMoved>(state);
        state.world.board.addItem({ItemType::Slime, {9, 10}});
        play(state, "RU");
        QCOMPARE(state.world.snakes[0].body.head(), Cell(10, 10));
    }

    void aFrogLandsOnItsMark()
    {
        GameState state = createCreatureGame('f', {8, 3});
        play(state, "R");
        const Cell mark = state.world.creatures[0].target;
        QCOMPARE_GE((mark - Cell(8, 3)).manhattanLength(), 3);
        waitForEvent<CreatureMoved>(state);
        QCOMPARE(state.world.creatures[0].cell, mark);
    }

    void aCrabCutsAtMostAThirdAndLeavesScraps()
    {
        GameState state = createCreatureGame('c', {5, 9});
        const GameEvents events = waitForEvent<SnakeCut>(state);
        QCOMPARE(selectEvents<SnakeCut>(events).front().lostCount, 3);
        QCOMPARE(state.world.snakes[0].body.length(), 6);
        QCOMPARE(state.world.board.countOf(ItemType::Scrap), 3);
    }

    void anAntCarriesFoodOff()
    {
        GameState state = createCreatureGame('a', {2, 2});
        lay(state, {{5, 2}});
        while (state.world.creatures[0].counter == 0)
            waitForEvent<CreatureMoved>(state);
        QVERIFY(!state.world.board[Cell(5, 2)].food);
    }

    void aMoleLeavesAndComesUpElsewhere()
    {
        GameState state = createCreatureGame('o', {2, 2});
        const GameEvents events = waitForEvent<CreatureMoved>(state);
        QVERIFY(!selectEvents<CreatureMoved>(events).front().from);
        QCOMPARE(state.world.board.countOf(ItemType::Mole), 1);
    }

    void aHawkStrikesTheMarkedLane()
    {
        GameState state = createCreatureGame('w', {2, 2});
        const GameEvents events = waitForEvent<AreaStruck>(state);
        QCOMPARE(selectEvents<AreaStruck>(events).front().area, QRect(0, 10, 18, 1));
        QCOMPARE(describeCrash(state.world, 0), "Struck by a hawk");
    }

    void aWebStretchesTheSnake()
    {
        GameState state = createCreatureGame('y', {2, 2});
        state.world.board.addItem({ItemType::Web, {1, 10}});
        lay(state, {{0, 0}});
        play(state, "RRRRRR");
        QCOMPARE(state.world.snakes[0].body.length(), 13);
    }

    void eachBossAsksForItsOwnCoil()
    {
        const auto isOpen = [](const GameState &state, int cellCount) {
            return isCatchable(state.world, state.world.creatures[0], cellCount);
        };
        QVERIFY(isOpen(createCreatureGame('T', {3, 3}), 40));
        QVERIFY(isOpen(createCreatureGame('W', {3, 3}), 20) && !isOpen(createCreatureGame('W', {3, 3}), 21));
        GameState mongoose = createCreatureGame('M', {3, 3}, with("peaceful"));
        QVERIFY(!isOpen(mongoose, 4));
        waitForEvent<AreaStruck>(mongoose);
        QVERIFY(isOpen(mongoose, 4));

        GameEvents events;
        GameState queen = createCreatureGame('Q', {3, 3});
        play(queen, "R");
        QVERIFY(!isOpen(queen, 4));
        beatCreature({queen.world, queen.objectGenerator, events}, queen.world.creatures.at(1).id,
                     CreatureBeaten::Means::Coil);
        QVERIFY(isOpen(queen, 4));

        GameState dragon = createCreatureGame('G', {3, 3});
        play(dragon, "R");
        QVERIFY(!isOpen(dragon, 4));
        for (int health = 9; health > 0; --health) {
            QCOMPARE(dragon.world.creatures.at(0).health, health);
            beatCreature({dragon.world, dragon.objectGenerator, events}, dragon.world.creatures.at(1).id,
                         CreatureBeaten::Means::Coil);
        }
        QVERIFY(dragon.world.creatures.empty() && !dragon.world.board.hasItems());
    }

    void everyHarmIsAnnouncedFor600MsAtAnySpeed()
    {
        std::mt19937 random(1);
        for (const BoardObject &object : boardObjects()) {
            if (!object.habit || object.marks.empty() || !object.admits)
                continue;
            for (const int tickMs : {50, 120, 400}) {
                GameState state = createCreatureGame(
                    object.marks.front(), {8, 4},
                    with("peaceful", with("coil", {.length = 9, .tickMs = tickMs})), random());
                std::deque<std::vector<Creature>> history;
                for (int tick = 0; tick < 400 && state.world.outcome == Outcome::Playing; ++tick) {
                    history.push_front(state.world.creatures);
                    const GameEvents events = advanceTick(state, randomMoves(state.world, random));
                    const auto wasAnnounced = [&](const QRect &area) {
                        return std::ranges::any_of(
                            history.at(getWarningTicks(state.world) - 1), [&](const Creature &creature) {
                                return creature.threat.contains(area)
                                       || (creature.activity == Creature::Activity::Moving
                                           && getArea(creature, creature.target) == area);
                            });
                    };
                    for (const CreatureMoved &moved : selectEvents<CreatureMoved>(events)) {
                        // One that went underground in the same tick occupies no cell.
                        const Creature &creature = *findCreature(state.world, moved.id);
                        QVERIFY2(!creature.isPresent || wasAnnounced(getArea(creature)), object.key);
                    }
                    for (const AreaStruck &struck : selectEvents<AreaStruck>(events))
                        QVERIFY2(wasAnnounced(struck.area), object.key);
                }
            }
        }
    }

    void impossiblePlacementsAreRefused()
    {
        QVERIFY(refusalOf([] { createCreatureGame('T', {17, 3}); }).contains("two by two"));
        QVERIFY(refusalOf([] {
                    createCreatureGame('h', {3, 3}, {.objectiveId = ObjectiveId::Puzzle});
                }).contains("cannot have creatures"));
    }

    void aTitleOfCreatureMarksIsStillATitle()
    {
        for (const QByteArray title : {"chaos", "moss.", "Two ways"}) {
            const Challenge challenge = readChallenge(title + "\n.....\n..>..\n.....\n.....\n");
            QCOMPARE(challenge.level.title().text, title);
            QCOMPARE(challenge.level.size(), QSize(5, 4));
        }
        const Challenge untitled{Level::fromRows({"hh.hh", "..>..", ".....", "....."})};
        QCOMPARE(readChallenge(toBytes({{}, untitled.level.rows()})).level, untitled.level);
    }
};

REGISTER_TEST(CreatureTest, QCoreApplication)
#include "CreatureTest.moc"
