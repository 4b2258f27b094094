#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "model/rules/Passage.h"
#include "model/steering/Bot.h"
#include "model/steering/autopilot/Autopilot.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Twisted.h"

#include <QtTest>

namespace {

Level levelFor(Seed seed)
{
    QStringList rows{"..>........<..", ".....1..k.....", "..$.....%.....", "..>...##...<..",
                     "....D.##.+..2.", "..!.....*.....", "..>........<..", "....._........",
                     "###K.##=:..###", "..............", ".2...U....1...", ".............."};
    if (seed % 3 != 0)
        rows.replaceInStrings(QRegularExpression(seed % 3 == 1 ? "[^<>#]" : "[^<>]"), ".");
    return Level::fromRows(rows);
}

void checkBoard(const WorldState &world)
{
    const Board &board = world.board;
    const Grid<int> segments = segmentsOf(world);
    for (const Item &item : board.items()) {
        QVERIFY(board.isFloor(item.cell) && board.itemAt(item.cell) == &item);
        QCOMPARE(board[item.cell].food, objectOf(item.type).holdsFood);
    }
    bool isConsistent = true;
    forEachCell(board.bounds(), [&](Cell cell) {
        const Square &square = board[cell];
        const bool isEmpty = !square.food && !square.hasItem && square.segments == 0;
        isConsistent &= square.segments == segments[cell] && !(square.food && square.segments > 0)
                        && board.isFree(cell) == (board.isFloor(cell) && isEmpty);
        if (square.segments > 0) {
            const Body &body = world.snakes[square.owner].body;
            isConsistent &=
                body.indexOf(square.serial) < body.length() && body[body.indexOf(square.serial)].cell == cell;
        }
    });
    QVERIFY(isConsistent);
    QVERIFY(world.outcome != Outcome::Playing || !board.food().empty());
    QVERIFY(!waitsWhenBlocked(world.snakes.front()) || std::ranges::all_of(world.snakes, &Snake::isAlive));
}

/// Bots play, with a random move now and then. Adds the meals to a count.
void playAndCheck(TwistSet chosen, Seed seed, int snakes, int &meals)
{
    std::mt19937 random(seed);
    const Rules rules{.wrap = random() % 2 == 0,
                      .bite = random() % 5 != 0,
                      .length = 1 + int(random() % 3),
                      .food = 1 + int(random() % 6),
                      .twists = chosen};
    Game game(Setup{{levelFor(seed), rules, snakes}, seed});
    const WorldState &world = game.world();
    Bot bot(Player::Wary, seed + 1);
    while (game.canAdvance() && world.ticks < 200) {
        TickInput input = randomMoves(world, random);
        for (int snake = 0; snake < snakes; ++snake) {
            if (world.snakes[snake].isAlive() && random() % 30 != 0)
                input.snakes[snake] = bot.choose(world, snake).direction;
        }
        game.advance(input);
        checkBoard(world);
        QVERIFY2(!QTest::currentTestFailed(), compactJson(toJson(game)));
    }
    QVERIFY(readReplay(compactJson(toJson(game))).state() == game.state());
    meals += world.meals;
}

} // namespace

class TwistMixTest : public QObject
{
    Q_OBJECT

private slots:
    void everyCompatiblePairStaysConsistentAndReplays()
    {
        Seed seed = 0;
        int meals = 0;
        for (std::size_t first = 0; first < twists().size(); ++first) {
            for (std::size_t second = 0; second < first && !QTest::currentTestFailed(); ++second) {
                const TwistSet pair = TwistSet().set(first).set(second);
                for (const int snakes : {1, 2 + int(seed % 5)}) {
                    if (!clashIn(pair))
                        playAndCheck(pair, ++seed, snakes, meals);
                }
            }
        }
        QCOMPARE(seed, 2U * (24 * 23 / 2 - 6));
        QCOMPARE_GT(meals, 5 * int(seed));
    }

    void soDoLargerSets()
    {
        std::mt19937 random(1);
        int meals = 0;
        for (Seed seed = 0; seed < 200 && !QTest::currentTestFailed(); ++seed)
            playAndCheck(withoutClashes(random() % (1U << twists().size())), seed,
                         1 + int(seed % maxVersusSnakes), meals);
        QCOMPARE_GT(meals, 1000);
    }

    /// Quickly enough that it cannot have waited for locks to give way.
    void theAutopilotUnderstandsEachTwist()
    {
        for (const Twist &twist : twists()) {
            int wins = 0;
            for (Seed seed = 0; seed < 10; ++seed) {
                const Game game = solve({{.rules = with(twist.key, {.quota = 15})}, seed});
                wins += game.world().outcome == Outcome::Won && game.world().ticks < 15 * 60 ? 1 : 0;
            }
            QVERIFY2(wins >= 9, qPrintable(QStringLiteral("%1: %2").arg(twist.key).arg(wins)));
        }
    }
};

REGISTER_TEST(TwistMixTest, QCoreApplication)
#include "TwistMixTest.moc"
