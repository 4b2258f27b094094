#include "model/rules/Medals.h"
#include "model/formats/LevelFormat.h"
#include "model/rules/Twist.h"
#include "tests/support/SimulatedPlayer.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace {

constexpr std::array metals{Medal::Bronze, Medal::Silver, Medal::Gold};
constexpr MedalScores noScores{0, 0, 0};

template <typename Value>
Value oneOf(std::mt19937 &random, std::initializer_list<Value> values)
{
    return values.begin()[random() % values.size()];
}

Level anyMaze(std::mt19937 &random)
{
    static const QStringList keys = [] {
        QFile file(SOURCE_DIR "/resources/levels/index.json");
        const QJsonDocument index =
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
        QStringList all = index["mazes"].toVariant().toStringList();
        for (const QJsonValue arena : index["arenas"].toArray())
            all += arena["key"].toString();
        all.sort();
        return all;
    }();
    QFile file(SOURCE_DIR "/resources/levels/" + keys[random() % keys.size()] + ".snakelevel");
    return readLevel(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

/// A category such as people play.
Category sampleCategory(Seed number)
{
    std::mt19937 random(number);
    const auto oneIn = [&](unsigned count) { return random() % count == 0; };
    Category category;
    category.level =
        oneIn(3)
            ? anyMaze(random)
            : Level::open(oneOf<QSize>(
                  random,
                  {{6, 6}, {10, 9}, {12, 12}, {16, 14}, {20, 20}, {20, 20}, {24, 16}, {32, 24}, {40, 30}}));
    category.rules = {.wrap = oneIn(3),
                      .bite = !oneIn(8),
                      .length = oneOf(random, {1, 3, 3, 3, 5}),
                      .food = oneOf(random, {1, 1, 1, 3, 5, 15}),
                      .tickMs = oneOf(random, {50, 70, 100, 120, 120, 150, 200, 400}),
                      .speedUp = oneIn(3),
                      .seconds = oneIn(6) ? oneOf(random, {20, 120, 300}) : 0};
    for (int draws = oneOf(random, {0, 0, 1, 1, 2}); draws > 0; --draws)
        category.rules.twists.set(random() % 8);
    category.kind = oneIn(16) ? Kind::Step : Kind::Normal;
    return shortenedToFit(category).value_or(Category());
}

/// The formula was fitted on samples 0 to 499. A later one may repeat one of those, and is then skipped.
std::vector<Category> unseenCategories(int count)
{
    std::vector<Category> fitted;
    fitted.reserve(500);
    for (Seed number = 0; number < 500; ++number)
        fitted.push_back(sampleCategory(number));
    std::vector<Category> unseen;
    for (Seed number = 1000; std::ssize(unseen) < count; ++number) {
        const Category category = sampleCategory(number);
        if (std::ranges::count(fitted, category) == 0)
            unseen.push_back(category);
    }
    return unseen;
}

/// Anything that the rules allow, playable or not.
Category wildCategory(std::mt19937 &random)
{
    const auto side = [&] {
        return Level::minSide + static_cast<int>(random() % oneOf(random, {2U, 20U, 197U}));
    };
    Category category{random() % 4 == 0 ? anyMaze(random) : Level::open({side(), side()})};
    for (const SwitchRule &rule : switchRules)
        category.rules.*rule.value = random() % 2 == 0;
    for (const NumberRule &rule : numberRules)
        category.rules.*rule.value =
            rule.min + static_cast<int>(random() % oneOf(random, {3, rule.max - rule.min + 1}));
    category.rules.seconds = oneOf(random, {0, 0, 1, 7, 86'400});
    category.rules.twists = withoutClashes(random() % (1U << twists().size()));
    category.rules.twists.reset(twistWithKey(u"peaceful").value());
    category.kind = oneOf(random, {Kind::Normal, Kind::Daily, Kind::Step});
    return category;
}

MedalScores scoresOf(const Category &category)
{
    return medalScoresOf(category).value_or(noScores);
}

/// Scores below 5 count as 5, as a point or two would be a large factor there.
double factorBetween(int one, int other)
{
    const double ratio = std::max(one, 5) / static_cast<double>(std::max(other, 5));
    return std::max(ratio, 1 / ratio);
}

} // namespace

class MedalsTest : public QObject
{
    Q_OBJECT

private slots:
    void aMedalBeginsAtItsScore()
    {
        const MedalScores scores{15, 45, 100};
        Medal below = Medal::None;
        for (const Medal medal : metals) {
            QCOMPARE(scores.medalFor(scores.scoreFor(medal)), medal);
            QCOMPARE(scores.medalFor(scores.scoreFor(medal) - 1), std::exchange(below, medal));
        }
        QCOMPARE(scores.scoreFor(Medal::None), 0);
    }

    void classicIsTheAnchor()
    {
        const MedalScores scores = scoresOf({});
        QCOMPARE(scores, (MedalScores{15, 45, 100}));
        for (std::size_t metal = 0; metal < metals.size(); ++metal)
            QCOMPARE_LE(factorBetween(goodScore({}, medalSkills[metal], 50), scores.scoreFor(metals[metal])),
                        1.25);
    }

    void someGamesHaveNone()
    {
        QVERIFY(!medalScoresOf({Level::openFor(2, {20, 20}), {}, 2}));
        QVERIFY(!medalScoresOf({.rules = {.quota = 10}}));
        QVERIFY(!medalScoresOf(Category().racedOn(7)));
        QVERIFY(!medalScoresOf({.kind = Kind::Practice}));
        QVERIFY(!medalScoresOf({.kind = Kind::Autopilot}));
        QVERIFY(!medalScoresOf({.rules = {.length = 100}}));
        QVERIFY(!medalScoresOf({.rules = {.tickMs = 2000, .seconds = 1}}));
        QVERIFY(!medalScoresOf({Level::fromRows({"..>.", "####", "####", "####"})}));
    }

    void harderGamesAskForLess()
    {
        for (const Category &harder : std::vector<Category>{{Level::open({8, 8})},
                                                            {.rules = {.tickMs = 70}},
                                                            {.rules = {.speedUp = true}},
                                                            {.rules = {.seconds = 60}}})
            QCOMPARE_LT(scoresOf(harder).gold, scoresOf({}).gold);
        for (const Category &easier : std::vector<Category>{{.rules = {.wrap = true}},
                                                            {.rules = {.bite = false}},
                                                            {.rules = {.food = 5}},
                                                            {.kind = Kind::Step}})
            QCOMPARE_GT(scoresOf(easier).silver, scoresOf({}).silver);
    }

    void scoresRiseAndFitTheBoard()
    {
        std::mt19937 random(1);
        int withMedals = 0;
        for (int round = 0; round < 1000; ++round) {
            const Category category = wildCategory(random);
            const MedalScores scores = scoresOf(category);
            if (scores == noScores)
                continue;
            ++withMedals;
            QVERIFY(0 < scores.bronze && scores.bronze < scores.silver && scores.silver < scores.gold);
            QCOMPARE_LE(scores.gold,
                        initialState({category}).world.board.floorCount() - category.rules.length);
        }
        QCOMPARE_GE(withMedals, 400);
    }

    /// MEDAL_CATEGORIES=300 gives the figures in model/README.md.
    void theFormulaPredictsUnseenCategories()
    {
        constexpr std::array games{60, 30, 15};
        const int count = std::max(20, qEnvironmentVariableIntValue("MEDAL_CATEGORIES"));
        const std::vector<Category> unseen = unseenCategories(count);
        for (std::size_t metal = 0; metal < metals.size(); ++metal) {
            std::vector<double> factors(count);
            for (int index = 0; index < count; ++index) {
                const Category &category = unseen[index];
                // Games without bite are long.
                const int simulated =
                    goodScore(category, medalSkills[metal], category.rules.bite ? games[metal] : 10);
                factors[index] = factorBetween(simulated, scoresOf(category).scoreFor(metals[metal]));
            }
            std::ranges::sort(factors);
            const double median = factors[count / 2];
            const double nineInTen = factors[count * 9 / 10 - 1];
            qInfo("median %.2f, nine in ten %.2f, worst %.2f", median, nineInTen, factors.back());
            QCOMPARE_LE(median, 1.3);
            QCOMPARE_LE(nineInTen, 2.0);
        }
    }
};

REGISTER_TEST(MedalsTest, QCoreApplication)
#include "MedalsTest.moc"
