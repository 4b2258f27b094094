#include "app/editor/EditorWindow.h"
#include "app/pages/MapPage.h"
#include "model/formats/ReplayFormat.h"
#include "model/rules/Twist.h"
#include "model/steering/autopilot/Autopilot.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Twisted.h"
#include "tests/support/Window.h"
#include "view/pages/WorldStrip.h"
#include "view/style/Segments.h"

/// Everything that the Games page leads to.
class GamesPageTest : public QObject
{
    Q_OBJECT

private slots:
    void twistsAreSwitchedOnAndRemembered()
    {
        Window window;
        GamesPage &page = window.games();
        for (const Twist *twist : twistsOf({.twists = mostTwists()}))
            choose(listOn(page, "twists"), twist->title);
        click(page, "Play");
        QCOMPARE(window.content().rules.size(), mostTwists().count());
        QCOMPARE(window.category().rules.twists, mostTwists());
        QCOMPARE(window.content().note, "1:00 left");
        const Category chosen = window.category();
        window.restart();
        QCOMPARE(window.category(), chosen);
    }

    void aTwistTakesThePlaceOfOneThatItClashesWith()
    {
        Window window;
        GamesPage &page = window.games();
        for (const char *title : {"Magnet", "Fog", "Runaway"})
            choose(listOn(page, "twists"), title);
        click(page, "Play");
        QCOMPARE(window.content().title, "Classic • Normal • Runaway • Fog");
    }

    void clearingAStageEarnsStarsAndOpensMore()
    {
        Window window;
        window.play({"Adventure"});
        const auto stageOnMap = [&](int index) {
            return childOf<MapPage>(window.widget()).findChildren<StageButton *>().at(index);
        };
        QTest::mouseClick(stageOnMap(2), Qt::LeftButton);
        QVERIFY(!withText<QPushButton>(childOf<MapPage>(window.widget()), "Play").isEnabled());
        QTest::mouseClick(stageOnMap(0), Qt::LeftButton);
        QCOMPARE(window.content().target, "/ 8");
        for (Autopilot hands; !window.model().hasEnded();)
            window.move(hands.choose(window.model().world(), 0).move().value());
        QCOMPARE(window.summary().headline, "Stage cleared!");
        click(window.panel(), "Next Stage");
        QCOMPARE(window.category(), stages()[1].category());

        window.restart();
        window.play({"Adventure"});
        QVERIFY(stageOnMap(1)->hasFocus());
        QCOMPARE(stageOnMap(2)->state(), StageButton::State::Open);
        window.play({"More Classics", "First Steps"});
        QCOMPARE(window.category().level, mazes()[0].level);
        QCOMPARE(window.category().rules.quota, 0);
    }

    void escapeLeadsFromEveryListToAllGames()
    {
        Window window;
        for (const Command command : {Command::Map, Command::Puzzles, Command::Versus}) {
            window.widget().play().session().trigger(command);
            window.press(Qt::Key_Escape);
            QCOMPARE(qobject_cast<Page *>(childOf<Shell>(window.widget()).page())->title(), "Games");
        }
    }

    void aCapitalInANameLeavesNoHurry()
    {
        Window window;
        window.finishGame(1);
        QTest::keyPress(&window.board(), Qt::Key_Shift);
        window.sign("Sam");
        window.trigger("Play &Again");
        window.activate();
        window.press(Qt::Key_Up);
        QCOMPARE(window.model().pace(), 1.0);
    }

    void aPuzzleIsPlayedByKeys()
    {
        Window window;
        window.play({"Puzzles", "1. First Bite"});
        const std::vector<Direction> moves = solvePuzzle(window.model().game().state()).moves;
        window.press(arrowKeyOf(moves.front()));
        window.press(Qt::Key_Backspace);
        QCOMPARE(window.model().world().ticks, 0);
        for (const Direction move : moves) {
            window.press(Qt::Key_Space);
            window.press(arrowKeyOf(move));
        }
        QCOMPARE(window.summary().figure, "★★★");
    }

    void lookingAroundKeepsTheGameAndThePlace()
    {
        Window window;
        window.playTo(1);
        const GameState before = window.model().game().state();
        GamesPage &page = window.games();
        choose(listOn(page, "games"), "More Classics");
        select(listOn(page, "games"), "Zen");
        page.findChild<QPushButton *>("openTwists")->click();
        QCOMPARE(page.title(), "Twists");
        choose(listOn(page, "twists"), "Surprise");
        window.press(Qt::Key_Escape);
        click(page, "Hard");
        QVERIFY(window.profile().settings().twists().any());
        QCOMPARE(listOn(page, "games").current(), 3);
        window.press(Qt::Key_Escape);
        QCOMPARE(page.title(), "Games");
        window.press(Qt::Key_Escape);
        QVERIFY(window.widget().focusWidget() == &window.board() && window.model().game().state() == before);
    }

