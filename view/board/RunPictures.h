#pragma once

#include "model/rules/Run.h"
#include "view/style/Picture.h"
#include "view/style/Theme.h"

struct RunWorld;

Picture getPerkIcon(PerkId id);
/// The demo of `id`, at the moment when the perk acts. Its frames play the whole demo.
Picture makePerkDemoPicture(PerkId id, const Theme &theme);
/// How long the frames of makePerkDemoPicture() should take.
Milliseconds getPerkDemoDuration(PerkId id);

Picture makeCreaturePicture(ItemType type);
/// A door with `emblem` on it, in a wall of `theme`.
Picture makeDoorPicture(const Theme &theme, const Picture &emblem, const Picture &curse);
Picture makeStarterPicture(int starter);
/// The boss of `world` on its ground.
Picture makeBossPicture(const RunWorld &world);
