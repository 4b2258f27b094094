#include "app/modes/OfferContents.h"

#include "model/base/Tr.h"
#include "model/expedition/Edition.h"
#include "model/expedition/Offers.h"
#include "model/expedition/Perk.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"
#include "view/board/RunPictures.h"
#include "view/editor/MarkPictures.h"

namespace {

const RunWorld &getWorldOfRoom(const Run &run, int roomIndex)
{
    return getRunWorlds()[run.worlds[roomIndex / Run::roomsPerWorld]];
}

Theme loadRoomTheme(const Run &run, int roomIndex)
{
    // The panel is described in every tick.
    static const std::vector<Theme> themes(
        std::from_range,
        getRunWorlds() | std::views::transform([](const RunWorld &world) { return Theme::load(world.key); }));
    return themes[run.worlds[roomIndex / Run::roomsPerWorld]];
}

OfferContent describePerkOffer(const Run &run, const Offer &offer)
{
    const Perk &perk = getPerk(offer.perk.id);
    const QString family = Tr::tr(getFamilyTitle(perk.family));
    OfferContent content{
        .title = formatPerkTitle(offer.perk),
        .label = caption({family, perk.rarity == Perk::Rarity::Rare ? Tr::tr("Rare") : QString()}),
        .text = Tr::tr(perk.description),
        .picture = makePerkDemoPicture(offer.perk.id, loadRoomTheme(run, run.roomIndex)),
        .motionTime = getPerkDemoDuration(offer.perk.id)};
    const bool keepsCount = offer.replacedPerk && getPerk(*offer.replacedPerk).family == perk.family;
    const int count = countPerks(run, perk.family) + (keepsCount ? 0 : 1);
    if (offer.perk.level > 1)
        content.gain =
            std::array{Tr::tr("Reaches further"), Tr::tr("Lasts longer"), Tr::tr("Acts more often"),
                       Tr::tr("Gives more")}[std::to_underlying(perk.upgrade)];
    else if (count <= familyBonusSize && !keepsCount) {
        content.gain = Tr::tr("%L1 of %L2 for a bonus").arg(count).arg(familyBonusSize);
        content.bonus = Tr::tr(getPerk(getFamilyBonus(perk.family)).description);
    }
    if (offer.replacedPerk)
        content.price = Tr::tr("Replaces %1").arg(Tr::tr(getPerk(*offer.replacedPerk).title));
    return content;
}

OfferContent describeDoor(const Run &run, const RoomPlan &room)
{
    const int roomIndex = run.roomIndex + 1;
    const std::array prizes{QString(), Tr::tr("Prize: a heart"), Tr::tr("Prize: a rare perk"),
                            Tr::tr("Prize: a market")};
    const std::array<const char *, 4> prizeIcons{nullptr, "heart", "star", "market"};
    const std::array aimTexts{Tr::tr("Catch every creature."), Tr::tr("Eat apples, or coil them."),
                              Tr::tr("Last until the time is up. Catches shorten it."),
                              Tr::tr("Catch creatures until the far door opens."),
                              Tr::tr(objectOf(getWorldOfRoom(run, roomIndex).boss).habit->hint)};
    const std::array curses{QString(), Tr::tr(twistFog.title), Tr::tr(twistRubble.title),
                            Tr::tr(twistMines.title), Tr::tr("More creatures")};
    const std::array curseIcons{Picture(), iconOf(twistFog), iconOf(twistRubble), iconOf(twistMines),
                                makeCreaturePicture(ItemType::Crab)};
    const int prize = std::to_underlying(room.prize);
    const int curse = std::to_underlying(room.curse);
    return {.title = formatAim(run, room.aim, roomIndex),
            .label = Tr::tr(getWorldOfRoom(run, roomIndex).title),
            .text = aimTexts[std::to_underlying(room.aim)],
            .gain = prizes[prize],
            .price = curse == 0 ? QString() : Tr::tr("Danger: %1").arg(curses[curse]),
            .picture = makeDoorPicture(loadRoomTheme(run, roomIndex),
                                       prize == 0 ? makeAimPicture(run, room.aim, roomIndex)
                                                  : icon(prizeIcons[prize]),
                                       curseIcons[curse])};
}

OfferContent describeOffer(const Run &run, const Offer &offer)
{
    if (offer.type == Offer::Type::Door)
        return describeDoor(run, offer.room);
    OfferContent content = offer.type == Offer::Type::Perk ? describePerkOffer(run, offer)
                                                           : OfferContent{.title = Tr::tr("Heart"),
                                                                          .text = Tr::tr("One heart back."),
                                                                          .picture = icon("heart")};
    if (offer.price > 0)
        content.price = caption({Tr::tr("Costs %L1 of your length").arg(offer.price), content.price});
    return content;
}

} // namespace

