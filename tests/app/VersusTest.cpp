#include "app/modes/Versus.h"
#include "app/pages/LineUpRow.h"
#include "app/pages/LobbyPage.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"
#include "view/board/NameTags.h"
#include "view/style/Tile.h"

#include <QInputDialog>

/// The lobby, and the matches that it leads to.
class VersusTest : public QObject
{
    Q_OBJECT

    static const LineUp &lineUpIn(const Window &window)
    {
        return childOf<LineUpRow>(window.widget()).lineUp();
    }

    static void join(Window &window, const QList<Qt::Key> &keys, const std::vector<Player> &bots)
    {
        window.profile().settings().bots.set(bots);
        window.play({"Versus"});
        for (const Qt::Key key : keys)
            window.press(key);
    }

    static void start(Window &window) { click(childOf<LobbyPage>(window.widget()), "Start"); }

    static QString plain(QString text) { return text.remove(QRegularExpression("[\\x{2068}\\x{2069}]")); }

    /// The arrows drive into the near edge.
    static QString loseRound(Window &window)
    {
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_D, Qt::Key_Up})
            window.press(key);
        while (!window.model().hasEnded())
            window.model().advance();
        return plain(window.summary().headline);
    }

private slots:
    void eachPersonJoinsAndStartsOnTheSideOfTheirKeys()
    {
        Window window;
        join(window, {Qt::Key_Up, Qt::Key_W, Qt::Key_K, Qt::Key_T}, {Player::Sleepy, Player::Cunning});
        start(window);
        QCOMPARE(window.category().players, (std::vector{Player::Person, Player::Person, Player::Person,
                                                         Player::Person, Player::Sleepy, Player::Cunning}));
        const auto isLeft = [&](int snake) {
            return window.model().world().snakes[snake].body.head().x() < 13;
        };
        QCOMPARE(QList({isLeft(0), isLeft(1), isLeft(2), isLeft(3)}), QList({false, true, false, true}));
        QVERIFY(window.content().roster[2].figure.contains("I J K L"));
        QCOMPARE(nameTagsOf(window.model().game(), Theme::load(), {}, window.board().boardRect()).size(), 6U);

        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_S, Qt::Key_I})
            window.press(key);
        QCOMPARE(window.model().phase(), Phase::Ready);
        QCOMPARE(window.content().roster[2].figure, "✓");
        window.press(Qt::Key_G);
        QCOMPARE(window.model().phase(), Phase::Resuming);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_S, Qt::Key_I, Qt::Key_G})
            window.press(key);
        window.model().advance();
        for (int snake = 0; snake < 4; ++snake)
            QCOMPARE(window.model().world().snakes[snake].heading,
                     snake % 2 == 0 ? Direction::Up : Direction::Down);
        QVERIFY(nameTagsOf(window.model().game(), Theme::load(), {}, window.board().boardRect()).empty());
    }

    void namesAndColoursAreRemembered()
    {
        Window window;
        join(window, {Qt::Key_W, Qt::Key_D, Qt::Key_D}, {Player::Wary});
        click(childOf<LineUpRow>(window.widget()), "Rename…");
        childOf<QInputDialog>(window.widget()).setTextValue("<b>Kiwi");
        childOf<QInputDialog>(window.widget()).accept();
        const Entrant chosen = lineUpIn(window).front();
        QVERIFY(chosen.name == "<b>Kiwi" && chosen.colour != "blue");
        window.restart();
        join(window, {Qt::Key_Up, Qt::Key_A}, {Player::Wary});
        QCOMPARE(lineUpIn(window)[1], chosen);
    }

    void aMatchGoesToTheFirstWithEnoughRoundsAndHistoryNamesThem()
    {
        Window window;
        window.profile().settings().winsNeeded.set(2);
        join(window, {Qt::Key_Up, Qt::Key_W}, {});
        start(window);
        QCOMPARE(loseRound(window), "Player 2 wins the round");
        QCOMPARE(plain(window.summary().detail), "Player 1: Hit the wall • Player 2 is the last snake alive");
        window.restart();
        click(window.panel(), "Lobby");
        click(childOf<LobbyPage>(window.widget()), "Go On");
        QCOMPARE(loseRound(window), "Player 2 wins the match!");
        QCOMPARE(window.summary().figure, "2 : 0");
        QCOMPARE(window.content().choices.front().text, "Rematch");
        window.press(Qt::Key_Space);
        QCOMPARE(loseRound(window), "Player 2 wins the round");
        QVERIFY(partsOf(listOn(window.scores("History"), "history"), &TileContent::title)
                    .first()
                    .startsWith("Player 2 won"));
    }

    void aMatchResumesWithItsBots()
    {
        Window window;
        join(window, {}, {Player::Wary});
        start(window);
        window.press(Qt::Key_Up);
        window.model().advance();
        const WorldState left = window.model().world();
        window.restart();
        waitFor("the resumed round", [&] { return window.model().phase() == Phase::Paused; });
        QVERIFY(window.model().world() == left && window.model().hasPilot(1));
    }

    void oneKeySkipsWhenOnlyBotsAreLeft()
    {
        Window window;
        join(window, {Qt::Key_Up}, {Player::Cunning, Player::Cunning});
        start(window);
        window.press(Qt::Key_Up);
        QTRY_COMPARE(window.model().phase(), Phase::Playing);
        while (window.snake().isAlive())
            window.model().advance();
        if (!window.model().hasEnded()) {
            window.press(Qt::Key_Return);
            QCOMPARE_GT(window.model().pace(), 1000);
        }
        QVERIFY(!window.summary().detail.isEmpty());
    }

    void aLevelOfOnesOwnNeedsAStartForEachSnake()
    {
        Window window;
        written(window.paths().levels() + "/a.snakelevel", "Duel\n..>.....\n........\n........\n.....<..\n");
        join(window, {Qt::Key_Up}, {Player::Wary, Player::Wary});
        TileList &list = listOn(window.widget(), "arenas");
        QTRY_VERIFY(partsOf(list, &TileContent::title).contains("Duel"));
        select(list, "Duel");
        QVERIFY(!withText<QPushButton>(childOf<LobbyPage>(window.widget()), "Start").isEnabled());
        const auto buttons = childOf<LineUpRow>(window.widget()).findChildren<QPushButton *>();
        (*std::ranges::find(buttons, "Remove Wary 2", &QWidget::accessibleName))->click();
        click(childOf<LobbyPage>(window.widget()), "Squeeze");
        start(window);
        QCOMPARE(window.category().level.title().text, "Duel");
        QCOMPARE(window.category().rules.objectiveId, ObjectiveId::Squeeze);
    }
};

REGISTER_TEST(VersusTest, QApplication)
#include "VersusTest.moc"
