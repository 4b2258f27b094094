#include "app/records/Backup.h"

#include "app/levels/LevelFiles.h"

#include "app/records/Records.h"
#include "model/formats/Json.h"

namespace {

/// Only a record that no game accounts for needs a line of its own.
QJsonObject recordsWithoutGames(const RecordBook &book)
{
    QJsonObject stars;
    for (const auto &[maze, count] : book.keptStars().asKeyValueRange())
        stars[maze] = count;
    QJsonObject bests;
    for (const auto &[category, score] : book.savedBests().asKeyValueRange()) {
        if (score > book.categories().value(category).best)
            bests[category] = score;
    }
    return {{"format", backupRecordsFormat}, {"stars", stars}, {"bests", bests}};
}

} // namespace

bool writeGames(Storage &storage, const Append &append, const Complain &complain,
                const Game::Progress &progress)
{
    bool allDone = true;
    const double gameCount = progress ? storage.withStore([](GameStore &store) {
        return store.database().value("SELECT sum(games) FROM totals").toDouble();
    })
                                      : 0;
    double writtenCount = 0;
    // In pages, so that a slow reader of the output never keeps a window from saving.
    for (std::optional<GameRow> last;;) {
        QByteArray lines;
        QStringList problems;
        last = storage.withStore([&](GameStore &store) {
            lines.clear();
            problems.clear();
            const GameRows page = store.history(last);
            for (const GameRow &row : page) {
                try {
                    lines += compactJson(store.exported(row)) + '\n';
                } catch (const DamagedDatabase &) {
                    throw;
                } catch (const BusyDatabase &) {
                    throw;
                } catch (const Refusal &refusal) {
                    problems += row.date.toString(Qt::ISODate) + ": " + refusal.message();
                }
            }
            return page.empty() ? std::nullopt : std::optional(page.back());
        });
        std::ranges::for_each(problems, complain);
        allDone &= problems.isEmpty();
        if (!last)
            return allDone;
        if (!lines.isEmpty())
            append(lines);
        writtenCount += static_cast<double>(lines.count('\n'));
        if (progress)
            progress(writtenCount / std::max(gameCount, writtenCount + 1));
    }
}

void writeBackup(Storage &storage, const QString &path, const Complain &complain,
                 const Game::Progress &progress)
{

    saveDocument(path, [&](const Append &append) {
        append(compactJson(recordsWithoutGames(Records::read(storage))) + '\n');
        for (const QFileInfo &file : levelFilesIn(storage.paths().levels())) {
            QByteArray text;
            try {
                text = readFile(file.filePath(), maxLevelMiB);
            } catch (const Refusal &refusal) {
                complain(file.fileName() + ": " + refusal.message());
                continue;
            }
            append(compactJson({{"format", backupLevelFormat},
                                {"name", file.completeBaseName()},
                                {"modified", file.lastModified().toUTC().toString(Qt::ISODateWithMs)},
                                {"base64", QString::fromLatin1(text.toBase64())}})
                   + '\n');
        }
        writeGames(storage, append, complain, progress);
    });
}

bool isBackupExtra(const QJsonObject &json)
{
    return json["format"] == backupLevelFormat || json["format"] == backupRecordsFormat;
}