QString formatPerkTitle(const PerkSlot &slot)
{
    return Tr::tr(getPerk(slot.id).title) + QString(slot.level - 1, u'+');
}

QString formatAim(const Run &run, RoomPlan::Aim aim, int roomIndex)
{
    constexpr std::array titles{
        QT_TRANSLATE_NOOP("Snake", "Clear the room"), QT_TRANSLATE_NOOP("Snake", "Gather food"),
        QT_TRANSLATE_NOOP("Snake", "Hold out"), QT_TRANSLATE_NOOP("Snake", "Break out")};
    return Tr::tr(aim == RoomPlan::Aim::Boss ? objectOf(getWorldOfRoom(run, roomIndex).boss).title
                                             : titles[std::to_underlying(aim)]);
}

Picture makeAimPicture(const Run &run, RoomPlan::Aim aim, int roomIndex)
{
    const RunWorld &runWorld = getWorldOfRoom(run, roomIndex);
    switch (aim) {
    case RoomPlan::Aim::Clear:
        return makeCreaturePicture(runWorld.creatures.front());
    case RoomPlan::Aim::Gather:
        return getPerkIcon(PerkId::GoldenApple);
    case RoomPlan::Aim::HoldOut:
        return icon("clock");
    case RoomPlan::Aim::Exit:
        return pictureOfMark(loadRoomTheme(run, roomIndex), Level::exit, 1);
    case RoomPlan::Aim::Boss:
        break;
    }
    return makeCreaturePicture(runWorld.boss);
}

OfferSheet describeOffers(const WorldState &world)
{
    const Run &run = *world.run;
    const bool isCleared = run.progress >= run.goal;
    OfferSheet sheet{.tick = world.ticks,
                     .subtitle =
                         isCleared
                             ? Tr::tr("Room cleared in %1").arg(clockText(run.roomTicks * world.tickDuration))
                             : Tr::tr("Time is up"),
                     .takeText = Tr::tr("Take")};
    if (run.stage == Run::Stage::Draft) {
        sheet.title = Tr::tr("Choose a perk");
        sheet.skipText = Tr::tr("Skip, and grow by %L1").arg(skipGrowth);
    } else if (run.stage == Run::Stage::Market) {
        sheet.title = Tr::tr("Buy one, with your length");
        sheet.skipText = Tr::tr("Buy Nothing");
    } else {
        sheet.title = Tr::tr("Choose a door");
        sheet.takeText = Tr::tr("Go On");
    }
    for (std::size_t index = 0; const Offer &offer : run.offers) {
        sheet.offers.push_back(describeOffer(run, offer));
        OfferContent &card = sheet.offers.back();
        card.isAvailable = run.allowedInputs[index++];
        if (!card.isAvailable)
            card.price = Tr::tr("Needs a length of %L1").arg(minRunLength + offer.price);
    }
    QStringList titles;
    for (const PerkSlot &slot : run.perks)
        titles += formatPerkTitle(slot);
    sheet.build = titles.isEmpty() ? QString() : Tr::tr("Yours: %1").arg(caption(titles));
    return sheet;
}
