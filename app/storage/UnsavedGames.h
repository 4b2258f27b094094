#pragma once

#include "app/storage/Storage.h"

// Games that the database did not take are kept as a backup, which Restore reads.

/// Writes Storage::unsavedGames() to `path`, and discards them. Throws Refusal.
void saveUnsavedGames(Storage &storage, const QString &path);
/// For when nobody can be asked: saves them beside the database, or else says on standard error that it
/// cannot.
void saveUnsavedGamesAside(Storage &storage);
/// The files that saveUnsavedGamesAside() has left.
QFileInfoList listUnsavedGameFiles(const Paths &paths);
