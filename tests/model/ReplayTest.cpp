#include "model/formats/ReplayFormat.h"
#include "tests/support/Boards.h"
#include "tests/support/TestRegistry.h"

#include <QtTest>

namespace {

const QByteArray sampleReplay = R"({
  "format": "snake-replay",
  "version": 1,
  "level": ["......", "......", "...>..", "......"],
  "rules": {"wrap": false, "bite": true, "length": 3, "food": 1, "tickMs": 120, "speedUp": false},
  "seed": 42,
  "moves": ["RUUU"],
  "result": {"ticks": 4, "outcome": "over", "scores": [0]}
})";

QByteArray replaceInSample(const QByteArray &from, const QByteArray &to)
{
    return QByteArray(sampleReplay).replace(from, to);
}

QJsonObject objectOf(const QByteArray &text)
{
    return QJsonDocument::fromJson(text).object();
}

/// The sample without its result, and with these members in place of its own.
QByteArray withMembers(const QByteArray &members)
{
    QVariantMap map = objectOf(sampleReplay).toVariantMap();
    map.remove("result");
    map.insert(objectOf('{' + QByteArray(members).replace('\'', '"') + '}').toVariantMap());
    return QJsonDocument::fromVariant(map).toJson();
}

QByteArray caseFile(const QString &name)
{
    QFile file(SOURCE_DIR "/tests/data/cases/" + name);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class ReplayTest : public QObject
{
    Q_OBJECT

private slots:
    void cases_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        QMap<QString, QJsonObject> reports;
        for (const QByteArray &line : caseFile("expected.jsonl").trimmed().split('\n')) {
            QJsonObject report = objectOf(line);
            const QString name = report.take("file").toString();
            reports[name] = report;
            QTest::newRow(qPrintable(name)) << report;
        }
        QCOMPARE(reports.keys(),
                 QDir(SOURCE_DIR "/tests/data/cases").entryList({"*.snakereplay"}, QDir::Files, QDir::Name));
    }

    void cases() { QTEST(reportOf(readReplay(caseFile(QTest::currentDataTag())).world()), "expected"); }

    void writesTheDocumentedFormat()
    {
        QJsonObject expected = objectOf(sampleReplay);
        expected["kind"] = "normal";
        QCOMPARE(toJson(readReplay(sampleReplay)), expected);
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("byte order mark") << QByteArray("\xEF\xBB\xBF" + sampleReplay);
        QTest::newRow("CRLF") << replaceInSample("\n", "\r\n");
        QTest::newRow("blank lines") << QByteArray("\n\n" + replaceInSample("\n", "\n\t\n") + "\n\n");
        QTest::newRow("lower-case moves") << replaceInSample("RUUU", "ruUu");
        QTest::newRow("upper-case format") << replaceInSample("snake-replay", "Snake-Replay");
        QTest::newRow("upper-case outcome") << replaceInSample("over", "OVER");
        QTest::newRow("upper-case kind") << withMembers("'kind': 'Normal'");
        QTest::newRow("lower-case rule") << replaceInSample("tickMs", "tickms");
        QTest::newRow("decimal point") << replaceInSample("42", "42.0");
        QTest::newRow("default rules") << withMembers("'rules': {}");
        QTest::newRow("other keys") << withMembers("'player': 'Zoé, Ж/小', 'date': 7");
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(toJson(readReplay(bytes)), toJson(readReplay(sampleReplay)));
    }

    void acceptsTheEndsOfEachRange()
    {
        QCOMPARE(readReplay(withMembers("'seed': 4294967295")).setup().seed, 4294967295U);
        QCOMPARE(readReplay(withMembers("'moves': ['']")).world().outcome, Outcome::Playing);
        for (const auto &[side, rules] : {std::pair{4, Rules{.length = 1, .tickMs = 20}},
                                          std::pair{200, Rules{.length = 100, .food = 25, .tickMs = 2000}}}) {
            const Game game(Setup{{Level::open({side, side}), rules}});
            QVERIFY(readReplay(QJsonDocument(toJson(game)).toJson()).state() == game.state());
        }
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &members, const QString &cause) {
            QTest::newRow(members.right(100)) << withMembers(members) << cause;
        };
        QTest::newRow("empty") << QByteArray() << "not a Snake replay";
        QTest::newRow("picture") << QByteArray("\x89PNG\r\n") << "not a Snake replay";
        QTest::newRow("array") << QByteArray("[1]") << "not a Snake replay";
        QTest::newRow("cut off") << sampleReplay.left(150) << "cut off";
        QTest::newRow("too big") << QByteArray(sampleReplay + QByteArray(maxReplayMiB << 20, ' '))
                                 << "64 MiB";
        row("'format': 'chess'", "not a Snake replay");
        row("'version': 2, 'level': 0", "made by a newer version");
        row("'rules': {'gravity': true}", "made by a newer version");
        row("'version': 0", "version");
        row("'kind': 'lucky'", "kind");
        row("'rules': []", "rules");
        row("'rules': {'wrap': 1}", "wrap");
        row("'rules': {'fog': 1}", "fog");
        for (const QByteArray seed : {"-1", "4294967296", "1.5", "'42'", "null"})
            row("'seed': " + seed, "seed");
        for (const QByteArray rule : {"length': 0", "length': 101", "food': 0", "food': 26", "tickMs': 19",
                                      "tickMs': 2001", "quota': -1", "seconds': 86401"})
            row("'rules': {'" + rule + '}', rule.split('\'')[0] + "” must be");

        row("'level': []", "0×0");
        row("'level': ['..>.', '....', '....']", "4×3");
        row("'level': ['..>" + QByteArray(198, '.') + "', '', '', '']", "201×4");
        row("'level': ['..>.', '...', '....', '....']",
            "Row 2, column 4 of the level: The row is not as long");
        row("'level': ['..>.', '..Ж.', '....', '....']", "“Ж” is unknown");
        row("'level': ['..>.', '1...', '....', '....']", "Portal 1 must appear exactly twice");
        row("'level': ['....', '....', '....', '....']", "needs 1 start");
        row("'level': ['#.>.', '....', '....', '....']", "no room");
        row("'level': ['.>..', '....', '....', '....'], 'rules': {'wrap': true}", "no room");
        row("'level': ['..>.', '....', 'v...', '....'], 'moves': ['', '']", "no room");
        row("'level': ['..>#', '####', '....', '....']", "no cell for food");

        row("'moves': []", "1 to 6 snakes");
        row("'moves': ['', '', '', '', '', '', '']", "1 to 6 snakes");
        row("'moves': ['R', 'R']", "needs 2 start");
        row("'moves': 'RUUU'", "moves");
        row("'moves': ['RX']", "Move 2 is “X”");
        row("'moves': ['L']", "reverses at tick 1");
        row("'moves': ['UD']", "reverses at tick 2");
        row("'moves': ['LR'], 'rules': {'length': 1}", "reverses at tick 2");
        row("'moves': ['RUUUU']", "after the game has ended");
        const QByteArray three = "'level': ['..>...', '..>...', '..>...', '......'], ";
        row(three + "'moves': ['UR', 'RR', 'RR']", "Snake 1 moves at tick 2, after its crash");
        row(three + "'moves': ['RR', 'R', 'RR']", "Snake 2 is alive but has no move");

        row("'result': {'scores': [99]}", "“scores” differs");
        row("'result': {'ticks': 5}", "“ticks” differs");
        row("'result': {'outcome': 'won'}", "“outcome” differs");
    }

    void refuses()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString message = refusalOf([&] { readReplay(bytes); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void refusesAFileCutOffAnywhere()
    {
        for (qsizetype size = 0; size < sampleReplay.size(); ++size)
            QVERIFY(!refusalOf([&] { readReplay(sampleReplay.left(size)); }).isEmpty());
    }
};

REGISTER_TEST(ReplayTest, QCoreApplication)
#include "ReplayTest.moc"