    void aPageFollowsWhatWasChangedInPreferences()
    {
        Window window;
        GamesPage &page = window.games();
        window.preferences();
        window.profile().settings().language.set("de");
        window.settle();
        window.press(Qt::Key_Escape);
        QVERIFY(page.isVisible());
        QCOMPARE(page.title(), "Spiele");
    }

    void anUnfinishedGameComesFirst()
    {
        Window window;
        QVERIFY(!window.games().findChild<QPushButton *>("continue")->isVisible());
        window.closeDialogs();
        window.playTo(1);
        window.games();
        window.press(Qt::Key_Return);
        QVERIFY(window.board().isVisible() && window.model().isRunning());
        QCOMPARE(window.snake().score, 1);
    }

    void anEmptyRankingStartsItsGameAndMarksItAfterwards()
    {
        Window window;
        ScoresPage &page = window.scores();
        click(page, "Hard");
        window.settle();
        click(page, "Play");
        QCOMPARE(window.content().title, "Classic • Hard");
        window.finishGame(1);
        window.scores();
        QCOMPARE(window.topTen(&TileContent::text), QStringList("Last game"));
    }

    void aLookIsChosenOnItsPageAndStays()
    {
        Window window;
        const Theme plain = childOf<GameView>(window.widget()).theme();
        click(window.games(), "Your Snake");
        choose(listOn(window.widget(), "Pattern"), "Suns");
        QCOMPARE(window.profile().settings().snakePattern(), "");
        choose(listOn(window.widget(), "Colour"), "Pink");
        choose(listOn(window.widget(), "Fruit"), "Banana");
        choose(listOn(window.widget(), "Theme"), "Night");
        window.restart();
        const Theme &worn = childOf<GameView>(window.widget()).theme();
        QCOMPARE(worn.key, "night");
        QVERIFY(worn.snake.body.red() > worn.snake.body.blue() && worn.foodShape != plain.foodShape);
    }

    void theAutopilotEarnsNoStars()
    {
        Window window;
        window.play({"Adventure"});
        window.press(Qt::Key_Return);
        window.press(Qt::Key_F6);
        window.summary();
        QCOMPARE(window.profile().book().stars(mazes()[0]), 0);
    }

    void theGameAfterAResumedAutopilotGameIsRankedAgain()
    {
        Window window;
        window.play({"Adventure"});
        window.press(Qt::Key_Return);
        window.press(Qt::Key_F5);
        window.settle();
        window.restart();
        waitFor("the resumed game", [&] { return window.category().kind == Kind::Autopilot; });
        window.trigger("Play &Again");
        QCOMPARE(window.category(), mazes()[0].category());
    }

    void savedLevelsAreListedUnderTheirOwnTitles()
    {
        Window window;
        written(window.paths().levels() + "/a.snakelevel", "<b>Game</b>\n.....\n.>...\n..#..\n.....\n");
        window.play({"My Levels", "<b>Game</b>"});
        QVERIFY(window.content().title.startsWith("<b>Game</b>"));
        QCOMPARE(window.snake().body.length(), 2);
    }

    void aSnakeShrinksWhenWrapNoLongerGivesItRoom()
    {
        Window window(
            {.category = Category{Level::fromRows({"..>#.", "#####", "#####", "#####"}), {.wrap = true}}});
        window.trigger("&Wrap Around Walls");
        QCOMPARE(window.snake().body.length(), 2);
    }

    void aLevelIsTriedAndTheEditorWaits()
    {
        Window window;
        choose(listOn(window.games(), "twists"), "Peaceful");
        window.trigger("Level &Editor");
        auto &editor = childOf<EditorWindow>(window.widget());
        waitFor("the editor", [&] { return QApplication::activeWindow() == &editor; });
        QTest::keyClick(&editor, Qt::Key_F5);
        QVERIFY(editor.isHidden());
        QCOMPARE(window.category().kind, Kind::Practice);
        QVERIFY(window.category().rules.twists.none());
        window.activate();
        window.crash();
        click(window.panel(), "Back to Editor");
        QVERIFY(editor.isVisible());
    }

    void aLevelFileOpensOrIsExplained()
    {
        const Program program;
        Window window({.file = written(program.path("mine.snakelevel"), "......\n...>..\n..#...\n......\n")});
        QVERIFY(window.content().title.startsWith("mine"));
        const QString faulty =
            written(program.path("bad.snakelevel"), "Title\n......\n...>.x\n..#...\n......\n");
        const Program::Result result = program.run({"solve", "--level", faulty});
        QCOMPARE(result.status, 1);
        QVERIFY2(result.messages.contains("Line 3, column 6"), qPrintable(result.messages));
        QCOMPARE(program.run({"solve", "--level", program.path("mine.snakelevel")}).lines().size(), 1);
    }
};

REGISTER_TEST(GamesPageTest, QApplication)
#include "GamesPageTest.moc"
