#include "app/dialogs/BackupDialogs.h"

#include "app/dialogs/FileDialogs.h"
#include "app/dialogs/ProgressDialog.h"
#include "app/dialogs/Question.h"
#include "app/platform/Background.h"
#include "app/records/Backup.h"
#include "app/records/Import.h"
#include "app/records/Profile.h"
#include "app/storage/UnsavedGames.h"
#include "model/base/Tr.h"

#include <QDir>

namespace {

/// Returns the sentence that says what was done.
using BackgroundJob =
    std::function<QString(Storage &storage, const Complain &complain, const Game::Progress &progress)>;

/// Passes the sentence of `job` to `report`, followed by its first complaints.
void runWithProgress(Profile &profile, QWidget *window, const char *busyText, const BackgroundJob &job,
                     const std::function<void(const QStringList &)> &report)
{
    constexpr int maxComplaintCount = 8;
    constexpr int progressSteps = 1000;
    const auto lines = std::make_shared<QStringList>();
    const Complain complain = [lines](const QString &problem) {
        if (lines->size() <= maxComplaintCount)
            *lines += lines->size() < maxComplaintCount ? problem : "…";
    };
    // Its own connection, so that the storage thread stays free.
    const auto storage = std::make_shared<Storage>(profile.paths(), complain);
    storage->setBusyTimeout(1min);
    const auto run = [=](QPromise<void> &promise) {
        promise.setProgressRange(0, progressSteps);
        try {
            lines->prepend(job(*storage, complain, [&](double share) {
                promise.setProgressValue(static_cast<int>(share * (progressSteps - 1)));
                if (promise.isCanceled())
                    throw Cancelled();
            }));
        } catch (const Refusal &refusal) {
            lines->prepend(refusal.message());
        } catch (const Cancelled &) {
            lines->clear();
        }
    };
    auto *watcher = new QFutureWatcher<void>(&profile);
    QObject::connect(watcher, &QFutureWatcherBase::canceled, [storage] { storage->setBusyTimeout(0ms); });
    QObject::connect(watcher, &QFutureWatcherBase::finished, window, [=, &profile] {
        watcher->deleteLater();
        profile.records().refresh();
        if (!lines->isEmpty())
            report(*lines);
    });
    // It starts after the saves that are queued now.
    whenDone(profile.storage().run(std::mem_fn(&Storage::retry)), watcher, [=] {
        QFuture<void> work = inBackground(run);
        watcher->setFuture(work);
        showProgressIfSlow(work, busyText, window);
        QObject::connect(watcher, &QObject::destroyed, [work, storage]() mutable {
            work.cancel();
            storage->setBusyTimeout(0ms);
        });
    });
}

void showOutcome(QWidget *window, const QStringList &lines)
{
    auto *box = new QMessageBox(lines.size() > 1 ? QMessageBox::Warning : QMessageBox::Information,
                                window->windowTitle(), lines.join("\n\n"), QMessageBox::Ok, window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString describeImport(const Imported &imported)
{
    return Tr::tr("Games added: %L1. Already here: %L2. Levels added: %L3.")
        .arg(imported.games)
        .arg(imported.known)
        .arg(imported.levels);
}

QString suggestBackupPath()
{
    return QDir::home().filePath(QDate::currentDate().toString("'snake-'yyyy-MM-dd"));
}

} // namespace

void askToBackUp(Profile &profile, QWidget *window)
{
    askToSave(window, backupFiles, suggestBackupPath(), [&profile, window](const QString &path) {
        const auto backUp = [path](Storage &storage, const Complain &complain,
                                   const Game::Progress &progress) {
            writeBackup(storage, path, complain, progress);
            return Tr::tr("Your games and levels are saved in %1.").arg(QDir::toNativeSeparators(path));
        };
        runWithProgress(profile, window, QT_TRANSLATE_NOOP("Snake", "Backing up…"), backUp,
                        std::bind_front(showOutcome, window));
    });
}

void askToRestore(Profile &profile, QWidget *window)
{
    askToOpen(window, {backupFiles, replayFiles}, [&profile, window](const QString &path) {
        const auto restore = [path](Storage &storage, const Complain &complain,
                                    const Game::Progress &progress) {
            return describeImport(importFile(storage, path, complain, progress));
        };
        runWithProgress(profile, window, QT_TRANSLATE_NOOP("Snake", "Restoring…"), restore,
                        std::bind_front(showOutcome, window));
    });
}

void importPastedCodes(Profile &profile, QWidget *window, const ShareCodes &codes,
                       const std::function<void(const QString &)> &report)
{
    const auto importAll = [codes](Storage &storage, const Complain &complain,
                                   const Game::Progress &progress) {
        return Tr::tr("Codes found: %L1. Levels are in My Levels, and games in History.").arg(codes.count())
               + u' ' + describeImport(importCodes(storage, codes, complain, progress));
    };
    runWithProgress(profile, window, QT_TRANSLATE_NOOP("Snake", "Checking the replay…"), importAll,
                    [report](const QStringList &lines) { report(lines.join(u' ')); });
}

bool saveBeforeClosing(Profile &profile, QWidget *window)
{
    const std::optional<QString> error = profile.storage().flush(1200ms);
    if (!error)
        return true;
    const auto runThenClose = [&profile, window](const std::function<void(Storage &)> &job) {
        const auto close = [window] { window->close(); };
        whenDone(profile.storage().run(job), window, close, close);
    };
    const auto saveElsewhere = [=] {
        askToSave(window, backupFiles, suggestBackupPath() + "-unsaved", [=](const QString &path) {
            runThenClose([path](Storage &storage) { saveUnsavedGames(storage, path); });
        });
    };
    askQuestion(window,
                Tr::tr("The game could not be saved. %1").arg(*error) + "\n\n"
                    + Tr::tr("If you save it elsewhere, Restore in the Game menu brings it back."),
                {{Tr::tr("Retry"), QMessageBox::AcceptRole, [=] { runThenClose([](Storage &) {}); }},
                 {Tr::tr("Save Elsewhere…"), QMessageBox::ActionRole, saveElsewhere},
                 {Tr::tr("Discard"), QMessageBox::DestructiveRole,
                  [=] { runThenClose(&Storage::discardUnsavedGames); }}});
    return false;
}
