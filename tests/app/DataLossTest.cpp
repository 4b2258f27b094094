#include "app/records/Import.h"
#include "app/storage/MoveJournal.h"
#include "app/storage/UnsavedGames.h"
#include "tests/support/Editor.h"
#include "tests/support/OtherConnection.h"
#include "tests/support/Program.h"
#include "tests/support/Sitting.h"
#include "tests/support/TestRegistry.h"

/// Nothing that a player has made is dropped or overwritten unasked.
class DataLossTest : public QObject
{
    Q_OBJECT

    static void answer(const QWidget &window, const char *text)
    {
        const auto findBox = [&] {
            const auto boxes = window.findChildren<QMessageBox *>();
            const auto box = std::ranges::find_if(boxes, &QWidget::isVisible);
            return box == boxes.end() ? nullptr : *box;
        };
        waitFor("a question", findBox);
        click(*findBox(), text);
    }

    static QMap<QString, QByteArray> readDirectory(const QString &path)
    {
        QMap<QString, QByteArray> files;
        for (const QFileInfo &file : QDir(path).entryInfoList(QDir::Files | QDir::Hidden))
            files[file.fileName()] = contentsOf(file.filePath());
        return files;
    }

    const QStringList m_picture{".....", "..>..", ".....", "....."};

private slots:
#ifdef Q_OS_LINUX
    void anUnwritableTrashIsAnError()
    {
        const Program home;
        const QByteArray former = qgetenv("XDG_DATA_HOME");
        qputenv("XDG_DATA_HOME", home.path("data").toUtf8());
        const auto restore = qScopeGuard([&] { qputenv("XDG_DATA_HOME", former); });
        written(home.path("data/Trash/info"), "not a directory");
        const QString level = written(home.path("a.snakelevel"), "level");
        QVERIFY_THROWS_EXCEPTION(Refusal, deleteDocument(level));
        QVERIFY(QFile::exists(level));
    }
#endif

    void aReaderDoesNotBlockSaving()
    {
        Window window;
        window.finishGame(1);
        const OtherConnection reader(window.paths().database(), {"BEGIN", "SELECT count(*) FROM games"});
        window.finishGame(1);
        QCOMPARE(window.problems(), "");
        QCOMPARE(window.storedGames().size(), 2U);
    }

    void quittingAsksAboutAnUnsavedGame_data()
    {
        QTest::addColumn<QByteArray>("button");
        QTest::addColumn<int>("gameCount");
        QTest::newRow("retry") << QByteArray("Retry") << 1;
        QTest::newRow("elsewhere") << QByteArray("Save Elsewhere…") << 1;
        QTest::newRow("discard") << QByteArray("Discard") << 0;
    }

    void quittingAsksAboutAnUnsavedGame()
    {
        QFETCH(const QByteArray, button);
        const Program otherDisk;
        const QString backup = otherDisk.path("game.snakebackup");
        Window window;
        window.settle();
        std::optional<OtherConnection> writer(std::in_place, window.paths().database(),
                                              QStringList{"BEGIN IMMEDIATE"});
        window.playTo(1);
        QVERIFY(!window.widget().close());
        if (button == "Retry")
            writer.reset();
        answer(window.widget(), button);
        if (auto *dialog = window.widget().findChild<QFileDialog *>()) {
            enter(*dialog->findChild<QLineEdit *>("fileNameEdit"), backup);
            static_cast<QDialog *>(dialog)->accept();
        }
        QTRY_VERIFY(!window.widget().isVisible());
        window.quit();
        writer.reset();
        Storage storage(window.paths(), {});
        if (QFile::exists(backup))
            QCOMPARE(importFile(storage, backup, {}).games, 1);
        QTEST(static_cast<int>(window.storedGames().size()), "gameCount");
    }

    void aGameThatCannotBeSavedAtLogoutComesBack()
    {
        Sitting at;
        {
            const OtherConnection writer(at.paths.database(), {"BEGIN IMMEDIATE"});
            at.playTo(2);
            at.lose();
            at.quit();
        }
        at.relaunch();
        QCOMPARE(at.history().size(), 1U);
        QVERIFY(at.book().best(keyOf(Category())) >= 2);
        QVERIFY(listUnsavedGameFiles(at.paths).isEmpty());
    }

    void aKillAfterACrashDoesNotBringTheGameBack()
    {
        Sitting at;
        at.playTo(1);
        at.session().autosaver().saveNow();
        at.settle();
        const Program killed;
        {
            // The copy has what a kill would leave while the ended game is waiting for the disk.
            QSemaphore disk;
            at.profile().storage().run([&](Storage &) { disk.acquire(); });
            const auto release = qScopeGuard([&] {
                disk.release();
                at.settle();
            });
            const int savedTicks = at.game().world().ticks;
            while (!at.model().hasEnded())
                at.move(at.game().world().snakes[0].heading);
            const QString journal = MoveJournal::getPath(at.paths, at.session().autosaver().id());
            QTRY_COMPARE(contentsOf(journal).split('\n').last().size(), at.game().world().ticks - savedTicks);
            for (const QString &path : {journal, at.paths.database()})
                written(killed.paths().dataFolder + u'/' + QFileInfo(path).fileName(), contentsOf(path));
        }
        Sitting next(killed.paths());
        QCOMPARE(next.model().phase(), Phase::Ready);
        QCOMPARE(next.history().at(0).outcome, Outcome::Over);
        QCOMPARE(next.history().at(0).duration, at.game().world().elapsed);
        QVERIFY(MoveJournal::listGames(next.paths).isEmpty());
        QVERIFY(MoveJournal::listGames(at.paths).isEmpty());
    }

