#include "model/formats/CategoryFormat.h"
#include "model/rules/Presets.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QtTest>

using Rows = QStringList;

namespace {

/// Each snake's crash, with a dash for a living one.
QString crashesOf(const Game &game)
{
    QStringList words;
    for (const Snake &snake : game.world().snakes)
        words += snake.isAlive() ? QLatin1String("-") : keyOf(crashes, snake.crash);
    return words.join(u' ');
}

} // namespace

class RulesTest : public QObject
{
    Q_OBJECT

private slots:
    void moduloIsNeverNegative()
    {
        QCOMPARE(modulo(-1, 20), 19);
        QCOMPARE(modulo(-20, 20), 0);
        QCOMPARE(modulo(-41, 20), 19);
        QCOMPARE(wrapped({5, -1}, {5, 4}), Cell(0, 3));
    }

    void openBoardStartsInTheMiddle()
    {
        QCOMPARE(Level::open({5, 4}).rows(), (Rows{".....", ".....", "..>..", "....."}));
    }

    void firstStartsInReadingOrderAreUsed()
    {
        const Game game = gameOn({"....", "v.<.", "...^", "...."}, {.length = 2}, 2);
        QCOMPARE(pictureOf(game), (Rows{"a...", "A.Bb", "....", "...."}));
    }

    void unreachableFloorIsWall()
    {
        const Rows level{"..>#.", "...#.", "#####", ".#.#>"};
        QCOMPARE(pictureOf(gameOn(level)), (Rows{"aaA##", "...##", "#####", "#####"}));
        QCOMPARE(pictureOf(gameOn(level, {.wrap = true})), (Rows{"aaA#.", "...#.", "#####", ".#.#."}));
    }

    void eatingGrowsAndScores()
    {
        const Game game = played(gameOn({"..>.o", ".....", ".....", "....."}), {"RR"});
        QCOMPARE(pictureOf(game)[0], ".aaaA");
        QCOMPARE(game.world().snakes[0].score, 1);
        QCOMPARE(game.world().board.food().size(), 1U);
    }

    void crashedSnakeKeepsItsPlace()
    {
        const Game start = gameOn({"..>#", "....", "....", "o..."});
        for (const QString move : {"R", "U"}) {
            const Game game = played(start, {move});
            QCOMPARE(crashesOf(game), "wall");
            QCOMPARE(pictureOf(game), pictureOf(start));
            QCOMPARE(game.world().outcome, Outcome::Over);
            QVERIFY(!game.canAdvance());
        }
    }

    void wrappingIntoAWallCrashes()
    {
        const Game game = played(gameOn({"#..>", "....", "....", "o..."}, {.wrap = true}), {"R"});
        QCOMPARE(crashesOf(game), "wall");
    }

    void ownBodyBitesButALeavingTailDoesNot()
    {
        const Rows level{"....>", ".....", ".....", "o...."};
        QCOMPARE(crashesOf(played(gameOn(level, {.length = 5}), {"DLU"})), "self");
        QCOMPARE(crashesOf(played(gameOn(level, {.length = 4}), {"DLURDLU"})), "-");
        const Game crossed = played(gameOn(level, {.bite = false, .length = 5}), {"DLU"});
        QCOMPARE(crashesOf(crossed), "-");
        QCOMPARE(pictureOf(crossed), (Rows{"...Aa", "...aa", ".....", "....."}));
    }

    void anotherTailBlocksOnlyWhileItsSnakeEats()
    {
        const Game sliding = played(gameOn({".>..", "^...", "....", "...o"}, {.length = 2}, 2), {"R", "U"});
        QCOMPARE(pictureOf(sliding), (Rows{"BaA.", "b...", "....", "...."}));
        const Game eating = played(gameOn({".>o.", "^...", "....", "...."}, {.length = 2}, 2), {"R", "U"});
        QCOMPARE(crashesOf(eating), "- snake");
        QCOMPARE(eating.world().winner, std::optional(0));
    }

    void otherSnakesBlockWithoutBite()
    {
        const Game start = gameOn({"..>.", ".^..", "....", "...o"}, {.bite = false}, 2);
        QCOMPARE(crashesOf(played(start, {"R", "U"})), "- snake");
    }

    void wallComesBeforeSnake()
    {
        const Game start = gameOn({">#<.", "....", "....", "...o"}, {.length = 1}, 2);
        QCOMPARE(crashesOf(played(start, {"R", "L"})), "wall wall");
    }

    void headsThatMeetOrSwapDraw()
    {
        for (const QString row : {">o<.", "><.o"}) {
            const Game game = played(gameOn({row, "....", "....", "...."}, {.length = 1}, 2), {"R", "L"});
            QCOMPARE(crashesOf(game), "snake snake");
            QCOMPARE(game.world().snakes[0].score + game.world().snakes[1].score, 0);
            QVERIFY(!game.world().winner);
        }
    }

