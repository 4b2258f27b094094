#include "app/storage/UnsavedGames.h"

#include "model/base/Tr.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"

#include <QDir>

void saveUnsavedGames(Storage &storage, const QString &path)
{
    QByteArray lines;
    for (const GameRecord &record : storage.unsavedGames() | std::views::reverse) {
        const GameRow row{.id = record.id,
                          .category = {},
                          .player = record.player,
                          .date = record.date,
                          .localDate = record.localDate};
        lines += compactJson(addGameDetails(toJson(record.game), row)) + '\n';
    }
    saveDocument(path, lines);
    storage.discardUnsavedGames();
}

void saveUnsavedGamesAside(Storage &storage)
{
    if (storage.unsavedGames().empty())
        return;
    try {
        saveUnsavedGames(storage, storage.paths().dataFolder + "/unsaved-"
                                      + QUuid::createUuid().toString(QUuid::Id128) + ".snakebackup");
    } catch (const Refusal &refusal) {
        qWarning().noquote() << Tr::tr("The game could not be saved. %1").arg(refusal.message());
    }
}

QFileInfoList listUnsavedGameFiles(const Paths &paths)
{
    return QDir(paths.dataFolder).entryInfoList({"unsaved-*.snakebackup"}, QDir::Files);
}
