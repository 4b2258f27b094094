#include "app/modes/RunContent.h"

#include "app/modes/OfferContents.h"
#include "model/base/Tr.h"
#include "model/expedition/Perk.h"
#include "model/expedition/Room.h"
#include "model/text/Wording.h"
#include "view/board/RunPictures.h"

namespace {

using Aim = RoomPlan::Aim;

QString formatTicks(const WorldState &world, int ticks)
{
    return clockText(std::chrono::ceil<std::chrono::seconds>(std::max(0, ticks) * world.tickDuration));
}

/// The boss, or else the kind in the room that its world brings last.
std::optional<ItemType> findFeaturedCreature(const WorldState &world)
{
    const Run &run = *world.run;
    const RunWorld &runWorld = getRunWorlds()[run.getWorldIndex()];
    if (run.room.aim == Aim::Boss)
        return runWorld.boss;
    if (run.roomIndex == 0 && !world.creatures.empty())
        return world.creatures.back().type;
    for (const ItemType type : runWorld.creatures | std::views::reverse) {
        if (std::ranges::contains(world.creatures, type, &Creature::type)
            || std::ranges::contains(run.reserve, type))
            return type;
    }
    return {};
}

TileContent describeAim(const WorldState &world)
{
    const Run &run = *world.run;
    const int remaining = std::max(0, run.goal - run.progress);
    TileContent tile{.title = Tr::tr("To go"),
                     .picture = makeAimPicture(run, run.room.aim, run.roomIndex),
                     .badge = run.room.aim == Aim::HoldOut ? formatTicks(world, remaining)
                                                           : QLocale().toString(remaining),
                     .progress = 1.0 * run.progress / run.goal};
    if (run.room.aim == Aim::Exit && remaining == 0)
        tile = {.title = Tr::tr("Reach the exit."),
                .picture = tile.picture,
                .badge = QStringLiteral("→"),
                .progress = 1};
    tile.text = Tr::tr("Score: %1").arg(QLocale().toString(world.score()));
    if (run.deadline - run.roomTicks <= deadlineWarningTicks)
        tile.text = Tr::tr("%1 left").arg(formatTicks(world, run.deadline - run.roomTicks));
    return tile;
}

void addPerks(const Run &run, PanelContent &content)
{
    for (const PerkSlot &slot : run.perks)
        content.lines.push_back({.title = formatPerkTitle(slot),
                                 .picture = getPerkIcon(slot.id),
                                 .isDimmed = !isCharged(slot) && !content.summary,
                                 .isGain = getPerk(slot.id).rarity == Perk::Rarity::FamilyBonus});
}

} // namespace

void describeRun(const Game &game, PanelContent &content)
{
    const WorldState &world = game.world();
    const Run &run = *world.run;
    content.run = {run.roomIndex, run.hearts, getMaxHearts(world), run.freeCrashCount,
                   world.snakes.front().getFullLength()};
    content.rules.clear();
    content.links.clear();
    content.record.reset();
    if (content.summary) {
        content.run->freeCrashCount = 0;
        if (run.bestCatchCount > 0)
            content.summary->detail =
                caption({content.summary->detail, Tr::tr("Best coil: ×%L1").arg(run.bestCatchCount)});
        return addPerks(run, content);
    }
    addPerks(run, content);
    const RunWorld &runWorld = getRunWorlds()[run.getWorldIndex()];
    const bool isReplay =
        content.stage == PanelContent::Stage::Replay || content.stage == PanelContent::Stage::Invitation;
    if (!isReplay) {
        content.title = caption(
            {formatAim(run, run.room.aim, run.roomIndex), Tr::tr("Expedition"), Tr::tr(runWorld.title)});
        content.note.clear();
        // The newest perk is explained. A replay needs that room for the list of perks.
        if (!run.perks.empty())
            content.rules.push_back({.text = Tr::tr(getPerk(run.perks.back().id).description),
                                     .picture = getPerkIcon(run.perks.back().id)});
    }
    if (world.outcome != Outcome::Playing)
        return;
    content.run->aim = describeAim(world);
    if (const std::optional<ItemType> type = findFeaturedCreature(world)) {
        const BoardObject &creature = objectOf(*type);
        content.novelty = {.title = Tr::tr(creature.title),
                           .text = Tr::tr(creature.habit->hint),
                           .picture = makeCreaturePicture(*type)};
        content.goal = content.novelty->text;
    }
    if (run.stage == Run::Stage::Waiting && content.stage == PanelContent::Stage::Playing)
        content.hint = run.roomTicks == 0 ? Tr::tr("Press a direction to start")
                                          : Tr::tr("Press a safe direction to go on");
    if (run.stage == Run::Stage::Waiting && !isReplay && run.freeCrashCount > 0)
        content.note = Tr::tr("Crashes that cost no heart: %L1").arg(run.freeCrashCount);
    if (run.isChoosing())
        content.offers = describeOffers(world);
}
