#include "app/records/Import.h"
#include "app/levels/LevelFiles.h"
#include "app/modes/BuiltInPuzzle.h"
#include "app/platform/SharedFiles.h"
#include "app/records/Backup.h"
#include "model/formats/Json.h"
#include "tests/support/Boards.h"
#include "tests/support/OtherConnection.h"
#include "tests/support/Program.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

/// What comes in from files and messages.
class ImportTest : public QObject
{
    Q_OBJECT

    static QString getInputPath(const QString &name) { return SOURCE_DIR "/tests/data/inputs/" + name; }
    static QByteArray makeLevel(const QString &title)
    {
        return title.toUtf8() + "\n.....\n..>..\n.....\n..#..\n";
    }

    static QByteArray makeLevelLine(const QString &name, const QByteArray &level)
    {
        return compactJson({{"format", backupLevelFormat},
                            {"name", name},
                            {"base64", QString::fromLatin1(level.toBase64())}})
               + '\n';
    }

    /// An export of `count` games that differ only in their seeds.
    static QByteArray makeExport(int count)
    {
        QByteArray lines;
        for (Seed seed = 0; seed < static_cast<Seed>(count); ++seed)
            lines += compactJson(toJson(playMoves({{}, seed}, {Direction::Up}))) + '\n';
        return lines;
    }

    /// All that a player can see of the stored games.
    static QStringList describeState(Storage &storage)
    {
        return storage.withStore([](GameStore &store) {
            QStringList state;
            const auto add = [&](const GameRow &row) {
                state += compactJson(store.exported(row))
                         + store.database()
                               .value("SELECT sealed FROM games WHERE id = ?", {row.id.toString()})
                               .toByteArray();
            };
            std::ranges::for_each(store.history(), add);
            for (const QString &key : store.summaries().keys()) {
                std::ranges::for_each(store.ranking(key).top, add);
                add(store.latestOf(key, key).value_or(store.history().front()));
            }
            return state;
        });
    }