    void aFlippedBitInTheFirstPageLosesNoGame()
    {
        const Program source;
        source.run({"import", SOURCE_DIR "/tests/data/released/1.0/export.jsonl"});
        const QByteArray sound = contentsOf(source.paths().database());
        std::mt19937 generator(22);
        // The version's sign, the two format versions, auto-vacuum and the schema format; then any bits.
        std::vector<int> bits{60 * 8 + 7, 63 * 8 + 2, 63 * 8 + 4, 18 * 8 + 2, 19 * 8 + 2, 55 * 8, 47 * 8 + 3};
        std::generate_n(std::back_inserter(bits), 60, [&] { return generator() % (4096 * 8); });
        for (const int bit : bits) {
            const Program home;
            QByteArray damaged = sound;
            damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ 1 << bit % 8);
            written(home.paths().database(), damaged);
            Storage storage(home.paths(), [](const QString &) {});
            QVERIFY2(
                storage.saveGame({QUuid::createUuid(), gameScoring(1), {}, QDateTime::currentDateTime()}),
                qPrintable(QString::number(bit) + storage.saveError()));
            QCOMPARE(storage.withStore([](GameStore &store) { return store.history().size(); }), 10U);
        }
    }

    void exportAndScoresOnlyRead()
    {
        const QByteArray released = contentsOf(SOURCE_DIR "/tests/data/released/1.0/games.sqlite");
        const Program current;
        current.run({"import", SOURCE_DIR "/tests/data/released/1.0/export.jsonl"});
        for (const QByteArray &database :
             {released, QByteArray(released).replace(0, 100, QByteArray(100, 'x')),
              contentsOf(current.paths().database())}) {
            for (const bool isReadOnly : {false, true}) {
                const Program program;
                written(program.paths().database(), database);
                if (isReadOnly)
                    QFile::setPermissions(program.paths().database(), QFile::ReadOwner);
                const auto before = readDirectory(program.paths().dataFolder);
                QCOMPARE(program.storedGames().size(), 9);
                QCOMPARE(program.run({"scores"}).output, current.run({"scores"}).output);
                QVERIFY(readDirectory(program.paths().dataFolder) == before);
            }
        }
    }

    void aTypedNameGetsItsSuffixAndNeverOverwritesUnasked()
    {
        const Program home;
        Window window;
        window.finishGame(1);
        window.chooseFile("&Save Replay…", home.path("my.best"));
        window.settle();
        const QString path = home.path("my.best.snakereplay");
        QVERIFY(contentsOf(path).contains("snake-replay"));
        written(path, "precious");
        window.chooseFile("&Save Replay…", home.path("my.best"), false);
        window.settle();
        QCOMPARE(contentsOf(path), "precious");
        answer(window.widget(), "Replace");
        window.settle();
        QVERIFY(contentsOf(path).contains("snake-replay"));
    }

    void theEditorReloadsOrAsksAfterAnOutsideChange()
    {
        Editor editor;
        const QString path = editor.folder.filePath("opened.snakelevel");
        const auto save = [&] {
            withText<QAction>(*editor.window, "&Save").trigger();
            editor.settle();
        };
        editor.open(m_picture);
        written(path, "Renamed\n" + m_picture.join(u'\n').toUtf8());
        save();
        QCOMPARE(editor.canvas().shown().title(), "Renamed");

        editor.click({0, 0});
        const QByteArray outside = "Outside\n" + m_picture.join(u'\n').toUtf8();
        written(path, outside);
        save();
        answer(*editor.window, "Keep Both");
        editor.settle();
        QCOMPARE(contentsOf(path), outside);
        QCOMPARE(editor.saved("renamed.snakelevel").rows.first(), "#....");
    }

    void onlyAFocusedFieldTakesTheWheel()
    {
        Editor editor;
        auto &height = field<QSpinBox>(*editor.window, "&Height:");
        const auto scrollDown = [&] {
            QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&height, &wheel);
        };
        const qsizetype rowCount = editor.rows().size();
        scrollDown();
        QCOMPARE(editor.rows().size(), rowCount);
        height.setFocus();
        scrollDown();
        QCOMPARE(editor.rows().size(), rowCount - 1);
    }

    void restoreDefaultsResetsOneTabAndCanBeUndone()
    {
        Window window;
        Settings &settings = window.profile().settings();
        settings.wrap.set(true);
        settings.volume.set(5);
        PreferencesPage &dialog = window.preferences();
        for (int press = 0; press < 2; ++press)
            click(dialog, "Restore Defaults");
        QVERIFY(!settings.wrap());
        QCOMPARE(settings.volume(), 5);
        click(dialog, "Undo Restore");
        QVERIFY(settings.wrap());
    }
};

REGISTER_TEST(DataLossTest, QApplication)
#include "DataLossTest.moc"
