#pragma once

#include "model/rules/Twist.h"
#include "view/board/TileArt.h"
#include "view/style/TileContent.h"

// The board's art as pictures for tiles.

Picture pictureOf(TileArt art);
Picture iconOf(const Twist &twist);
/// A tile for each twist in force, saying what it does.
std::vector<TileContent> twistTiles(const Rules &rules);
/// `key` tells it from the samples of other themes and looks.
Picture sampleOf(const Theme &theme, const QString &key);
