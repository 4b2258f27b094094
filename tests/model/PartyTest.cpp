#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "model/formats/ShareCode.h"
#include "model/rules/Passage.h"
#include "model/rules/Twist.h"
#include "model/steering/Bot.h"
#include "model/text/Wording.h"
#include "tests/support/Boards.h"
#include "tests/support/Codes.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

namespace {

Game duel(ObjectiveId aim, const QStringList &rows, int length = 3)
{
    return Game({{Level::fromRows(rows), {.length = length, .tickMs = 500, .objectiveId = aim}, 2}, 1});
}

const QStringList lanes{"....>*......", "............", "............",
                        "............", "............", "....>......."};
const QStringList faceToFace{"..>*..<..", ".........", ".........", "........."};

} // namespace

/// The games of versus.
class PartyTest : public QObject
{
    Q_OBJECT

private slots:
    void inAFeastACrashedSnakeIsFoodAndComesBackSmall()
    {
        const Game game = played(duel(ObjectiveId::Feast, lanes, 4), {"RU", "RR"});
        const Snake &snake = game.world().snakes[0];
        QVERIFY(snake.isAlive() && game.world().outcome == Outcome::Playing);
        QCOMPARE(QList({snake.score, snake.body.length(), snake.restTicks}), QList({0, 1, 4}));
        QCOMPARE(snake.body.head(), Cell(4, 0));
        QVERIFY(game.world().board[Cell(2, 0)].food);

        const Game rested = played(game, {"DDDDD", "RRRRR"});
        QCOMPARE(rested.world().snakes[0].body.head(), Cell(4, 1));
    }

    void togetherSharesTheScoreAndTheLives()
    {
        Game game = played(duel(ObjectiveId::Together, lanes), {"RU", "RD"});
        QCOMPARE(game.score(), 1);
        QCOMPARE(game.world().lives, objectiveTogether.lives - 2);
        while (game.canAdvance())
            game.advance(
                {Direction::Up, game.world().snakes[1].restTicks > 0 ? Direction::Right : Direction::Down});
        QCOMPARE(game.world().lives, 0);
        QVERIFY(!game.world().winner);
    }

    void togetherABumpOnlyWaits()
    {
        const WorldState bumped = played(duel(ObjectiveId::Together, faceToFace), {"RRR", "LLL"}).world();
        QCOMPARE(bumped.lives, objectiveTogether.lives);
        QCOMPARE(bumped.snakes[0].body.head(), Cell(3, 0));
    }

    void togetherACrashingTailStillMakesRoom()
    {
        // The second crashes, the first follows its tail, and the last two bump.
        const Level queue = Level::fromRows({"...>.>", "......", "......", "....>.", ".....^", "......"});
        const Game behind = played(Game({{queue, {.length = 2, .objectiveId = ObjectiveId::Together}, 4}, 1}),
                                   {"R", "R", "R", "U"});
        QCOMPARE(behind.world().snakes[0].body.head(), Cell(4, 0));
    }

    void aSqueezeClosesRingByRingAndCrushesNobody()
    {
        const Level level = Level::fromRows(
            {"..>.....", "........", "........", "........", "....>...", "........", "........", "........"});
        Game game({{level, {.bite = false, .length = 1, .objectiveId = ObjectiveId::Squeeze}, 2}, 1});
        QCOMPARE(findClosingTick(game.world(), {0, 3}), 100);
        QCOMPARE(findClosingTick(game.world(), {1, 3}), 150);
        QVERIFY(!findClosingTick(game.world(), {2, 3}));
        // The first circles through the top row, where it is at tick 100.
        game = played(game, {QString("RDLU").repeated(25), QString("RDLU").repeated(25)});
        const Board &board = game.world().board;
        QVERIFY(board.isWall({7, 7}) && board.isFloor({1, 1}) && board.isFloor({2, 0}));
        QCOMPARE(played(game, {"R", "R"}).world().snakes[0].crash, Crash::Wall);
    }

    void everyEndingSaysWhy()
    {
        const QStringList names{"A", "B"};
        const auto ending = [&](const Game &game) {
            return roundEndingText(game, names).remove(QRegularExpression("[\\x{2068}\\x{2069}]"));
        };
        QLocale::setDefault(QLocale::English);
        QCOMPARE(ending(played(duel(ObjectiveId::Score, faceToFace), {"RR", "LL"})),
                 "Head-on crash: A and B • A has the higher score: 1");
        QCOMPARE(ending(played(duel(ObjectiveId::Score, faceToFace), {"U", "L"})),
                 "A: Hit the wall • B is the last snake alive");
        QCOMPARE(ending(played(duel(ObjectiveId::Score, faceToFace), {"U", "U"})),
                 "A: Hit the wall • B: Hit the wall • The scores are equal");
    }

    void anyGameWithAnyTwistReplaysAndKeepsItsBoardTrue()
    {
        for (Seed seed = 0; seed < 3 * twists().size(); ++seed) {
            Category category{
                Level::openFor(3, {14, 12}), {.wrap = seed % 2 == 0, .food = 3, .seconds = 40}, 3};
            category.rules.objectiveId =
                std::array{ObjectiveId::Feast, ObjectiveId::Squeeze, ObjectiveId::Together}.at(seed % 3);
            category.rules.twists.set(seed / 3);
            category.players.assign(3, Player::Sleepy);
            category.starts = {2, 0, 1};
            Game game({category, seed, {"A", "B", "C"}});
            Bot first(Player::Sleepy, seed);
            playOut(game, first);
            const Game read = readReplay(compactJson(toJson(game)));
            QVERIFY(read.state() == game.state() && read.setup() == game.setup());
            QVERIFY(findSharedGame(shareCodeOf({game, {}, {}}))->game.state() == game.state());
            int segments = 0;
            forEachCell(game.world().board.bounds(),
                        [&](Cell cell) { segments += game.world().board[cell].segments; });
            for (const Snake &snake : game.world().snakes)
                segments -= snake.isAlive() ? snake.body.length() : 0;
            QCOMPARE(segments, 0);
        }
    }

    void startsMustBeEachUsedOnce()
    {
        QJsonObject json = toJson(duel(ObjectiveId::Score, lanes));
        json["starts"] = QJsonArray{1, 1};
        QVERIFY(refusalOf([&] { parseReplay(json); }).contains("starts"));
    }
};

REGISTER_TEST(PartyTest, QCoreApplication)
#include "PartyTest.moc"
