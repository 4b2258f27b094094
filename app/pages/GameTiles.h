#pragma once

#include "app/records/Trophies.h"
#include "view/style/TileContent.h"

// Stored games and their categories as tiles, in the current language.

/// With its best and its medal.
TileContent categoryTile(const Category &category, int best, std::optional<Milliseconds> fastest);
/// For one of the top three, without its picture.
TileContent podiumTile(const GameRow &game, const Category &category, int rank);
TileContent rankingTile(const GameRow &game, const Category &category, int rank, int best);
TileContent historyTile(const GameRow &game, const Category &category);
TileContent trophyTile(const Trophy &trophy, const RecordBook &book);
/// Marks the tile of the player's last game.
void markAsLatest(TileContent &tile);