    static QStringList listLevelNames(const Paths &paths)
    {
        QStringList names;
        for (const QFileInfo &file : levelFilesIn(paths.levels()))
            names += file.completeBaseName();
        return names;
    }

private slots:
    void exportThenImportGivesTheSameState()
    {
        for (Seed seed = 0; seed < 6; ++seed) {
            std::mt19937 generator(seed);
            const Program source;
            Storage storage(source.paths(), {});
            QDateTime date = QDateTime::fromSecsSinceEpoch(1'800'000'000);
            // Few seeds, short games and close dates make many ties.
            for (Seed index = 0; index < 1 + 7 * seed; ++index) {
                const Category category{.level = Level::open({5, 4}), .rules = {.length = 1}};
                Game game({index % 2 == 0 ? category : category.racedOn(index / 2),
                           index % 2 == 0 ? index : index / 2});
                for (auto moves = 1 + generator() % 5; moves > 0 && game.canAdvance(); --moves)
                    game.advance({Direction::Right});
                date = date.addMSecs(static_cast<qint64>(generator() % 600));
                QVERIFY(storage.saveGame({.id = QUuid::createUuid(),
                                          .game = game,
                                          .player = QString::number(index),
                                          .date = date,
                                          .localDate = date.date(),
                                          .origin = index % 5 == 4 ? Origin::Friend : Origin::Own}));
            }
            const Program target;
            QCOMPARE(
                target.run({"import", written(target.path("games"), source.run({"export"}).output)}).status,
                0);
            Storage imported(target.paths(), {});
            QCOMPARE(describeState(imported), describeState(storage));
        }
    }

    void aHalfSolvedPuzzleReopensAfterAnImport()
    {
        Sitting at;
        at.start<BuiltInPuzzle>(puzzles().front());
        at.move(solvePuzzle(at.game().state()).moves.front());
        at.quit();
        const Program target;
        Storage source(at.paths, {});
        writeBackup(source, target.path("backup"), {});
        QCOMPARE(target.run({"import", target.path("backup")}).status, 0);
        Sitting next(target.paths());
        next.start<BuiltInPuzzle>(puzzles().front());
        next.settle();
        QCOMPARE(next.game().world().ticks, 1);
        QCOMPARE(next.session().mode().type().key, "puzzle");
    }

    void aBusyDatabaseIsRetriedOrEveryLostGameIsNamed()
    {
        const Program program;
        const QString file = written(program.path("games"), makeExport(600));
        Storage storage(program.paths(), {});
        storage.withStore([](GameStore &) {});
        std::optional<OtherConnection> writer(std::in_place, program.paths().database(),
                                              QStringList{"BEGIN IMMEDIATE"});
        QStringList complaints;
        storage.setBusyTimeout(0ms);
        QVERIFY(!importFile(storage, file, [&](const QString &complaint) {
                     complaints += complaint;
                 }).isComplete);
        QCOMPARE(complaints.size(), 600);
        QVERIFY(complaints.last().contains("line 600"));

        const auto process = program.start({"import", file});
        QVERIFY(!process->waitForFinished(400));
        writer.reset();
        QVERIFY(process->waitForFinished());
        QCOMPARE(program.storedGames().size(), 600);
    }

    void aCancelledImportKeepsWhatItHasAdded()
    {
        const Program program;
        Storage storage(program.paths(), {});
        const Imported imported =
            importFile(storage, written(program.path("games"), makeExport(1000)), {}, [](double share) {
                if (share > 0.5)
                    throw Cancelled();
            });
        QVERIFY(!imported.isComplete && imported.games > 0 && imported.games < 1000);
        QCOMPARE(program.storedGames().size(), imported.games);
    }

    void concurrentImportsAddEachLevelOnce()
    {
        const Program program;
        std::array<QByteArray, 2> backups;
        for (int index = 0; index < 80; ++index)
            backups.at(index % 2) +=
                makeLevelLine("same", makeLevel("Level number " + QString::number(index)));
        std::vector<std::unique_ptr<QProcess>> processes;
        for (const int index : {0, 1, 0})
            processes.push_back(program.start(
                {"import", written(program.path(QString::number(processes.size())), backups.at(index))}));
        for (const auto &process : processes)
            QVERIFY(process->waitForFinished() && process->exitCode() == 0);
        QCOMPARE(listLevelNames(program.paths()).size(), 80);
    }

    void restoredLevelsKeepTheirNamesAndOrder()
    {
        const QStringList names{"my.maze", "Grandpa's BIG Maze!", "zebra", "Äpfel"};
        QByteArray backup;
        for (const QString &name : names)
            backup += makeLevelLine(name, makeLevel({}));
        const Program first;
        first.run({"import",
                   written(first.path("backup"), backup + makeLevelLine("../../evil", makeLevel("Evil")))});
        QCOMPARE(listLevelNames(first.paths()), names + QStringList{"evil"});
        QCOMPARE(loadChallenge(first.paths().levels() + "/my.maze.snakelevel").level.title().text, "my.maze");

        const Program second;
        Storage storage(first.paths(), {});
        writeBackup(storage, second.path("backup"), {});
        second.run({"import", second.path("backup"), second.path("backup")});
        QCOMPARE(listLevelNames(second.paths()), listLevelNames(first.paths()));
    }

    void replaysCodesAndPicturesAreAFriendsAndExportsOnesOwn()
    {
        const SharedGame shared{gameScoring(3), "Kiwi", QDateTime::fromSecsSinceEpoch(1'800'000'000)};
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(0);
        const QByteArray line = compactJson(toJson(shared)) + '\n';
        for (const QByteArray &bytes : {QJsonDocument(toJson(shared)).toJson(), shareCodeOf(shared).toUtf8(),
                                        pictureHolding(picture, shared)}) {
            const Program program;
            QCOMPARE(program.run({"import", written(program.path("friend"), bytes)}).status, 0);
            QVERIFY(program.storedGames().value(0)["friend"].toBool());
            QCOMPARE(program.run({"scores"}).output, "");
            QVERIFY(!contentsOf(program.paths().settings()).contains("=3"));

            const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                QString::fromUtf8(line).replace("\n", "\r\n"));
            QCOMPARE(program.run({"import", written(program.path("export"), utf16), program.path("friend")})
                         .status,
                     0);
            QCOMPARE(program.run({"export"}).output, line);
            QCOMPARE(program.run({"scores"}).lines().value(0)["best"].toInt(), 3);
        }
    }

    void aPictureOfALongGameIsReadBack()
    {
        Setup setup{{.level = Level::open({4, 4}), .rules = {.wrap = true, .length = 1}}};
        while (Game(setup).world().board.food().front().y() == 2)
            ++setup.seed;
        const Game game = playMoves(setup, std::vector(8'100'000, Direction::Right));
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(0);
        QVERIFY(replayIn(pictureHolding(picture, {game, "Kiwi", {}}))
                == toJson(SharedGame{game, "Kiwi", {}}));
    }

#ifdef Q_OS_LINUX
    void otherTextsOfAPictureAreNotInflated()
    {
        const Program program;
        QImage picture(4, 4, QImage::Format_RGB32);
        picture.fill(0);
        const QString filler(5'000'000, u'x');
        for (int index = 0; index < 20; ++index)
            picture.setText("filler" + QString::number(index), filler);
        const QString file =
            written(program.path("bomb.png"), pictureHolding(picture, {gameScoring(1), {}, {}}));
        QCOMPARE(program.run({"--data=150000000", PROGRAM, "verify", file}, "prlimit").status, 0);
    }
#endif

    void ordinaryLevelFilesOpenOrNameTheCause()
    {
        const Level titled = loadChallenge(getInputPath("hash-in-title.snakelevel")).level;
        QCOMPARE(titled.title().text, "LEVEL #1");
        QCOMPARE(titled.size(), QSize(8, 5));
        QVERIFY(readLevel(toBytes(fileOf({titled}))).title().text == "LEVEL #1");
        QCOMPARE(loadChallenge(getInputPath("plus-maze.txt")).level.rows().mid(0, 3),
                 (QStringList{"#############", "#>....#.....#", "####..#..#..#"}));
        for (const char *name : {"sokoban-square.txt", "sokoban-ragged.txt"})
            QVERIFY(refusalOf([&] { loadChallenge(getInputPath(name)); }).contains("Sokoban"));
        const Program home;
        QCOMPARE(loadChallenge(
                     written(home.path("kept.snakelevel"), contentsOf(getInputPath("sokoban-square.txt"))))
                     .level.size(),
                 QSize(8, 6));
    }

    void everyCodeOfAMessageIsKept()
    {
        Window window;
        QStringList codes;
        for (const char *title : {"First", "Second", "Third"})
            codes += shareCodeOfLevel(makeLevel(title));
        window.widget().play().openText(codes.join(" and ") + u'\n'
                                        + shareCodeOf({gameScoring(1), "Kiwi", {}}));
        QTRY_VERIFY(window.problems().contains("Codes found: 4"));
        QCOMPARE(window.category().level.title().text, "First");
        QCOMPARE(listLevelNames(window.paths()), (QStringList{"first", "second", "third"}));
        QVERIFY(partsOf(listOn(window.scores("History"), "history"), &TileContent::text)
                    .value(0)
                    .contains("friend"));
    }

    void noControlCharacterReachesTheTerminal()
    {
        const Program program;
        const QString name = QStringLiteral("a\x1b[2J%1%2").arg(QChar(0x9b)).arg(QChar(0x202e));
        const QString replay = written(program.path(name), compactJson(toJson(gameScoring(1))));
        const Program::Result result = program.run({"verify", replay, replay + "\nmissing"});
        QCOMPARE(result.lines().value(0)["file"].toString(), replay);
        QVERIFY(std::ranges::none_of(result.messages.trimmed() + QString::fromUtf8(result.output).trimmed(),
                                     isControlCharacter));
    }
};

REGISTER_TEST(ImportTest, QApplication)
#include "ImportTest.moc"
