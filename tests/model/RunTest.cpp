#include "model/expedition/Offers.h"
#include "model/expedition/Room.h"
#include "model/expedition/RunTick.h"
#include "model/formats/ReplayFormat.h"
#include "model/formats/ShareCode.h"
#include "model/steering/autopilot/Autopilot.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/RunStatistics.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Twisted.h"

namespace {

/// A run at the door of the room `roomIndex` of the world `worldIndex`.
GameState createRoom(int worldIndex, int roomIndex, RoomPlan plan, Seed seed = 0,
                     const std::vector<PerkSlot> &perks = {}, const std::optional<Level> &level = {})
{
    GameState state = initialState({makeRunCategory(), seed});
    Run &run = *state.world.run;
    run.worlds.fill(worldIndex);
    run.roomIndex = roomIndex;
    run.room = plan;
    for (const PerkSlot &slot : perks)
        grantPerk(run, slot);
    GameEvents events;
    enterRoom({state.world, state.objectGenerator, events}, 24, level);
    return state;
}

/// A room of the second world with no walls, creatures or food, and a clock that does not run out.
GameState createEmptyRoom(const std::vector<PerkSlot> &perks = {})
{
    GameState state = createRoom(0, 4, {}, 0, perks, makeRoomLevel({}, 0));
    for (Creature &creature : state.world.creatures)
        liftCreature(state.world, creature);
    state.world.creatures.clear();
    state.world.run->reserve.clear();
    state.world.run->applesLeft = 0;
    lay(state, {});
    return state;
}

/// Empty if the board agrees with the snake and the creatures, and the run can go on.
QString findInconsistency(const WorldState &world)
{
    const Grid<int> segments = segmentsOf(world);
    int creatureCellCount = 0;
    QString fault;
    forEachCell(world.board.bounds(), [&](Cell cell) {
        const Item *item = world.board.itemAt(cell);
        creatureCellCount += item && objectOf(item->type).habit ? 1 : 0;
        if (world.board[cell].segments != segments[cell]
            || (item && objectOf(item->type).habit && segments[cell] > 0))
            fault = "segments";
    });
    for (const Creature &creature : world.creatures)
        creatureCellCount -=
            creature.isPresent ? getHabit(creature).getSide() * getHabit(creature).getSide() : 0;
    if (world.outcome == Outcome::Playing
        && std::ranges::none_of(allDirections, [&](Direction move) { return world.allows(0, move); }))
        return "no input is allowed";
    return creatureCellCount != 0 ? "creatures" : fault;
}

} // namespace

class RunTest : public QObject
{
    Q_OBJECT

private slots:
    void theOutlinedRingCatchesTheFirstCreature()
    {
        for (int starter = 0; starter < std::ssize(getStarters()); ++starter) {
            GameState state = initialState({makeRunCategory(120, 1, starter), 5});
            play(state, "RRRRRRRRRRUUUULLLLDDD");
            QVERIFY2(state.world.run->progress >= 1, getStarters()[starter].key);
        }
    }

    void crashesCostSegmentsAndThenHearts()
    {
        GameState state = createEmptyRoom();
        const Run &run = *state.world.run;
        play(state, QString(17, u'R'));
        QCOMPARE(state.world.snakes[0].getFullLength(), 21);
        QCOMPARE(run.hearts, 3);
        QVERIFY(state.world.awaitsInput() && !state.world.allows(0, Direction::Right)
                && state.world.allows(0, Direction::Up));
        // Within two seconds of the last harm, and then after them.
        play(state, QString(9, u'U'));
        QCOMPARE(run.hearts, 3);
        play(state, QString(17, u'L'));
        QCOMPARE(run.hearts, 2);
        play(state, QString(17, u'D') + QString(17, u'R'));
        QCOMPARE(state.world.outcome, Outcome::Over);
        QCOMPARE(state.world.snakes[0].crash, Crash::Wall);
    }

    void aSnakeThatIsShutInShedsUntilItIsFree()
    {
        GameState state = createEmptyRoom();
        play(state, "RRRRRRRUULLDRD");
        QVERIFY(state.world.awaitsInput());
        QCOMPARE(findInconsistency(state.world), "");
        QCOMPARE(state.world.snakes[0].getFullLength(), 21);
    }

    void aRoomWithoutProgressEndsAndCostsAHeart()
    {
        GameState state = createEmptyRoom();
        play(state, "R");
        for (int tick = 0; tick < 1000 && !state.world.isChoosing(); ++tick)
            play(state, QString("RDLU").mid(tick / 7 % 4, 1));
        QCOMPARE(state.world.run->stage, Run::Stage::Doors);
        QCOMPARE(state.world.run->roomTicks, getTimeAllowance(state.world));
        QCOMPARE(state.world.run->hearts, 2);
    }