    void survivorWinsOrElseTheHighestScore()
    {
        const Game start = gameOn({">o#.", ">...", "....", "...."}, {.length = 1}, 2);
        QCOMPARE(played(start, {"RR", "DD"}).world().winner, std::optional(1));
        QCOMPARE(played(start, {"RR", "DL"}).world().winner, std::optional(0));
    }

    void snakeThatCrashedEarlierCannotWin()
    {
        const Game start = gameOn({">o#...", "######", "###>..", "###>.."}, {.length = 1}, 3);
        const Game game = played(start, {"RR", "RRR", "RRR"});
        QCOMPARE(crashesOf(game), "wall wall wall");
        QCOMPARE(game.world().snakes[0].score, 1);
        QVERIFY(game.world().winner != 0);
    }

    void speedUp_data()
    {
        QTest::addColumn<int>("tickMs");
        QTest::addColumn<int>("score");
        QTest::addColumn<int>("expected");
        const int rows[][3] = {{120, 4, 120}, {120, 5, 110}, {120, 10, 102},    {120, 50, 52},
                               {120, 55, 50}, {70, 15, 55},  {2000, 39999, 50}, {30, 100, 30}};
        for (const auto &[tickMs, score, expected] : rows)
            QTest::addRow("%d ms at %d", tickMs, score) << tickMs << score << expected;
    }

    void speedUp()
    {
        QFETCH(int, tickMs);
        QFETCH(int, score);
        QTEST(int(Rules{.tickMs = tickMs, .speedUp = true}.tickDuration(score).count()), "expected");
        QCOMPARE(Rules{.tickMs = tickMs}.tickDuration(score).count(), tickMs);
    }

    void presetsAreAsDocumented()
    {
        const std::vector<std::pair<QString, Category>> expected{
            {"classic", {}},
            {"kids", {Level::open({20, 20}), {.length = 1, .tickMs = 200}}},
            {"arcade", {Level::open({24, 16}), {.length = 1, .tickMs = 100}}},
            {"meadow", {Level::open({32, 24}), {.tickMs = 400}}},
            {"zen", {Level::open({40, 20}, Cell(3, 2)), {.bite = false, .tickMs = 150}}}};
        QCOMPARE(presets().size(), expected.size());
        for (const auto &[key, category] : expected) {
            const Preset *preset = rowWithKey(presets(), key.toUpper());
            QVERIFY2(preset && preset->category() == category, qPrintable(key));
            QCOMPARE(presetOf(category), preset);
            QVERIFY(isPlayable(category));
        }
        QVERIFY(!presetOf({Level::open({21, 20})}));
    }

    void speedsAndDifficultiesAreAsDocumented()
    {
        QVERIFY(
            std::ranges::equal(speeds(), std::array{400, 200, 150, 120, 100, 70, 50}, {}, &Speed::tickMs));
        const auto title = [](const Rules &rules) {
            return QString(difficultyOf(rules) ? difficultyOf(rules)->title : "");
        };
        QCOMPARE(title({.wrap = true, .tickMs = 200}), "Easy");
        QCOMPARE(title({.length = 1, .food = 5}), "Normal");
        QCOMPARE(title({.tickMs = 100, .speedUp = true}), "Hard");
        QCOMPARE(title({.tickMs = 70, .speedUp = true}), "Expert");
        QCOMPARE(title({.wrap = true}), "");
    }

    /// Stored scores are filed under these keys: a change here would orphan them.
    void categoryKeysNeverChange()
    {
        QCOMPARE(keyOf(Category{}), "8ba3efd574740895");
        QCOMPARE(keyOf(Category{Level::open({4, 4}), {.wrap = true, .length = 1}, 2, Kind::Race}),
                 "ef2c2c5c89e584ee");
    }

    void everyPartOfACategoryChangesItsKey()
    {
        const std::vector<Category> categories{{},
                                               {.level = Level::open({20, 21})},
                                               {.level = Level::open({20, 20}, Cell(3, 2))},
                                               {.rules = {.wrap = true}},
                                               {.rules = {.bite = false}},
                                               {.rules = {.length = 4}},
                                               {.rules = {.food = 2}},
                                               {.rules = {.tickMs = 121}},
                                               {.rules = {.speedUp = true}},
                                               {.snakes = 2},
                                               {.kind = Kind::Daily}};
        QSet<QString> keys;
        for (const Category &category : categories)
            keys += keyOf(category);
        QCOMPARE(keys.size(), std::ssize(categories));
    }
};

REGISTER_TEST(RulesTest, QCoreApplication)
#include "RulesTest.moc"
