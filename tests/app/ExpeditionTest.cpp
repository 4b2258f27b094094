#include "app/modes/Expedition.h"
#include "app/pages/ExpeditionPage.h"
#include "app/records/RunProgress.h"
#include "model/expedition/Edition.h"
#include "tests/support/Offers.h"
#include "tests/support/Program.h"
#include "tests/support/Runs.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"
#include "view/panel/OfferCard.h"

class ExpeditionTest : public QObject
{
    Q_OBJECT

private slots:
    void aFirstRunStartsFromItsTileAndIsChosenByKeys()
    {
        Window window;
        window.settle();
        window.play({"Expedition"});
        QCOMPARE(window.content().title.section(" • ", 0, 1), "Clear the room • Expedition");
        playRunUntil(window.model(), &Run::isChoosing);
        const Run &run = *window.model().world().run;
        const PerkId second = run.offers.at(1).perk.id;
        // Late keys choose nothing.
        window.press(Qt::Key_Up);
        window.press(Qt::Key_Return);
        waitFor("the cards", [&] { return childOf<GameView>(window.widget()).isChoosing(); });
        window.press(Qt::Key_Return);
        QCOMPARE(run.stage, Run::Stage::Draft);

        waitForOffers(window);
        window.press(Qt::Key_D);
        window.press(Qt::Key_Return);
        QCOMPARE(run.perks.at(0).id, second);
        QCOMPARE(waitForOffers(window).accessibleName(), "Choose a door");
        window.press(Qt::Key_Space);
        QCOMPARE(run.roomIndex, 1);
        QVERIFY(window.board().hasFocus() && !window.model().nextWakeUp());
        window.press(Qt::Key_Right);
        QVERIFY(run.roomTicks == 1 && window.model().nextWakeUp());
    }

    void aPointerChoosesAndTheChoiceSurvivesQuitting()
    {
        Window window({.category = makeRunCategory(), .seed = 4});
        playRunUntil(window.model(), &Run::isChoosing);
        const GameState before = window.model().game().state();
        window.restart();
        OfferView &offers = waitForOffers(window);
        QVERIFY(window.model().game().state() == before);
        OfferCard *third = offers.findChildren<OfferCard *>().at(2);
        QTest::mouseClick(third, Qt::LeftButton);
        if (window.model().world().run->stage == Run::Stage::Draft)
            QTest::mouseClick(third, Qt::LeftButton);
        QCOMPARE(window.model().world().run->perks.at(0).id, before.world.run->offers.at(2).perk.id);
    }

    void aReplayShowsItsChoicesAndItsWorlds()
    {
        Window window({.category = makeRunCategory(), .seed = 1});
        playRunUntil(window.model(), [](const Run &run) { return run.roomIndex == Run::roomsPerWorld; });
        const int lastTick = window.model().world().ticks;
        const QString lastTheme = childOf<GameView>(window.widget()).theme().key;
        QCOMPARE(lastTheme, getRunWorlds()[window.model().world().run->worlds[1]].key);
        window.trigger("&Watch Replay");
        window.awaitReplay();
        QVERIFY(childOf<GameView>(window.widget()).theme().key != lastTheme);
        window.widget().play().player().seek(lastTick - 1);
        QVERIFY(window.content().offers && window.content().offers->recordedOption
                && !window.content().offers->choose);
        QVERIFY(window.board().hasFocus());
    }

    void storedRunsOpenSnakesRanksAndTheCollection()
    {
        Window window;
        Game won = solve({makeRunCategory(), 1});
        won.setKind(Kind::Normal);
        const auto openCamp = [&]() -> ExpeditionPage & {
            window.widget().play().session().trigger(Command::Expedition);
            window.settle();
            return childOf<ExpeditionPage>(window.widget());
        };
        QCOMPARE(partsOf(listOn(openCamp(), "starters"), &TileContent::text).count("Locked"), 3);
        window.profile().records().store({QUuid::createUuid(), won, {}, QDateTime::currentDateTimeUtc()});
        window.restart();
        ExpeditionPage &camp = openCamp();
        QCOMPARE(partsOf(listOn(camp, "starters"), &TileContent::text).count("Locked"), 0);
        QVERIFY(RunProgress(window.profile().book()).discoveries == won.world().run->discoveries);
        QVERIFY(earnedTrophies(window.profile().book()).empty());
        // A run visits three of the five worlds.
        QCOMPARE(partsOf(listOn(camp, "bosses"), &TileContent::text).count("Not met yet"), 2);
        click(camp, "Collection");
        QVERIFY(partsOf(listOn(camp, "collection"), &TileContent::title).contains("Hedgehog"));
        click(camp, "Camp");
        QTest::mouseClick(&showing<QPushButton>(camp, "Rank 2"), Qt::LeftButton);
        select(listOn(camp, "starters"), "Viper");
        click(camp, "Play");
        QCOMPARE(window.category(), makeRunCategory(120, 2, 2));
    }

    void runsRankByRoomsAndTheDailyRunIsNoDailyChallenge()
    {
        Sitting at;
        at.start<Expedition>(Expedition::Config{.isDaily = true});
        QCOMPARE(at.game().setup(), makeDailyRun(at.now.date()));
        for (const int roomCount : {1, 2}) {
            at.play().playAgain();
            playRunUntil(at.model(), [&](const Run &run) { return run.roomIndex == roomCount; });
            loseRun(at.model());
            at.settle();
        }
        const GameRows ranking = at.topTen(at.game().category());
        QCOMPARE(ranking.size(), 2U);
        QCOMPARE_GE(ranking[0].score / Run::pointsPerRoom, 2);
        QCOMPARE(at.book().streak(at.now.date()), 0);
        QVERIFY(at.book().dailiesOn(at.now.date()).empty());
    }

    void racingARunPlaysItsSeed()
    {
        Sitting at;
        at.start<Expedition>(Expedition::Config());
        playRunUntil(at.model(), &Run::isChoosing);
        loseRun(at.model());
        const Seed seed = at.game().setup().seed;
        at.play().race(at.history().at(0).id);
        at.settle();
        QCOMPARE(at.game().category(), makeRunCategory().racedOn(seed));
        QVERIFY(at.game().setup().seed == seed && !at.model().ghost());
    }

    void solveWritesRunsThatVerify()
    {
        const Program program;
        const Program::Result solved = program.run(
            {"solve", "--game", "expedition", "--games", "2", "--seed", "3", "--out", program.path("out")});
        QCOMPARE(solved.lines().size(), 2);
        for (const QJsonObject &line : solved.lines()) {
            QVERIFY(line["seconds"].toDouble() > 60 && line["rooms"].toInt() > 0 && line["coils"].toInt() > 0
                    && !line["perks"].toArray().isEmpty());
            const QJsonObject report =
                program
                    .run({"verify",
                          program.path(QStringLiteral("out/%1.snakereplay").arg(line["seed"].toInt()))})
                    .lines()
                    .at(0);
            QCOMPARE(report["outcome"], line["outcome"]);
            QCOMPARE(report["perks"], line["perks"]);
        }
        QVERIFY(program.run({"solve", "--game", "expedition", "--wrap"})
                    .messages.contains("its own rooms and rules"));
        QVERIFY(program.run({"solve", "--game", "chess"}).messages.contains("must be one of: expedition"));
    }
};

REGISTER_TEST(ExpeditionTest, QApplication)
#include "ExpeditionTest.moc"