    void threePerksOfAFamilyGiveItsBonus()
    {
        Run run;
        for (const PerkId id : {PerkId::Whirl, PerkId::Lasso, PerkId::Magnet})
            grantPerk(run, {id});
        QVERIFY(!run.findPerk(PerkId::Crush));
        grantPerk(run, {PerkId::Shockwave});
        QVERIFY(run.findPerk(PerkId::Crush));
        grantPerk(run, {PerkId::Bait}, PerkId::Whirl);
        QVERIFY(!run.findPerk(PerkId::Crush) && !run.findPerk(PerkId::Whirl));
    }

    void eachFamilyHasEightPerksWhoseDemosShowThem()
    {
        std::array<int, allPerkFamilies.size()> counts{};
        QStringList faults;
        for (const PerkId id : listPerkIds()) {
            const Perk &perk = getPerk(id);
            if (perk.rarity == Perk::Rarity::FamilyBonus)
                continue;
            ++counts[std::to_underlying(perk.family)];
            GameState state = createPerkDemo(id);
            bool hasActed = false;
            for (const char letter : std::string_view(perk.demo.moves)) {
                QVERIFY2(state.world.allows(0, directionOfLetter(letter)), perk.key);
                hasActed |= containsEvent<PerkTriggered>(advanceTick(state, {directionOfLetter(letter)}));
            }
            if (!hasActed || state.world.run->hearts < 2 || perk.values[0] == perk.values[1])
                faults += perk.key;
        }
        QCOMPARE(faults.join(u' '), "");
        QCOMPARE(counts, (std::array{8, 8, 8, 8}));
    }

    void everyPairOfPerksPlays()
    {
        Seed seed = 0;
        for (const PerkId first : listPerkIds()) {
            for (const PerkId second : listPerkIds() | std::views::drop(std::to_underlying(first) + 1)) {
                ++seed;
                const int level = 1 + static_cast<int>(seed % 2);
                GameState state = createRoom(static_cast<int>(seed % 5), seed % 7 == 0 ? 7 : 6,
                                             {seed % 7 == 0 ? RoomPlan::Aim::Boss : RoomPlan::Aim::Clear},
                                             seed, {{first, level}, {second, level}});
                // It crashes often, which many perks act on.
                SimulatedRunner player(medalSkills[0], {}, seed);
                state.world.run->hearts = 50;
                while (state.world.ticks < 150 && !state.world.isChoosing())
                    advanceTick(state, {player.choose(state.world, 0).direction});
                QVERIFY2(findInconsistency(state.world).isEmpty(),
                         qPrintable(QString(getPerk(first).key) + ' ' + getPerk(second).key));
            }
        }
    }

    void everyRoomCanBeClearedWithEveryAimAndCurse()
    {
        Seed seed = 0;
        int firstTryCount = 0;
        int roomCount = 0;
        for (int worldIndex = 0; const RunWorld &runWorld : getRunWorlds()) {
            QCOMPARE_GE(runWorld.layouts.size(), 8U);
            for (std::size_t index = 0; index < 4 * runWorld.layouts.size() + 5; ++index) {
                // Each layout meets every aim and every kind of creature of its world, and the boss every
                // curse.
                const bool isBoss = index >= 4 * runWorld.layouts.size();
                const RoomPlan plan{isBoss ? RoomPlan::Aim::Boss : static_cast<RoomPlan::Aim>(index % 4),
                                    {},
                                    static_cast<RoomPlan::Curse>(index % 5)};
                const RoomLayout &layout = isBoss ? runWorld.bossLayout : runWorld.layouts[index / 4];
                bool isCleared = false;
                for (int attempt = 0; attempt < 3 && !isCleared; ++attempt) {
                    ++seed;
                    GameState state = createRoom(worldIndex, isBoss ? 7 : 6, plan, seed, {},
                                                 makeRoomLevel(layout, static_cast<int>(seed % 8)));
                    for (RunPilot pilot;
                         state.world.outcome == Outcome::Playing && !state.world.isChoosing();) {
                        advanceTick(state, {pilot.choose(state.world, 0).direction});
                        QVERIFY(state.world.ticks < 3000);
                    }
                    QCOMPARE(findInconsistency(state.world), "");
                    isCleared = state.world.run->stage == Run::Stage::Draft;
                    firstTryCount += isCleared && attempt == 0 ? 1 : 0;
                }
                QVERIFY2(isCleared, qPrintable(QStringLiteral("%1 %2").arg(runWorld.key).arg(index)));
                ++roomCount;
            }
            ++worldIndex;
        }
        QCOMPARE_GT(firstTryCount, roomCount * 9 / 10);
    }

