#pragma once

#include "view/style/Theme.h"

class QPainter;

enum class TileArt {
    Classic,
    Expedition,
    Daily,
    Adventure,
    Puzzles,
    Versus,
    MoreClassics,
    Custom,
    OwnLevels
};

// Each fills a rectangle from 1:1 to 2.4:1, at the device's own resolution. `radius` rounds its corners.

/// A close-up scene that says what a game is, in colours of its own. It moves while `time` runs from 0 to 1.
void paintTileArt(QPainter &painter, const QRect &rect, TileArt art, double radius = 0, double time = 1);
/// A close-up of the theme's snake and food on its floor.
void paintLookSample(QPainter &painter, const QRect &rect, const Theme &theme, double radius = 0);
