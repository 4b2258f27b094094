#pragma once

#include "app/records/RecordBook.h"
#include "view/board/TileArt.h"
#include "view/style/TileContent.h"

// Tiles that say how the player stands in a way to play.

/// The next of `levels`, and the stars won in them.
TileContent makeStarsTile(const QString &title, TileArt art, const std::vector<BuiltInLevel> &(*levels)(),
                          const RecordBook &records);
TileContent timeTrialTile(const Category &trial, const RecordBook &records);
/// The best score of a category, and its medal.
void addBest(TileContent &tile, const Category &category, const RecordBook &records);