    void noLayoutHasADeadEndOrAWallAtADoor()
    {
        for (const RunWorld &runWorld : getRunWorlds()) {
            std::vector<RoomLayout> layouts(std::from_range, runWorld.layouts);
            layouts.push_back(runWorld.bossLayout);
            for (const auto &[layout, orientation] :
                 std::views::cartesian_product(layouts, std::views::iota(0, 8))) {
                const Level level = makeRoomLevel(layout, orientation);
                const Board board(level, level.starts(), false);
                forEachCell(level.bounds(), [&](Cell cell) {
                    const auto wayCount = std::ranges::count_if(
                        allDirections, [&](Direction way) { return board.isFloor(cell + offset(way)); });
                    const bool isAtDoor = cell.y() == roomEntrance.cell.y() && std::abs(cell.x() - 8) > 4;
                    QVERIFY2(level.at(cell) == Level::wall ? !isAtDoor : board.isFloor(cell) && wayCount >= 2,
                             qPrintable(level.rows().join(u'\n')));
                });
            }
        }
    }

    void randomInputNeverBreaksARun()
    {
        std::mt19937 random(7);
        for (Seed seed = 0; seed < 40; ++seed) {
            GameState state = initialState(
                {makeRunCategory(seed % 2 == 0 ? 50 : 200, 1 + seed % rankCount, seed % 4), seed});
            state.world.run->hearts = 60;
            while (state.world.outcome == Outcome::Playing && state.world.ticks < 3000) {
                Direction move = randomMoves(state.world, random).snakes[0].direction;
                while (!state.world.allows(0, move))
                    move = allDirections[random() % 4];
                advanceTick(state, {move});
                QCOMPARE(findInconsistency(state.world), "");
            }
        }
    }

    void oneSeedDealsTheSameRoomsAndOffersHoweverOneSteers()
    {
        const auto listDeals = [](Pilot &&pilot) {
            Game game(Setup{makeRunCategory(), 11});
            std::vector<std::pair<QStringList, std::vector<PerkSlot>>> deals;
            while (game.canAdvance() && game.world().run->roomIndex < 3) {
                const Run &run = *game.world().run;
                if (run.stage == Run::Stage::Doors)
                    deals.emplace_back(pictureOf(game).replaceInStrings(QRegularExpression("[aA]"), "."),
                                       run.perks);
                game.advance({game.world().isChoosing()
                                  ? Run::encodeOption(run.stage == Run::Stage::Market ? Run::skipOption : 0)
                                  : pilot.choose(game.world(), 0).direction});
            }
            for (auto &[picture, perks] : deals)
                std::ranges::for_each(perks, [](PerkSlot &slot) { slot.charge = 0; });
            return deals;
        };
        const auto deals = listDeals(RunPilot());
        QCOMPARE(deals.size(), 3U);
        QVERIFY(deals == listDeals(SimulatedRunner(medalSkills[2], {}, 3)));
    }

    void aRunIsStoredSharedAndRefusedLikeAnyGame()
    {
        const Game game = solve({makeRunCategory(), 1});
        QCOMPARE(game.world().outcome, Outcome::Won);
        QCOMPARE_GT(game.score(), Run::roomCount * Run::pointsPerRoom);
        const QJsonObject json = toJson(game);
        QVERIFY(playedOut(parseReplay(json)).state() == game.state());
        QVERIFY(decodeGame(findShareCodes(shareCodeOf({game, {}, {}})).games.at(0)).game.state()
                == game.state());

        const auto refuseWithRule = [&](const char *key, const QJsonValue &value) {
            QJsonObject changed = json;
            QJsonObject rules = json["rules"].toObject();
            rules[key] = value;
            changed["rules"] = rules;
            return refusalOf([&] { playedOut(parseReplay(changed)); });
        };
        QVERIFY(refuseWithRule("edition", 2).contains("edition 2"));
        QVERIFY(refuseWithRule("rank", 6).contains("rank"));
        QVERIFY(refuseWithRule("starter", 4).contains("starter"));
        QVERIFY(refuseWithRule("wrap", true).contains("its own rooms and rules"));
        QVERIFY(refuseWithRule("aim", "collect").contains("expedition"));

        Game atDoors(game.setup());
        while (atDoors.world().run->stage != Run::Stage::Doors)
            atDoors.advance({game.replay().inputs[0][atDoors.world().ticks]});
        QVERIFY(refusalOf([&] { played(atDoors, {"D"}); }).contains("is not on offer"));
    }

    /// Stored runs of a released edition must end as they did.
    void editionOneIsUnchanged()
    {
        const QFileInfoList files = QDir(SOURCE_DIR "/tests/data/runs").entryInfoList({"*.snakereplay"});
        QCOMPARE_GE(files.size(), 4);
        for (const QFileInfo &info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(refusalOf([&] { readReplay(file.readAll()); }), "");
        }
    }
};

REGISTER_TEST(RunTest, QCoreApplication)
#include "RunTest.moc"
