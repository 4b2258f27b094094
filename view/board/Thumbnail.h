#pragma once

#include "model/rules/Setup.h"
#include "view/style/Theme.h"

#include <QPixmap>

struct WorldState;

/// The whole board without fog, in the middle of an image of this size that is transparent around it.
QImage pictureOf(const WorldState &world, const Theme &theme, QSize pixels);
