#include "app/modes/Adventure.h"
#include "app/modes/Epilogue.h"
#include "app/records/Progress.h"
#include "tests/support/Attempts.h"
#include "tests/support/Program.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"
#include "view/style/Theme.h"

#include <QTest>

namespace {

/// As 1.0 kept them.
RecordBook bookWith(std::span<const BuiltInLevel> cleared, int stars)
{
    QVariantMap settings;
    for (const BuiltInLevel &level : cleared)
        settings[RecordBook::settingsKey("stars-" + level.key)] = stars;
    return RecordBook(settings);
}

RecordBook bookOfWins(std::span<const BuiltInLevel> cleared, Milliseconds time, int score = 0)
{
    RecordBook book;
    for (const BuiltInLevel &level : cleared)
        book.update(level.key,
                    CategorySummary{.category = level.category(), .fastestWin = time, .highestWin = score},
                    0);
    return book;
}

QList<int> openStages(const RecordBook &book)
{
    QList<int> open;
    for (const BuiltInLevel &stage : stages()) {
        if (isOpen(book, stage) && book.stars(stage) == 0)
            open += static_cast<int>(&stage - stages().data());
    }
    return open;
}

void win(Sitting &at)
{
    for (int tries = 0; tries < 30 && at.model().phase() != Phase::Won; ++tries) {
        at.play().playAgain();
        for (Autopilot hands; !at.model().hasEnded();)
            at.move(hands.choose(at.model().world(), 0).move().value());
    }
    at.settle();
}

} // namespace

class AdventureTest : public QObject
{
    Q_OBJECT

private slots:
    void fiveWorldsHaveTenStagesAndEveryKindOfGoal()
    {
        QCOMPARE(worlds().size(), 5U);
        QSet<QString> looks;
        for (const World &world : worlds()) {
            QCOMPARE(world.stages.size(), 10U);
            QCOMPARE(Theme::load(world.look()).key, world.look());
            QCOMPARE(std::ranges::count(world.stages, world.look(),
                                        [](const BuiltInLevel &stage) { return stage.headers.look; }),
                     10);
            QVERIFY(!levelWithKey(mazes(), world.stages.back().key));
            looks += world.look();
        }
        QCOMPARE(looks.size(), 5);
        for (const ObjectiveId aim :
             {ObjectiveId::Score, ObjectiveId::Collect, ObjectiveId::Survive, ObjectiveId::Outdo})
            QVERIFY(std::ranges::any_of(
                stages(), [aim](const BuiltInLevel &stage) { return stage.headers.objectiveId == aim; }));
    }

    /// Prints the curve. A win is a recorded game, so each proves its stage winnable.
    void theCurveRisesWithNoWall()
    {
        constexpr int tries = 100;
        double formerMean = 1;
        for (const World &world : worlds()) {
            std::array<double, 3> means{};
            std::array<double, 3> least{1, 1, 1};
            for (const BuiltInLevel &stage : world.stages) {
                const Category category = stage.category();
                for (std::size_t skill = 0; skill < medalSkills.size(); ++skill) {
                    const Attempts attempts = attemptsAt(category, medalSkills[skill], tries);
                    means[skill] += attempts.clearRate() / std::ssize(world.stages);
                    least[skill] = std::min(least[skill], attempts.clearRate());
                    if (skill != 1)
                        continue;
                    QVERIFY2(attempts.clearRate() > 0.12, qPrintable(stage.key));
                    const int par = parFrom(category, attempts);
                    QVERIFY2(std::abs(par - stage.headers.par.value()) <= 2 + par / 6,
                             qPrintable(stage.key + ' ' + QString::number(par)));
                }
            }
            qInfo("%s: mean (least) %% cleared: %.0f (%.0f), %.0f (%.0f), %.0f (%.0f)",
                  world.title.constData(), 100 * means[0], 100 * least[0], 100 * means[1], 100 * least[1],
                  100 * means[2], 100 * least[2]);
            QVERIFY(&world != worlds().data() || least[0] >= 0.15);
            QCOMPARE_GT(least[2], 0.35);
            QCOMPARE_LT(means[1], formerMean);
            QCOMPARE_GT(means[1], formerMean * 0.6);
            formerMean = means[1];
        }
    }

