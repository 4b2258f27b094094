#include "tests/support/Desktop.h"
#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QImage>
#include <QLibraryInfo>

/// The program as `cmake --install` leaves it.
class InstalledTest : public QObject
{
    Q_OBJECT

    const QDir m_build = QFileInfo(PROGRAM).dir();
    QTemporaryDir m_prefix;

    QString installed(const QString &name) const
    {
        QDirIterator files(m_prefix.path(), {name}, QDir::Files, QDirIterator::Subdirectories);
        return files.hasNext() ? files.nextFileInfo().canonicalFilePath() : "not installed: " + name;
    }

    static bool loads(const QProcess &process, const QString &file)
    {
        const QString maps = QStringLiteral("/proc/%1/maps").arg(process.processId());
        return QTest::qWaitFor([&] { return contentsOf(maps).contains(QFile::encodeName(file)); },
                               Desktop::patience);
    }

    static QString qtFile(QLibraryInfo::LibraryPath folder, const QString &name)
    {
        return QDir(QLibraryInfo::path(folder)).canonicalPath() + u'/' + name;
    }

    static QImage westonScreenshot(const Program &home)
    {
        const QTemporaryDir folder;
        home.run({"--chdir", folder.path(), "weston-screenshooter"}, "env");
        return QImage(QDir(folder.path()).entryInfoList(QDir::Files).value(0).filePath());
    }

private slots:
    void initTestCase()
    {
        // Naming the component spares the manifest of a real installation.
        const auto result = Program().run(
            {"--install", m_build.path(), "--prefix", m_prefix.path(), "--component", "Unspecified"},
            "cmake");
        QVERIFY2(result.status == 0, qPrintable(result.messages));
    }

    void playsAndStoresAGameInFrench()
    {
        Desktop desktop;
        desktop.environment.insert("LANGUAGE", "fr");
        desktop.environment.insert("LANG", "fr_FR.UTF-8");
        const QString program = installed("snake-game");
        QVERIFY(desktop.run({"--help"}, program).output.contains("fenêtre"));

        const auto game = desktop.open({"--size", "8x8", "--speed", "50"}, program);
        desktop.press({"Up"});
        QVERIFY(desktop.waitForGames(1));
        QCOMPARE(desktop.run({"export"}, program).lines().value(0).value("moves")[0].toString(), "UUUUU");

        for (const char *plugin : {"snake-sound.so", "snake-pads.so"}) {
            if (m_build.exists(plugin))
                QVERIFY2(loads(*game, installed(plugin)), plugin);
        }
        QVERIFY(loads(*game, qtFile(QLibraryInfo::PluginsPath, "sqldrivers/libqsqlite.so")));
        QVERIFY(loads(*game, qtFile(QLibraryInfo::TranslationsPath, "qtbase_fr.qm")));
        QVERIFY(desktop.quit(*game));
    }

    void runsAReplayOnWayland()
    {
        Program home;
        // With no clock and no fading in, only the game can change the picture.
        const QString config =
            written(home.path("weston.ini"), "[shell]\npanel-position=none\nstartup-animation=none\n");
        const auto weston = home.start({"--backend=headless-backend.so", "--use-pixman", "--config=" + config,
                                        "--debug", "--socket=wayland"},
                                       "weston");
        const auto stopWeston = qScopeGuard([&] { stop(*weston); });
        QVERIFY(QTest::qWaitFor([&] { return QFile::exists(home.path("wayland")); }, Desktop::patience));
        home.environment.insert("WAYLAND_DISPLAY", "wayland");
        home.environment.insert("QT_QPA_PLATFORM", "wayland");

        const QString program = installed("snake-game");
        QCOMPARE(home.run({"solve", "--out", home.path("games")}, program).status, 0);
        const auto game = home.start({home.path("games/0.snakereplay")}, program);

        // A window that stands still shows only a few pictures as it opens.
        constexpr int enoughPictures = 8;
        QList<QImage> pictures;
        QVERIFY(QTest::qWaitFor(
            [&] {
                if (const QImage picture = westonScreenshot(home);
                    !picture.isNull() && !pictures.contains(picture))
                    pictures += picture;
                return pictures.size() >= enoughPictures;
            },
            4 * Desktop::patience));
        stop(*game);
        QCOMPARE(game->exitStatus(), QProcess::NormalExit);
        QCOMPARE(game->exitCode(), 0);
    }

    void theManPageHasTheOptionsOfTheHelp()
    {
        const auto optionsIn = [](const QByteArray &text) {
            QSet<QString> options;
            for (const auto &match : QRegularExpression("--[a-z]+").globalMatch(QString::fromUtf8(text)))
                options += match.captured();
            return options;
        };
        const QSet<QString> options = optionsIn(Program().run({"--help"}).output);
        QVERIFY(options.contains("--seed"));
        QCOMPARE(optionsIn(Program().run({installed("snake-game.6.gz")}, "zcat").output.replace("\\-", "-")),
                 options);
    }

    void theDesktopEntryHasEveryLanguage()
    {
        const QByteArray entry = contentsOf(installed("snake-game.desktop"));
        const QFileInfoList catalogues = QDir(SOURCE_DIR "/translations").entryInfoList({"snake_*.ts"});
        QVERIFY(!catalogues.isEmpty());
        for (const QFileInfo &catalogue : catalogues) {
            const QByteArray locale = catalogue.baseName().section(u'_', 1).toUtf8();
            QVERIFY2(locale == "en" || entry.contains("\nComment[" + locale + "]="), locale.constData());
        }
    }
};

REGISTER_TEST(InstalledTest, QCoreApplication)
#include "InstalledTest.moc"
