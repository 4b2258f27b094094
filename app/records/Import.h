#pragma once

#include "app/platform/JsonFile.h"
#include "app/storage/Storage.h"
#include "model/formats/ShareCode.h"

struct Imported {
    int games = 0;
    /// Games that were there already.
    int known = 0;
    int levels = 0;
    bool isComplete = true;
};

// If `progress` throws Cancelled, each returns what it has added until then.

/// Adds what is new in the file at `path`, and checks each game by playing it. The games of a backup or an
/// export are the player's own, and those of a single replay, a code or a picture are a friend's.
Imported importFile(Storage &storage, const QString &path, const Complain &complain,
                    const Game::Progress &progress = {});
/// Adds the new levels of `codes` to My Levels, and its new games as a friend's.
Imported importCodes(Storage &storage, const ShareCodes &codes, const Complain &complain,
                     const Game::Progress &progress = {});
