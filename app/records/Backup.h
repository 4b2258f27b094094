#pragma once

#include "app/platform/JsonFile.h"
#include "app/storage/Storage.h"

// A backup is what `export` prints, with a line more for each level and one for the records that have no
// game.

inline constexpr QLatin1String backupLevelFormat("snake-level");
inline constexpr QLatin1String backupRecordsFormat("snake-records");

/// A line for each game, newest first. False if a replay could not be read. Throws Refusal.
bool writeGames(Storage &storage, const Append &append, const Complain &complain,
                const Game::Progress &progress = {});
/// Throws Refusal.
void writeBackup(Storage &storage, const QString &path, const Complain &complain,
                 const Game::Progress &progress = {});
/// Whether a line of a backup is something other than a game.
bool isBackupExtra(const QJsonObject &json);
