#pragma once

#include "model/rules/WorldState.h"
#include "view/panel/PanelContent.h"

/// The cards of the choice that the run in `world` awaits.
OfferSheet describeOffers(const WorldState &world);

/// With its level, if that is not the first.
QString formatPerkTitle(const PerkSlot &slot);
/// Of the room `roomIndex` of `run`.
QString formatAim(const Run &run, RoomPlan::Aim aim, int roomIndex);
Picture makeAimPicture(const Run &run, RoomPlan::Aim aim, int roomIndex);