    void theNextTwoStagesAreAlwaysOpen()
    {
        for (int cleared = 0; cleared + 1 < std::ssize(stages()); ++cleared) {
            const QList<int> open = openStages(bookOfWins(std::span(stages()).first(cleared), 1h));
            QVERIFY(open.contains(cleared) && open.contains(cleared + 1));
            QCOMPARE_LE(open.size(), 3);
        }
    }

    void starsOpenAWorldEarly()
    {
        QCOMPARE(openStages(bookOfWins(std::span(stages()).first(6), 1s)), QList({6, 7}));
        QCOMPARE(openStages(bookOfWins(std::span(stages()).first(7), 1s)), QList({7, 8, 10, 11}));
    }

    void whatWasOpenInVersionOneStaysOpen()
    {
        for (int cleared = 0; cleared < std::ssize(mazes()); ++cleared) {
            const RecordBook book = bookWith(std::span(mazes()).first(cleared), 2);
            QCOMPARE(starsIn(book, stages()), 2 * cleared);
            for (const BuiltInLevel &maze : std::span(mazes()).first(cleared + 1))
                QVERIFY2(isOpen(book, maze), qPrintable(maze.key));
        }
    }

    void aWinUnderTheRulesOfVersionOneCounts()
    {
        Category old{mazes().back().level, {.tickMs = 100, .quota = 30}};
        QCOMPARE(starredLevelOf(old)->key, "labyrinth");
        old.rules.tickMs = 400;
        QVERIFY(!starredLevelOf(old));
    }

    void theGoalTheStarClockAndANewMechanicShowInPlay()
    {
        Sitting at;
        at.start<Adventure>(*levelWithKey(stages(), "the-well"));
        at.move(at.model().world().snakes[0].heading);
        const PanelContent content = at.content();
        QCOMPARE(content.rules.front().text, "Eat all the food.");
        QVERIFY(content.meter->text.startsWith("Three stars for"));
        QCOMPARE(content.novelty->title, "New: Key");
    }

    void eachKindOfGoalEarnsStarsThatLast()
    {
        Sitting at;
        for (const char *key : {"picnic", "way-out", "apple-thief", "high-noon"}) {
            const BuiltInLevel &stage = *levelWithKey(stages(), key);
            at.start<Adventure>(stage);
            win(at);
            const QString stars = at.content().summary->figure;
            at.relaunch();
            QCOMPARE_GT(at.book().stars(stage), 0);
            QCOMPARE(at.book().stars(stage), stars.count(u'★'));
        }
    }

    void finishingTheLastWorldEarnsItsPatternAndLeadsHome()
    {
        Sitting at;
        at.quit();
        QByteArray stars = "[best]\n";
        for (const BuiltInLevel &stage : std::span(stages()).first(stages().size() - 1))
            stars += "stars-" + stage.key.toUtf8() + "=1\n";
        written(at.paths.settings(), stars);
        at.relaunch();
        QCOMPARE(worldOwedFor(at.book(), "moons"), &worlds().back());
        at.start<Adventure>(stages().back());
        win(at);
        QCOMPARE(at.content().summary->headline, "World finished!");
        QVERIFY(!worldOwedFor(at.book(), "moons"));
        std::invoke(at.content().choices.front().run);
        QCOMPARE(at.session().mode().type().key, modeTypeEpilogue.key);
        win(at);
        QCOMPARE(at.content().summary->headline, "The End");
    }
    void replayOfWinLandsItsStarsOnlyWhenPlayedToTheEnd()
    {
        Sitting at;
        at.start<Adventure>(stages().front());
        win(at);
        const int starCount = at.content().starCount;
        QCOMPARE_GT(starCount, 0);
        ReplayPlayer &player = at.play().player();
        player.open({std::make_shared<Timeline>(at.game().replay())});
        int winCount = 0;
        connect(&player, &Activity::soundRequested, this,
                [&](Effect effect) { winCount += effect == Effect::Win ? 1 : 0; });
        player.seek(player.timeline()->ticks());
        QCOMPARE(winCount, 0);
        player.seek(player.timeline()->ticks() - 1);
        QCOMPARE(player.content().starCount, 0);
        player.model().advance();
        QCOMPARE(winCount, 1);
        QCOMPARE(player.content().starCount, starCount);
    }
};

REGISTER_TEST(AdventureTest, QCoreApplication)
#include "AdventureTest.moc"
