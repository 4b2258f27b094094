#include "app/records/Import.h"

#include "app/levels/LevelFiles.h"
#include "app/platform/SharedFiles.h"
#include "app/records/Backup.h"
#include "app/records/GameImporter.h"
#include "app/records/Records.h"
#include "model/base/Tr.h"
#include "model/formats/Json.h"

#include <QCryptographicHash>

namespace {

/// Adds levels that the levels directory does not have, and keeps other imports out of it meanwhile.
class LevelImporter
{
public:
    explicit LevelImporter(const QString &directory) : m_directory(directory), m_lock(directory)
    {
        for (const QFileInfo &file : levelFilesIn(directory)) {
            if (file.isReadable() && file.size() <= qint64{maxLevelMiB} << 20)
                ++m_copies[hashBytes(readFile(file.filePath(), maxLevelMiB))].storedCount;
        }
    }

    /// Without a valid `modified` time, each level is listed after the one before. Returns whether it is new.
    bool add(const QString &name, const QByteArray &bytes, const QDateTime &modified = {})
    {
        // Untitled levels can differ in nothing but their names.
        Copies &copies = m_copies[hashBytes(bytes)];
        copies.names += name;
        if (copies.names.size() <= copies.storedCount)
            return false;
        QFile file(saveAsNewLevel(m_directory, makeSafeFileName(name), bytes));
        ++copies.storedCount;
        m_lastTime = m_lastTime.addMSecs(-1);
        if (file.open(QIODevice::Append))
            file.setFileTime(modified.isValid() ? modified : m_lastTime, QFile::FileModificationTime);
        return true;
    }

private:
    struct Copies {
        int storedCount = 0;
        QSet<QString> names;
    };

    static QByteArray hashBytes(const QByteArray &bytes)
    {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    }

    QString m_directory;
    WriteLock m_lock;
    QHash<QByteArray, Copies> m_copies;
    QDateTime m_lastTime = QDateTime::currentDateTimeUtc();
};

void importRecords(Storage &storage, const QJsonObject &json)
{
    const QJsonObject stars = optionalObject(json, "stars");
    const QJsonObject bests = optionalObject(json, "bests");
    storage.withStore([&](GameStore &store) {
        for (const BuiltInLevel &maze : mazes()) {
            if (stars.contains(maze.key))
                store.keepStars(maze.key, static_cast<int>(wholeNumber(stars, maze.key, 0, maxStars)));
        }
    });
    storage.changeSettings([bests](QVariantMap &settings) {
        for (const QString &category : bests.keys())
            Records::raiseBest(settings, category, bests[category].toInt());
    });
}

/// Has `read` fill the importers, stores what it has queued even if it is cancelled, and updates the records.
Imported runImport(Storage &storage, const Complain &complain,
                   const std::function<void(GameImporter &, Imported &)> &read)
{
    Imported imported;
    GameImporter games(storage, complain);
    try {
        read(games, imported);
    } catch (const Cancelled &) {
        imported.isComplete = false;
    }
    games.flush();
    imported.games = games.addedCount();
    imported.known = games.knownCount();
    imported.isComplete &= !games.hasFailed();
    if (imported.games > 0 && !games.hasFailed())
        Records::read(storage);
    return imported;
}

} // namespace

Imported importFile(Storage &storage, const QString &path, const Complain &complain,
                    const Game::Progress &progress)
{
    return runImport(storage, complain, [&](GameImporter &games, Imported &imported) {
        std::optional<LevelImporter> levels;
        const auto importObject = [&](const QJsonObject &json, const JsonSource &source) {
            const auto report = [&](double share) {
                if (progress)
                    progress(source.line ? source.progress : share);
            };
            report(0);
            if (json["format"] == backupRecordsFormat)
                return importRecords(storage, json);
            if (json["format"] != backupLevelFormat) {
                levels.reset();
                return games.add(json, source.isExported ? Origin::Own : Origin::Friend,
                                 describeSource(path, source.line), report);
            }
            const QByteArray bytes = QByteArray::fromBase64(json["base64"].toString().toLatin1());
            if (bytes.isEmpty())
                refuseValue("base64");
            if (!levels)
                levels.emplace(storage.paths().levels());
            imported.levels += levels->add(json["name"].toString(), bytes,
                                           QDateTime::fromString(json["modified"].toString(), Qt::ISODate))
                                   ? 1
                                   : 0;
        };
        imported.isComplete = readJsonFile(path, importObject, complain);
    });
}

Imported importCodes(Storage &storage, const ShareCodes &codes, const Complain &complain,
                     const Game::Progress &progress)
{
    return runImport(storage, complain, [&](GameImporter &games, Imported &imported) {
        LevelImporter levels(storage.paths().levels());
        for (const auto &[index, code] : std::views::enumerate(codes.levels + codes.games)) {
            if (progress)
                progress(static_cast<double>(index) / static_cast<double>(codes.count()));
            try {
                if (index < codes.levels.size()) {
                    const Challenge challenge = readChallenge(decodeLevel(code));
                    imported.levels +=
                        levels.add(fileNameFor(challenge.level.title().text), toBytes(fileOf(challenge))) ? 1
                                                                                                          : 0;
                } else {
                    games.add(toJson(decodeGame(code)), Origin::Friend, Tr::tr("Replay"), {});
                }
            } catch (const Refusal &refusal) {
                imported.isComplete = false;
                complain(refusal.message());
            }
        }
    });
}
