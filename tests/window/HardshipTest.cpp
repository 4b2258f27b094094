#include "app/storage/UnsavedGames.h"
#include "tests/support/Desktop.h"
#include "tests/support/SessionBus.h"
#include "tests/support/ShortGames.h"
#include "tests/support/TestRegistry.h"

#include <unistd.h>

/// The real program where it cannot save as usual: it plays, says so, and destroys nothing.
class HardshipTest : public QObject
{
    Q_OBJECT

    using Files = QMap<QString, QByteArray>;

    Desktop m_desktop;
    SessionBus m_bus{m_desktop};
    ShortGames m_games;
    int m_tickMs = tickRule.min;
    const Paths m_paths = m_desktop.paths();
    const QStringList m_folders{m_paths.configFolder, m_paths.dataFolder};
    /// What a player has after one game.
    Files m_healthy;
    std::unique_ptr<QProcess> m_game;

    Files files() const
    {
        Files all;
        for (const QString &folder : m_folders) {
            for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files | QDir::Hidden)) {
                if (!file.fileName().contains(QRegularExpression("^window-|-wal$|-shm$|[.]moves$")))
                    all[file.filePath()] = contentsOf(file.filePath());
            }
        }
        return all;
    }

    /// Plays a game up to its result. `wrapper` is a command that runs the program.
    bool plays(QStringList wrapper = {})
    {
        wrapper += PROGRAM;
        m_game = m_desktop.open(wrapper.mid(1) + m_games.next(m_tickMs++), wrapper.first());
        m_desktop.press({"Right"});
        return paintsResult(*m_game, Desktop::patience, "NameRow(");
    }

    QString screenText() const
    {
        const auto reader = m_desktop.start({SOURCE_DIR "/tests/support/read_screen.py"}, "/usr/bin/python3");
        // With events running, so that the game's log is read and never blocks it.
        const bool isRead =
            QTest::qWaitFor([&] { return reader->state() == QProcess::NotRunning; }, Desktop::patience);
        return isRead ? reader->readAllStandardOutput() : QByteArray();
    }

    bool says(const QString &words) const
    {
        return QTest::qWaitFor([&] { return screenText().contains(words); }, Desktop::patience);
    }

    /// Quitting asks about the unsaved game. Logging out cannot wait for the answer.
    bool quitsAfterAsking() const
    {
        m_desktop.press({"ctrl+q"});
        const bool asks = says("Save Elsewhere");
        stop(*m_game);
        return asks && m_game->exitStatus() == QProcess::NormalExit;
    }

    bool keepsAside(const QByteArray &bytes) const { return files().key(bytes).contains(".damaged-"); }

    void protect(const QString &mode) const { m_desktop.run(QStringList{"-R", mode} + m_folders, "chmod"); }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SCREEN_READERS();
        m_desktop.environment.insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        logPainting(m_desktop);
        QVERIFY(plays());
        QVERIFY(m_desktop.quit(*m_game));
        m_healthy = files();
        QCOMPARE(m_healthy.keys(), (QStringList{m_paths.settings(), m_paths.database()}));
    }

    void cleanup()
    {
        stop(*m_game);
        protect("u+w");
        for (const QString &folder : m_folders)
            QDir(folder).removeRecursively();
        for (const auto &[path, bytes] : m_healthy.asKeyValueRange())
            written(path, bytes);
    }

    void aFullDisk_data()
    {
        QTest::addColumn<int>("room");
        QTest::newRow("no room at all") << 0;
        QTest::newRow("room to begin each write") << 1024;
    }

    void aFullDisk()
    {
        QFETCH(int, room);
        const QString limit = QStringLiteral("--fsize=%1:unlimited").arg(room);
        QVERIFY(plays({"env", "--ignore-signal=XFSZ", "prlimit", limit}));
        QVERIFY(says("The game could not be saved."));
        QVERIFY(says("The settings could not be saved."));
        QCOMPARE(files(), m_healthy);

        // The game is saved after all, once there is room.
        const QString process = QString::number(m_game->processId());
        QCOMPARE(m_desktop.run({"--pid", process, "--fsize=unlimited"}, "prlimit").status, 0);
        QVERIFY(m_desktop.quit(*m_game));
        QCOMPARE(verifiedSeeds(m_desktop).size(), 2);
    }

    void readOnlyFolders()
    {
        protect("a-w");
        // Without its capabilities, root heeds permissions like anyone else.
        QVERIFY(plays(geteuid() == 0 ? QStringList{"setpriv", "--bounding-set=-all", "--inh-caps=-all"}
                                     : QStringList()));
        QVERIFY(says("The game could not be saved."));
        QVERIFY(says("is full or read-only."));
        m_desktop.press({"ctrl+h"});
        QVERIFY(says(QString::number(tickRule.min) + " ms"));
        QVERIFY(quitsAfterAsking());
        QCOMPARE(files(), m_healthy);
    }

    void damagedSettings()
    {
        const QByteArray damaged = m_healthy[m_paths.settings()] + "[unclosed\n\xff\xfe\x01 no key\n";
        written(m_paths.settings(), damaged);
        QVERIFY(plays());
        QVERIFY(says("Some settings were damaged."));
        QVERIFY(m_desktop.quit(*m_game));
        QVERIFY(keepsAside(damaged));
        QCOMPARE(countBests(m_desktop), 2);
        QCOMPARE(verifiedSeeds(m_desktop).size(), 2);
    }

    void aDamagedDatabase_data()
    {
        const QByteArray sound = m_healthy[m_paths.database()];
        constexpr int page = 4096;
        QTest::addColumn<QByteArray>("damaged");
        QTest::newRow("no database") << QByteArray(page, 'x');
        QTest::newRow("cut short") << sound.left(sound.size() / 2);
        QTest::newRow("pages overwritten") << sound.left(page).leftJustified(sound.size(), 'x');
    }

    void aDamagedDatabase()
    {
        QFETCH(QByteArray, damaged);
        written(m_paths.database(), damaged);
        QVERIFY(plays());
        QVERIFY(says("The stored games were damaged"));
        QVERIFY(m_desktop.quit(*m_game));
        QVERIFY(keepsAside(damaged));
        QVERIFY(m_desktop.storedGames().value(0)["seed"] == qint64{m_games.seed()});
    }

    void staleLocks_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("its process id has been given out again")
            << QByteArray::number(getpid()) + "\nHardshipTest\n" + QSysInfo::machineHostName().toUtf8()
                   + '\n';
    }

    void staleLocks()
    {
        QFETCH(QByteArray, lock);
        for (const QString &path :
             {m_paths.settings() + ".lock", m_paths.settings() + ".writer", m_paths.database() + ".writer"})
            written(path, lock);
        QVERIFY(plays());
        QVERIFY(says("Play Again"));
        QVERIFY(!screenText().contains("could not"));
        QVERIFY(m_desktop.quit(*m_game));
        QCOMPARE(countBests(m_desktop), 2);
        QCOMPARE(verifiedSeeds(m_desktop).size(), 2);
    }

    void aNewerDatabase()
    {
        constexpr int lastByteOfUserVersion = 63;
        QByteArray newer = m_healthy[m_paths.database()];
        ++newer[lastByteOfUserVersion];
        written(m_paths.database(), newer);
        QVERIFY(plays());
        QVERIFY(says("belongs to a newer version"));
        QVERIFY(quitsAfterAsking());
        QCOMPARE(contentsOf(m_paths.database()), newer);
        QCOMPARE(listUnsavedGameFiles(m_paths).size(), 1);
    }
};

REGISTER_TEST(HardshipTest, QCoreApplication)
#include "HardshipTest.moc"
