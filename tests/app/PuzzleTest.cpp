#include "app/modes/BuiltInPuzzle.h"
#include "app/modes/OwnLevel.h"
#include "app/modes/TakeOver.h"
#include "model/text/Wording.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"
#include "view/style/Accessibility.h"

#include <QTest>

namespace {

const Challenge &corridor()
{
    static const Challenge level = readChallenge("Puzzle: yes\n..>....\n###.###\n###*###\n#######\n");
    return level;
}

void press(Sitting &at, QStringView letters)
{
    for (const QChar letter : letters)
        at.session().steer(allDirections.at(QStringView(u"URDL").indexOf(letter)), {});
}

QString hint(Sitting &at)
{
    at.session().puzzle().askForHint();
    waitFor("the hint", [&] { return at.content().hint != "Thinking…"; });
    return at.content().hint;
}

int solve(Sitting &at)
{
    for (const Direction move : solvePuzzle(at.game().state()).moves)
        at.session().steer(move, {});
    at.settle();
    return static_cast<int>(at.content().summary->figure.count(u'★'));
}

} // namespace

class PuzzleTest : public QObject
{
    Q_OBJECT

private slots:
    void eachParIsTheFewestMoves()
    {
        QCOMPARE(puzzles().size(), 30U);
        for (const BuiltInLevel &puzzle : puzzles()) {
            const Solution solution = solvePuzzle(initialState({puzzle.category()}));
            QVERIFY2(std::ssize(solution.moves) == puzzle.headers.par, qPrintable(puzzle.key));
            QCOMPARE_LT(solution.positions, solverLimitFor(puzzle.level.size()) / 4);
        }
    }

    void aFatalMoveIsRefused()
    {
        Sitting at;
        at.start<OwnLevel>(corridor());
        press(at, u"D");
        QCOMPARE(at.model().world().ticks, 0);
        QCOMPARE(at.content().hint, "That way is blocked.");
        press(at, u"RRRRR");
        at.clock.pass(at.model(), 1min);
        QCOMPARE(at.model().world().ticks, 4);
        QVERIFY(!at.model().hasEnded());
    }

    void aReplayThatIsTakenOverCanBeUndoneToItsStart()
    {
        Sitting at;
        at.start<OwnLevel>(corridor());
        press(at, u"RR");
        at.start<TakeOver>(at.game());
        for (const int ticks : {1, 0}) {
            at.session().puzzle().undo();
            QVERIFY(at.content().wayOut.empty());
            QCOMPARE(at.model().world().ticks, ticks);
        }
    }

    void undoAndRedoGoAllTheWay()
    {
        Sitting at;
        at.start<OwnLevel>(corridor());
        const GameState start = at.game().state();
        press(at, u"RRR");
        const GameState later = at.game().state();
        press(at, u"LLLL");
        QVERIFY(at.game().state() == start);
        for (int count = 0; count < 5; ++count)
            at.session().puzzle().redo();
        QVERIFY(at.game().state() == later);
        press(at, u"LLD");
        QVERIFY(!at.session().puzzle().canRedo());
    }

    void aHintSaysHowFarToUndoAndThenWhereToGo()
    {
        Sitting at;
        at.start<OwnLevel>(corridor());
        press(at, u"RRR");
        QCOMPARE(hint(at), "There is no solution from here. Undo 2 moves.");
        press(at, u"LL");
        QCOMPARE(at.content().hint, "Next move: Down");
        QCOMPARE(at.content().wayOut, std::vector{Cell(3, 1)});
    }

    void theMarkTellsHelpedFromSolvedFromShortest()
    {
        Sitting at;
        const BuiltInLevel &puzzle = puzzles().front();
        at.start<BuiltInPuzzle>(puzzle);
        hint(at);
        at.relaunch();
        QCOMPARE(solve(at), 1);
        QCOMPARE(at.book().stars(puzzle), 1);
        at.play().playAgain();
        QCOMPARE(solve(at), 3);
        at.relaunch();
        QCOMPARE(at.book().stars(puzzle), 3);
        QCOMPARE(at.game().category(), puzzles()[1].category());
    }

    void movesAfterAnUndoSurviveQuitting()
    {
        Sitting at;
        at.start<OwnLevel>(corridor());
        press(at, u"RR");
        at.relaunch();
        press(at, u"LD");
        const Replay before = at.game().replay();
        at.relaunch();
        QCOMPARE(at.game().replay(), before);
        press(at, u"D");
        QCOMPARE(at.content().summary->headline, "Solved!");
    }

    void aHalfSolvedPuzzleWaitsWhileAnotherIsTried()
    {
        Sitting at;
        at.start<OwnLevel>(corridor());
        press(at, u"RR");
        at.start<BuiltInPuzzle>(puzzles().front());
        at.start<OwnLevel>(corridor());
        QTRY_COMPARE(at.model().world().ticks, 2);
    }

    void noSettingChangesAPuzzle()
    {
        Sitting at;
        at.start<OwnLevel>(corridor());
        at.settings().wrap.set(true);
        at.settings().stepMode.set(true);
        at.settings().twists.set(TwistSet(7));
        QCOMPARE(at.game().category(), corridor().category());
        QVERIFY(!at.session().allowsAutopilot());
    }

    void theWholeBoardCanBeReadAloud()
    {
        const WorldState world =
            initialState({readChallenge("Puzzle: yes\n..>kK\np.PDE\n1...1\n#####\n").category()}).world;
        QCOMPARE(spokenBoard(world),
                 "Row 1: Segment 3, Segment 2, Head, Key 1, Lock 1. Row 2: Plate, Floor, Door (shut), Arrow "
                 "Down, Exit (shut). Row 3: Portal 1, Floor ×3, Portal 1. Row 4: Wall ×5.");
    }
};

REGISTER_TEST(PuzzleTest, QCoreApplication)
#include "PuzzleTest.moc"
