#include "model/editing/Review.h"
#include "model/rules/Twist.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QtTest>

namespace {

const QStringList pictureRows{"......", "...>..", "..#...", "......"};

QByteArray fileWith(const QString &head)
{
    return (head + '\n' + pictureRows.join('\n')).toUtf8();
}

QByteArray readMaze(const QString &name)
{
    QFile file(SOURCE_DIR "/tests/data/mazes/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

LevelHeaders everyHeader()
{
    const TwistSet twists = TwistSet().set(twistWithKey(u"fog").value()).set(twistWithKey(u"poison").value());
    return {true, 150, 4, 2, 10, 90, 60, twists, "neon", "Zoé: Z"};
}

} // namespace

/// Headers, mazes from other games, and the editor's review.
class ChallengeTest : public QObject
{
    Q_OBJECT

private slots:
    void readsHeadersAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("head");
        QTest::newRow("plain")
            << "Yard\nWrap: yes\nSpeed: 150\nLength: 4\nFood: 2\nGoal: 10\nTime limit: 90\n"
               "Par: 60\nTwists: fog, poison\nLook: neon\nAuthor: Zoé: Z";
        QTest::newRow("loose")
            << "\r\n WRAP : On \r\nspeed=150 ms\r\n\r\nlength:4\r\nFood:\t2\r\ngoal = 10\r\n"
               "time_limit: 1:30\r\nPAR: 1 min\r\ntwists: Poison and FOG\r\nTheme: Neon\r\n"
               "author:  Zoé:  Z\r\ntitle: Yard\r\n\r";
    }

    void readsHeadersAsPeopleTypeThem()
    {
        QFETCH(QString, head);
        const Challenge challenge = readChallenge(fileWith(head));
        QCOMPARE(challenge.headers, everyHeader());
        QCOMPARE(challenge.level.rows(), pictureRows);
        QCOMPARE(challenge.level.title().text, "Yard");
        QCOMPARE(readChallenge(toBytes(fileOf(challenge))), challenge);
    }

    void onlyTheRulesThatAreNamedApply()
    {
        const Rules mine{.wrap = true, .tickMs = 70, .speedUp = true, .twists = TwistSet(1)};
        QCOMPARE(readChallenge(fileWith("Yard")).headers.appliedTo(mine), mine);
        QCOMPARE(readChallenge(fileWith("Speed: slow\nTwists: none")).headers.appliedTo(mine),
                 (Rules{.wrap = true, .tickMs = 200}));
    }

    void namesTheLineThatItRefuses_data()
    {
        QTest::addColumn<QString>("head");
        QTest::addColumn<QString>("cause");
        QTest::newRow("name") << "Yard\nColour: red"
                              << "Line 2: “Colour” is unknown";
        QTest::newRow("first name") << "Wrpa: yes\nGoal: 3"
                                    << "Line 1: “Wrpa” is unknown";
        QTest::newRow("switch") << "Yard\nWrap: maybe"
                                << "Line 2: “Wrap” must be one of";
        QTest::newRow("range") << "Yard\n\nSpeed: 5"
                               << "Line 3: “Speed” must be a whole number from 20 to 2000";
        QTest::newRow("twist") << "Yard\nTwists: fog, rain"
                               << "“rain” is unknown";
        QTest::newRow("twice") << "Goal: 3\nGoal: 4"
                               << "Line 2: “Goal” is given twice";
        QTest::newRow("length") << "Length: 5"
                                << "Line 3, column 4: The start has no room";
    }

    void namesTheLineThatItRefuses()
    {
        QFETCH(QString, head);
        QFETCH(QString, cause);
        const QString message = refusalOf([&] { readChallenge(fileWith(head)); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void titlesStayTitles()
    {
        for (const QString title : {"Castle: the return", "Speed: demon", "Look: behind you", "DULL",
                                    "!!!!!!", "── Yard ──", "4x4"})
            QCOMPARE(readLevel(fileWith(title)).title().text, title);
        const LevelFile named = parseLevel(toBytes({"Wrap: yes", pictureRows}));
        QCOMPARE(named.title, "Wrap: yes");
        QCOMPARE(named.headers, LevelHeaders());
    }

    void aFirstRowOfObjectsIsNoTitle()
    {
        for (const QString first : {"k.K.**", "RRRRRD"})
            QCOMPARE(parseLevel(toBytes({{}, QStringList(first) + pictureRows})).rows,
                     QStringList(first) + pictureRows);
        QCOMPARE(parseLevel(fileWith("k.K.**")).rows.first(), "k.K.**");
    }

    void readsMazesFromOtherGames()
    {
        const QString wall(10, u'#');
        const QString open = "#........#";
        QCOMPARE(readLevel(readMaze("at-start.map")).rows(),
                 (QStringList{wall, open, "#...>....#", "#...###..#", open, wall}));
        QCOMPARE(readLevel(readMaze("box-walls.dat")).rows(),
                 (QStringList{wall, open, "#...>....#", "#....##..#", open, wall}));
        QCOMPARE(readLevel(readMaze("size-line.txt")).rows(), (QStringList{"####", "#v.#", "#..#", "####"}));
        QCOMPARE(readLevel(fileWith("6 4")).rows(), pictureRows);
        QCOMPARE(readLevel("1  1\n    \n >  \n    ").portals().size(), 2U);
        QCOMPARE(readLevel("#####\n#..@#\n#.#.#\n#####").starts().at(0).facing, Direction::Left);
    }

    void proseIsNoPicture()
    {
        QVERIFY(parseLevel("XXXXX\nX o X\nX   X\nXXXXX").isPicture());
        QVERIFY(!parseLevel(QByteArray("Dear Ann, how are you?\n").repeated(6)).isPicture());
    }

    void warnsOfDeadEndsAndAStartThatFacesAWall()
    {
        const Review review = reviewOf(Sketch(parseLevel(readMaze("pockets.snakelevel"))));
        QVERIFY(review.challenge);
        QCOMPARE(review.note(), "A start faces a wall. Food in a dead end means death.");
        QCOMPARE(review.warnings[0].cells, std::vector{Cell(8, 3)});
        QCOMPARE(review.warnings[1].cells, (std::vector<Cell>{{1, 1}, {3, 1}, {8, 1}}));
    }

    void doorsNeedWrap()
    {
        const Sketch sketch(LevelFile{{}, {"######", "#....#", "...>..", "#....#", "######"}});
        QVERIFY(reviewOf(sketch).causeAt({0, 2}).contains("Wrap"));
        QCOMPARE(reviewOf(sketch.withHeaders({.wrap = true})).note(), "The level is ready to play.");
    }

    void aLockNeedsAKey()
    {
        const Review review = reviewOf(Sketch(LevelFile{{}, {"......", ".>..K.", ".*....", "......"}}));
        QCOMPARE(review.causeAt({4, 1}), "Each “Lock” needs its own “Key”.");
    }

    void everyFaultIsMarked()
    {
        const Review review = reviewOf(Sketch(LevelFile{{}, {"x...", "..1.", ".x..", "...é"}}));
        QVERIFY(!review.challenge);
        QCOMPARE(review.faults.size(), 4U);
        for (const Cell cell : {Cell(0, 0), Cell(2, 1), Cell(1, 2), Cell(3, 3)})
            QVERIFY(!review.causeAt(cell).isEmpty());
    }
};

REGISTER_TEST(ChallengeTest, QCoreApplication)
#include "ChallengeTest.moc"
