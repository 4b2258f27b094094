#include "model/steering/Bot.h"
#include "model/replay/Game.h"
#include "model/rules/Twist.h"
#include "model/steering/Sight.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

Q_DECLARE_METATYPE(Player)

class BotTest : public QObject
{
    Q_OBJECT

private slots:
    void eachBeatsTheOneBelow_data()
    {
        QTest::addColumn<Player>("stronger");
        QTest::addColumn<Player>("weaker");
        QTest::addColumn<ObjectiveId>("aim");
        for (const ObjectiveId aim : {ObjectiveId::Score, ObjectiveId::Feast, ObjectiveId::Squeeze}) {
            QTest::newRow(keyOf(objectiveKeys(), aim).latin1() + QByteArray(": wary, sleepy"))
                << Player::Wary << Player::Sleepy << aim;
            QTest::newRow(keyOf(objectiveKeys(), aim).latin1() + QByteArray(": cunning, wary"))
                << Player::Cunning << Player::Wary << aim;
        }
    }

    void eachBeatsTheOneBelow()
    {
        QFETCH(Player, stronger);
        QFETCH(Player, weaker);
        QFETCH(ObjectiveId, aim);
        int decided = 0;
        int won = 0;
        for (Seed duel = 0; duel < 200; ++duel) {
            Game game({{Level::openFor(2, {26, 20}), {.food = 2, .seconds = 120, .objectiveId = aim}, 2},
                       70'000 + duel});
            const int seat = static_cast<int>(duel % 2);
            Bot first(seat == 0 ? stronger : weaker, 2 * duel + 1);
            Bot second(seat == 1 ? stronger : weaker, 2 * duel + 2);
            while (game.canAdvance())
                game.advance({*first.choose(game.world(), 0).move(), *second.choose(game.world(), 1).move()});
            decided += game.world().winner ? 1 : 0;
            won += game.world().winner == seat ? 1 : 0;
        }
        qInfo("won %d of %d", won, decided);
        QCOMPARE_GE(won * 100, decided * 70);
    }

    void sleepyIsNotSuicidal()
    {
        int early = 0;
        for (Seed seed = 0; seed < 200; ++seed) {
            Game game({{.level = Level::openFor(2, {26, 20}),
                        .rules = {.food = 2, .seconds = 6},
                        .snakes = 2,
                        .players = {Player::Wary, Player::Sleepy}},
                       seed});
            Bot rival(seed % 2 == 0 ? Player::Sleepy : Player::Wary, seed);
            playOut(game, rival);
            early += game.world().snakes[1].isAlive() ? 0 : 1;
        }
        QCOMPARE(early, 0);
    }

    void whatTheFogHidesChangesNothing()
    {
        Rules foggy;
        foggy.twists.set(*twistWithKey(u"fog"));
        const WorldState open = initialState({{Level::openFor(2, {40, 30}), foggy, 2}, 5}).world;
        WorldState walled = open;
        forEachCell(open.board.bounds(), [&](Cell cell) {
            if (!open.isInSight(cell) && open.board.isFree(cell))
                walled.board.addRubble(cell);
        });
        QVERIFY(walled.board != open.board);
        QVERIFY(Sight(walled, 0).world() == Sight(open, 0).world());
    }
};

REGISTER_TEST(BotTest, QCoreApplication)
#include "BotTest.moc"
