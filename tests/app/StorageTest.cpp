#include "app/storage/Storage.h"
#include "app/settings/Settings.h"
#include "app/storage/Salvage.h"
#include "model/formats/CategoryFormat.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Tours.h"

#include <QTest>

#include <csignal>
#ifdef Q_OS_UNIX
#include <sys/resource.h>

namespace {

/// While it exists, no file of this process can grow beyond a few bytes.
class FullDisk
{
public:
    FullDisk()
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit small{200, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_usual{};
};

} // namespace
#endif

class StorageTest : public QObject
{
    Q_OBJECT

    const QString m_classic = keyOf(Category());
    std::optional<Program> m_program;
    QStringList m_problems;

    Paths paths() const { return m_program->paths(); }
    Storage disk()
    {
        return {paths(), [this](const QString &problem) { m_problems += problem; }};
    }
    QVariantMap settings() const { return SettingsFile(paths().settings()).read(); }
    static GameRecord record(int score, Seed seed = 0)
    {
        return {QUuid::createUuid(), gameScoring(score, {{}, seed}), "Ann", QDateTime::currentDateTimeUtc()};
    }
    static SettingsFile::Change setting(const QString &key, const QVariant &value)
    {
        return [=](QVariantMap &values) { values[key] = value; };
    }

    QList<int> topScores()
    {
        QList<int> scores;
        for (const GameRow &row :
             disk().withStore([&](GameStore &store) { return store.ranking(m_classic).top; }))
            scores += row.score;
        return scores;
    }
    static QByteArray keptCopyIn(const QString &folder)
    {
        const QFileInfoList copies = QDir(folder).entryInfoList({"*.damaged-*"});
        return copies.size() == 1 ? contentsOf(copies[0].filePath()) : "not one copy";
    }

private slots:
    void init()
    {
        m_program.emplace();
        m_problems.clear();
    }

#ifdef Q_OS_UNIX
    void aFullDiskIsReportedAndLosesNothing()
    {
        Storage open = disk();
        open.changeSettings(setting("player/name", QString(300, u'x')));
        open.saveGame(record(1));
        const QByteArray before = contentsOf(paths().settings());
        {
            const FullDisk full;
            QVERIFY(!open.saveGame(record(3)));
            open.changeSettings(setting("sound/volume", 3));
        }
        QCOMPARE(m_problems.filter("game could not be saved").size(), 1);
        QCOMPARE(m_problems.filter("settings could not be saved").size(), 1);
        QCOMPARE(contentsOf(paths().settings()), before);
        QCOMPARE(topScores(), QList{1});

        open.retry();
        QCOMPARE(topScores(), QList({3, 1}));
        QCOMPARE(settings()["sound/volume"].toInt(), 3);
    }

#endif

    void anyZeroedPageCostsOnlyItsOwnGames()
    {
        constexpr int games = 300;
        constexpr int page = 4096;
        disk().withStore([](GameStore &store) {
            store.database().transaction([&] {
                for (int seed = 0; seed < games; ++seed)
                    store.store(record(1 + seed % 5, seed));
            });
        });
        const QByteArray sound = contentsOf(paths().database());
        for (int start = 0; start < sound.size(); start += page) {
            const QString damaged = written(m_program->path("damaged"),
                                            QByteArray(sound).replace(start, page, QByteArray(page, 0)));
            const QString repaired = m_program->path(QString::number(start));
            const Salvaged salvaged = salvage(damaged, repaired);
            QCOMPARE(salvaged.whole + salvaged.lost, games);
            QVERIFY2(salvaged.lost < 20, qPrintable(QString::number(start)));
            Database database(repaired);
            QCOMPARE(GameStore(database).summaries().value(m_classic).games, games);
        }
    }

    void aDamagedReleasedDatabaseIsCarriedOverAndCounted()
    {
        const QByteArray released = contentsOf(SOURCE_DIR "/tests/data/released/1.0/games.sqlite");
        written(paths().database(), QByteArray(released).replace(0, 4096, QByteArray(4096, 0)));
        QVERIFY(disk().saveGame(record(2)));
        QCOMPARE(m_problems.filter("Saved: 9. Lost, or left without a replay: 0.").size(), 1);
        QVERIFY(m_program->run({"export"})
                    .output.contains(contentsOf(SOURCE_DIR "/tests/data/released/1.0/export.jsonl")));
    }

    void aDamagedDatabaseIsSetAside()
    {
        const QByteArray rubbish(5000, 'x');
        written(paths().database(), rubbish);
        QVERIFY(disk().saveGame(record(2)));
        QCOMPARE(topScores(), QList{2});
        QCOMPARE(keptCopyIn(paths().dataFolder), rubbish);
        QCOMPARE(m_problems.filter("is kept as").size(), 1);
    }

    void aNewerDatabaseIsLeftAlone()
    {
        Database(paths().database()).run("PRAGMA user_version = 99");
        const QByteArray before = contentsOf(paths().database());
        QVERIFY(!disk().saveGame(record(2)));
        QCOMPARE(contentsOf(paths().database()), before);
        QCOMPARE(m_problems.filter("newer version").size(), 1);
    }

    void damagedSettingsAreCopiedBeforeTheyAreWritten()
    {
        const QByteArray damaged = "[player]\nname=Ann\n[unclosed\nnonsense\n";
        written(paths().settings(), damaged);
        QCOMPARE(settings()["player/name"].toString(), "Ann");
        disk().changeSettings(setting("game/wrap", true));
        QCOMPARE(keptCopyIn(paths().configFolder), damaged);
        QCOMPARE(settings()["player/name"].toString(), "Ann");
        QCOMPARE(m_problems.filter("is kept as").size(), 1);
    }

    void aStaleLockIsCleared()
    {
        written(paths().settings() + ".lock", {});
        disk().changeSettings(setting("game/wrap", true));
        QVERIFY(settings()["game/wrap"].toBool());
        QCOMPARE(QDir(paths().configFolder).entryList(QDir::Files), {"settings.ini"});
    }

    void readsSettingsAsPeopleTypeThem()
    {
        written(paths().settings(),
                "\xef\xbb\xbf\r\n[Game]\r\nTICKMS = 70\r\nWrap=True\r\nboard=30 X 12\r\nfood=lots\r\n"
                "length=100\r\n\r\n[player]\r\nname=Zoé, Ж\r\n");
        const Settings typed(settings());
        QCOMPARE(typed.customGame(),
                 (Category{Level::open({30, 12}), {.wrap = true, .length = 100, .tickMs = 70}}));
        QCOMPARE(typed.playerName(), "Zoé, Ж");
        for (const char *word : {"no", "No", "off", "0", "FALSE", "nonsense", ""})
            QVERIFY2(!Settings({{"game/wrap", word}}).wrap(), word);
        for (const char *word : {"yes", "On", "1", "true"})
            QVERIFY2(Settings({{"game/wrap", word}}).wrap(), word);
    }
};

REGISTER_TEST(StorageTest, QCoreApplication)
#include "StorageTest.moc"
