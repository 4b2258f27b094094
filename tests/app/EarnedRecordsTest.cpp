#include "app/levels/LevelFiles.h"
#include "app/modes/BuiltInPuzzle.h"
#include "app/modes/DailyChallenge.h"
#include "app/modes/ModeTiles.h"
#include "app/modes/OwnLevel.h"
#include "model/text/Wording.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

/// A record needs a game that deserves it, and is given in that game's unit.
class EarnedRecordsTest : public QObject
{
    Q_OBJECT

    static void solve(Sitting &at)
    {
        for (const Direction move : solvePuzzle(at.game().state()).moves)
            at.move(move);
        at.settle();
    }

private slots:
    void aPlayersLevelEarnsOnlyItsRanking()
    {
        Sitting at;
        at.start<OwnLevel>(loadChallenge(SOURCE_DIR "/tests/data/inputs/pantry.snakelevel"));
        at.lose();
        at.settle();
        const Game game = at.game();
        QCOMPARE(at.topTen(game.category()).at(0).score, 100);
        QVERIFY(earnedTrophies(at.book()).empty());
        at.relaunch();
        QVERIFY(earnedTrophies(at.book()).empty());

        // A game from before 3.0 keeps what it has earned.
        at.profile().records().store({QUuid::createUuid(), game, {}, at.now});
        at.relaunch();
        QCOMPARE(lifetimeOf(at.book()).points, 100);
        QCOMPARE(earnedTrophies(at.book()).size(), 4U);
    }

    void aRestartKeepsTheHintsPenaltyAndCanBeUndone()
    {
        Sitting at;
        const BuiltInLevel &puzzle = puzzles().front();
        at.start<BuiltInPuzzle>(puzzle);
        at.settle();
        at.move(solvePuzzle(at.game().state()).moves.front());
        at.session().puzzle().askForHint();
        at.settle();
        at.play().playAgain();
        QCOMPARE(at.game().world().ticks, 0);
        at.session().puzzle().undo();
        QCOMPARE(at.game().world().ticks, 1);
        at.play().playAgain();
        at.start<BuiltInPuzzle>(puzzles().back());
        at.relaunch();
        at.start<BuiltInPuzzle>(puzzle);
        at.settle();
        solve(at);
        QCOMPARE(at.book().stars(puzzle), 1);
    }

#ifdef Q_OS_UNIX
    void aStreakCountsLocalDaysWithPoints()
    {
        const QByteArray former = qgetenv("TZ");
        qputenv("TZ", "PST8");
        tzset();
        const auto restore = qScopeGuard([&] {
            former.isNull() ? qunsetenv("TZ") : qputenv("TZ", former);
            tzset();
        });
        Sitting at;
        // Morning, evening and evening in California: UTC skips the 3rd.
        for (const char *time : {"2027-01-02T18:00Z", "2027-01-04T04:00Z", "2027-01-05T04:00Z"}) {
            at.now = QDateTime::fromString(time, Qt::ISODate);
            at.start<DailyChallenge>();
            at.playTo(1);
            at.play().pause();
            at.settle();
        }
        QCOMPARE(at.book().streak(at.session().localDate()), 3);

        at.now = at.now.addDays(1);
        at.start<DailyChallenge>();
        at.move(at.game().world().snakes[0].heading);
        at.play().pause();
        at.settle();
        QCOMPARE(at.game().score(), 0);
        QCOMPARE(at.book().longestStreak(), 3);
        QCOMPARE(at.book().streak(at.session().localDate().addDays(1)), 0);
    }
#endif

    void deletingAGameLowersTheRecordsAndCanBeUndone()
    {
        Window window;
        const int low = window.finishGame(1);
        const int high = window.finishGame(10 + low);
        const auto getBest = [&] { return window.profile().book().best(keyOf(Category())); };
        const std::size_t trophyCount = earnedTrophies(window.profile().book()).size();
        ScoresPage &page = window.scores();
        QTest::mouseDClick(window.widget().windowHandle(), Qt::LeftButton, {},
                           withText<QPushButton>(page, "Delete").mapTo(&window.widget(), QPoint(9, 9)));
        QCOMPARE(window.topTen(), QStringList(QString::number(low)));
        QCOMPARE(getBest(), low);
        QVERIFY(low >= 10 || earnedTrophies(window.profile().book()).size() < trophyCount);
        window.activate();
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.topTen().size(), 2);
        QCOMPARE(getBest(), high);
        click(page, "Delete");
        window.settle();
        window.restart();
        QCOMPARE(window.storedGames().size(), 1U);
        QVERIFY(getBest() < high);
    }

    void deletingTheFastestWinTakesItsStars()
    {
        Sitting at;
        at.start<BuiltInPuzzle>(puzzles().front());
        at.settle();
        solve(at);
        QCOMPARE(at.book().stars(puzzles().front()), 3);
        at.profile().records().deleteGame(at.history().at(0));
        at.settle();
        QCOMPARE(at.book().stars(puzzles().front()), 0);
    }

    void aPlayersPuzzleIsMeasuredInMoves()
    {
        Sitting at;
        at.start<OwnLevel>(readChallenge("Puzzle: yes\nLength: 1\n>.*.*\n.....\n.....\n.....\n"));
        at.settle();
        QCOMPARE(formatResult(at.game()), "Unfinished");
        solve(at);
        QCOMPARE(formatResult(at.game()), "4 moves");
        TileContent tile;
        addBest(tile, at.game().category(), at.book());
        QCOMPARE(tile.text, "Best 4 moves");

        at.play().race(at.history().at(0).id);
        at.settle();
        for (const Direction move : {Direction::Down, Direction::Right, Direction::Up})
            at.move(move);
        solve(at);
        QCOMPARE(at.content().summary.value().headline, "The ghost wins by 2 moves");
    }
};

REGISTER_TEST(EarnedRecordsTest, QApplication)
#include "EarnedRecordsTest.moc"
