#include "app/levels/LevelFiles.h"
#include "app/platform/SharedFiles.h"
#include "app/records/Progress.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "tests/support/Codes.h"
#include "tests/support/Program.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"

/// The data in tests/data/released, which players stored with earlier releases, opens whole.
class ReleasedTest : public QObject
{
    Q_OBJECT

    std::optional<Program> m_home;
    QString m_directory;

    QByteArray readSample(const QString &name) const { return contentsOf(m_directory + name); }
    QList<QJsonObject> readSampleLines(const QString &name) const
    {
        return Program::Result{0, readSample(name), {}}.lines();
    }

    /// Creates a scratch home with the settings and the database of `release`.
    void createHome(const QString &release)
    {
        m_directory = SOURCE_DIR "/tests/data/released/" + release + u'/';
        const Paths paths = m_home.emplace().paths();
        written(paths.settings(), readSample("settings.ini"));
        written(paths.database(), readSample("games.sqlite"));
    }

private slots:
    void init() { createHome("1.0"); }

    void everyReplayEndsAsStated_data()
    {
        QTest::addColumn<int>("replayCount");
        QTest::newRow("1.0") << 200;
        QTest::newRow("2.0") << 309;
    }

    void everyReplayEndsAsStated()
    {
        QFETCH(int, replayCount);
        createHome(QTest::currentDataTag());
        const QList<QJsonObject> samples = readSampleLines("replays.jsonl");
        QCOMPARE(samples.size(), replayCount);
        for (const QJsonObject &sample : samples) {
            const Game game = readReplay(compactJson(sample["replay"].toObject()));
            QCOMPARE(reportOf(game.world()), sample["end"].toObject());
            QCOMPARE(toJson(game)["version"], 1);
        }
    }

    void theHomeOfRelease2OpensWhole()
    {
        createHome("2.0");
        Sitting at(m_home->paths());
        QCOMPARE(starsIn(at.book(), stages()) + starsIn(at.book(), puzzles()), 78);
        QVERIFY(isFinished(at.book(), worlds().front()));
        QCOMPARE(at.history().size(), 31U);
        QCOMPARE(at.model().phase(), Phase::Paused);
        QVERIFY(at.model().world().ticks > 0);
        at.quit();
        QCOMPARE(m_home->run({"export"}).output, readSample("export.jsonl"));
        QCOMPARE(m_home->run({"scores"}).output, readSample("scores.jsonl"));
    }

    void theGamesOfRelease2AreWrittenAsBefore()
    {
        createHome("2.0");
        const QList<QJsonObject> games = readSampleLines("export.jsonl");
        const QList<QJsonObject> codes = readSampleLines("codes.jsonl");
        QCOMPARE(codes.size(), 12);
        for (qsizetype index = 0; index < codes.size(); ++index) {
            const QString code = codes[index]["code"].toString();
            const SharedGame expected = sharedGameOf(games[index]);
            const Game game = findSharedGame(code).value().game;
            QVERIFY(game.category() == expected.game.category() && game.state() == expected.game.state());
            QCOMPARE(shareCodeOf(expected), code);
        }
        Database database(m_home->paths().database());
        const GameRows rows = GameStore(database).history();
        for (qsizetype index = 0; index < games.size(); ++index) {
            const SharedGame shared = sharedGameOf(games[index]);
            QCOMPARE(toJson(shared), games[index]);
            QCOMPARE(keyOf(shared.game.category()), rows.at(index).category);
        }
    }

    void thePictureOfRelease2Opens()
    {
        createHome("2.0");
        const Replay replay = sharedGameOf(replayIn(readSample("picture.png"))).game.replay();
        QVERIFY(std::ranges::any_of(readSampleLines("export.jsonl"), [&](const QJsonObject &game) {
            return parseReplay(game).replay == replay;
        }));
    }

    void theLevelOfRelease1IsWrittenAsBefore()
    {
        const QByteArray file = readSample("levels/Two rooms.snakelevel");
        QCOMPARE(toBytes(fileOf(readChallenge(file))), file);
    }

    void theLevelOfRelease2KeepsItsHeadersAndObjects()
    {
        createHome("2.0");
        const QByteArray file = readSample("levels/Key Room.snakelevel");
        QVERIFY(
            std::ranges::is_permutation(toBytes(fileOf(readChallenge(file))).split('\n'), file.split('\n')));
    }

    void theHomeOfRelease1OpensWhole()
    {
        Sitting at(m_home->paths());
        QCOMPARE(at.settings().playerName(), "Zoë");
        QCOMPARE(at.settings().theme(), "night");
        QCOMPARE(at.settings().volume(), 35);
        QCOMPARE(at.settings().customGame(), (Category{Level::open({8, 8}), {.tickMs = 400}}));
        QCOMPARE(at.book().best(keyOf(at.settings().customGame())), 4);
        QCOMPARE(starsIn(at.book(), stages()), 6);
        QCOMPARE(at.book().streak({2027, 1, 2}), 1);
        QCOMPARE(at.model().phase(), Phase::Paused);
        QCOMPARE(at.session().mode().type().key, "daily");
        QCOMPARE(at.model().world().elapsed.count(), 4500);
        at.quit();
        QCOMPARE(m_home->run({"export"}).output, readSample("export.jsonl"));
    }

    void scoresListsEachRankedCategory()
    {
        QStringList found;
        for (const QJsonObject &line : m_home->run({"scores"}).lines())
            found += QStringLiteral("%1 %2 %3 %4")
                         .arg(line["title"].toString().section(" • ", 0, 0))
                         .arg(line["games"].toInt())
                         .arg(line["best"].toInt())
                         .arg(line["stars"].toInt(-1));
        found.sort();
        QCOMPARE(found, QStringList({"8×8 2 4 -1", "Daily Challenge 2 0 -1", "First Steps 1 8 3",
                                     "Four Corners 1 9 3", "Race 1 1 -1", "Versus 1 0 -1"}));
    }
};

REGISTER_TEST(ReleasedTest, QCoreApplication)
#include "ReleasedTest.moc"
