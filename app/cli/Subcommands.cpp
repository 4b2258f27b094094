#include "app/cli/Subcommands.h"

#include "app/cli/Solve.h"
#include "app/platform/JsonFile.h"
#include "app/platform/SharedFiles.h"
#include "app/records/Backup.h"
#include "app/records/Import.h"
#include "app/records/Records.h"
#include "model/formats/ReplayFormat.h"
#include "model/text/Wording.h"

#include <QDeadlineTimer>

namespace {

ExitStatus statusOf(bool allDone)
{
    return allDone ? ExitStatus::Done : ExitStatus::Refused;
}

/// Shows the percentage for `share` on a terminal, five times a second.
void showProgress(double share)
{
    static QDeadlineTimer nextUpdate(200ms);
    if (!nextUpdate.hasExpired())
        return;
    nextUpdate.setRemainingTime(200ms);
    showStatus(QString::number(qRound(100 * share)) + u'%');
}

ExitStatus verify(const Call &call)
{
    bool allDone = true;
    for (const QString &file : call.files) {
        const auto verifyOne = [&](const QJsonObject &json, const JsonSource &source) {
            if (isBackupExtra(json))
                return;
            QJsonObject report =
                reportOf(playedOut(parseReplay(json), source.line ? Game::Progress() : showProgress).world());
            showStatus({});
            report["file"] = file;
            if (source.line)
                report["line"] = *source.line;
            printResult(report);
        };
        allDone &= readJsonFile(file, verifyOne, printMessage);
    }
    return statusOf(allDone);
}

ExitStatus printCodes(const Call &call)
{
    const auto printCode = [](const QJsonObject &json, const JsonSource &) {
        if (!isBackupExtra(json))
            printResult({{"code", shareCodeOf(sharedGameOf(json))}});
    };
    bool allDone = true;
    for (const QString &file : call.files)
        allDone &= readJsonFile(file, printCode, printMessage);
    return statusOf(allDone);
}

ExitStatus exportGames(const Call &)
{
    Storage storage(Paths::standard(), printMessage, Access::ReadOnly);
    return statusOf(!QFile::exists(storage.paths().database())
                    || writeGames(storage, printJsonLines, printMessage));
}

ExitStatus importFiles(const Call &call)
{
    Storage storage(Paths::standard(), printMessage);
    storage.setBusyTimeout(1min);
    bool allDone = true;
    for (const QString &file : call.files) {
        const Imported imported = importFile(storage, file, printMessage, showProgress);
        showStatus({});
        printResult({{"file", file},
                     {"added", imported.games},
                     {"known", imported.known},
                     {"levels", imported.levels}});
        allDone &= imported.isComplete;
    }
    return statusOf(allDone);
}

ExitStatus printScores(const Call &)
{
    Storage storage(Paths::standard(), printMessage, Access::ReadOnly);
    if (!QFile::exists(storage.paths().database()))
        return ExitStatus::Done;
    const RecordBook book = Records::readBook(storage);
    for (const auto &[key, summary] : book.categories().asKeyValueRange()) {
        if (!summary.category.isRanked())
            continue;
        QJsonObject result{
            {"title", titleOf(summary.category)}, {"games", summary.games}, {"best", book.best(key)}};
        if (const BuiltInLevel *maze = starredLevelOf(summary.category))
            result["stars"] = book.stars(*maze);
        if (summary.category.hasFinishLine() && summary.fastestWin)
            result["fastestMs"] = qint64{summary.fastestWin->count()};

        printResult(result);
    }
    return ExitStatus::Done;
}

constexpr std::array<Subcommand, 6> subcommandTable{{
    {"verify", Subcommand::Takes::Files,
     QT_TRANSLATE_NOOP("Snake", "Play each replay and print its final state."), verify},
    {"solve", Subcommand::Takes::SetupOptions,
     QT_TRANSLATE_NOOP("Snake", "Let the autopilot play one seed after another."), solveGames},
    {"export", Subcommand::Takes::Nothing,
     QT_TRANSLATE_NOOP("Snake", "Print every stored game as a replay, newest first."), exportGames},
    {"import", Subcommand::Takes::Files,
     QT_TRANSLATE_NOOP("Snake", "Add the games of an export, a backup or a replay."), importFiles},
    {"share", Subcommand::Takes::Files,
     QT_TRANSLATE_NOOP("Snake", "Print the code of each replay, for a chat."), printCodes},
    {"scores", Subcommand::Takes::Nothing,
     QT_TRANSLATE_NOOP("Snake", "Print the best score of each category."), printScores},
}};

} // namespace

std::span<const Subcommand> subcommands()
{
    return subcommandTable;
}
