#include "model/expedition/Offers.h"

#include "model/expedition/Perk.h"
#include "model/expedition/Room.h"

namespace {

using Stage = Run::Stage;
using Prize = RoomPlan::Prize;

constexpr int offerCount = 3;
constexpr int rarePerkPrice = 10;
constexpr int upgradePrice = 8;
constexpr int heartPrice = 16;

int getSpareLength(const WorldState &world)
{
    return std::max(0, world.snakes.front().getFullLength() - minRunLength);
}

void openStage(WorldState &world, Stage stage, std::vector<Offer> offers)
{
    Run &run = *world.run;
    run.stage = stage;
    run.offers = std::move(offers);
    run.allowedInputs.reset();
    for (std::size_t index = 0; const Offer &offer : run.offers)
        run.allowedInputs[index++] = offer.price <= getSpareLength(world);
    run.allowedInputs[Run::skipOption] = stage != Stage::Doors;
}

/// The next level of `id`; none if it has none, or is a family's bonus.
std::optional<Offer> makePerkOffer(const Run &run, PerkId id)
{
    const Perk &perk = getPerk(id);
    const PerkSlot *owned = run.findPerk(id);
    if (perk.rarity == Perk::Rarity::FamilyBonus || (owned && owned->level == PerkSlot::maxLevel))
        return {};
    Offer offer{Offer::Type::Perk, {id, owned ? owned->level + 1 : 1}};
    offer.price = perk.rarity == Perk::Rarity::Rare ? rarePerkPrice : 0;
    auto slotted = run.perks | std::views::filter([](const PerkSlot &slot) {
                       return getPerk(slot.id).rarity != Perk::Rarity::FamilyBonus;
                   });
    // With all slots taken, it replaces the oldest perk of the lowest level in the smallest other family.
    if (!owned && std::ranges::distance(slotted) >= perkSlotCount)
        offer.replacedPerk =
            std::ranges::min(slotted, {}, [&](const PerkSlot &slot) {
                const PerkFamily family = getPerk(slot.id).family;
                return std::tuple(family == perk.family, countPerks(run, family), slot.level);
            }).id;
    return offer;
}

/// All possible offers of perks, in the order of `stream`.
std::vector<Offer> shufflePerkOffers(const Run &run, RunStream stream)
{
    std::vector<PerkId> ids(std::from_range, listPerkIds());
    std::mt19937 generator = createGenerator(run, run.roomIndex, stream);
    shufflePortably(ids, generator);
    std::vector<Offer> offers;
    for (const PerkId id : ids) {
        if (const std::optional<Offer> offer = makePerkOffer(run, id))
            offers.push_back(*offer);
    }
    return offers;
}

/// Moves the first of `candidates` that satisfies `predicate` to `dealt`. Returns whether there was one.
bool dealOffer(std::vector<Offer> &candidates, std::vector<Offer> &dealt,
               const std::function<bool(const Offer &)> &predicate)
{
    const auto found = std::ranges::find_if(candidates, predicate);
    if (found == candidates.end())
        return false;
    dealt.push_back(*found);
    candidates.erase(found);
    return true;
}

bool isRare(const Offer &offer)
{
    return getPerk(offer.perk.id).rarity == Perk::Rarity::Rare;
}

void openDraft(WorldState &world)
{
    const Run &run = *world.run;
    std::vector<Offer> candidates = shufflePerkOffers(run, RunStream::Draft);
    std::vector<Offer> dealt;
    if (run.room.prize == Prize::RarePerk) {
        while (std::ssize(dealt) < offerCount && dealOffer(candidates, dealt, isRare))
            dealt.back().price = 0;
    }
    const auto isAffordable = [&](const Offer &offer) { return offer.price <= getSpareLength(world); };
    const auto hasNewFamily = [&](const Offer &offer) {
        return isAffordable(offer) && std::ranges::none_of(dealt, [&](const Offer &other) {
                   return getPerk(other.perk.id).family == getPerk(offer.perk.id).family;
               });
    };
    // With all slots taken, one card is an upgrade.
    if (dealt.empty()
        && std::ranges::any_of(candidates, [](const Offer &offer) { return offer.replacedPerk.has_value(); }))
        dealOffer(candidates, dealt,
                  [&](const Offer &offer) { return offer.perk.level > 1 && isAffordable(offer); });
    while (std::ssize(dealt) < offerCount
           && (dealOffer(candidates, dealt, hasNewFamily) || dealOffer(candidates, dealt, isAffordable))) {
    }
    openStage(world, Stage::Draft, dealt);
}

void openMarket(WorldState &world)
{
    std::vector<Offer> candidates = shufflePerkOffers(*world.run, RunStream::Market);
    std::vector<Offer> dealt;
    if (world.run->hearts < getMaxHearts(world))
        dealt.push_back({.type = Offer::Type::Heart, .price = heartPrice});
    dealOffer(candidates, dealt, isRare);
    while (std::ssize(dealt) < offerCount
           && dealOffer(candidates, dealt, [](const Offer &offer) { return offer.perk.level > 1; }))
        dealt.back().price = std::max(dealt.back().price, upgradePrice);
    openStage(world, Stage::Market, dealt);
}

void openDoors(WorldState &world)
{
    using Aim = RoomPlan::Aim;
    using Curse = RoomPlan::Curse;
    const int nextIndex = world.run->roomIndex + 1;
    std::mt19937 generator = createGenerator(*world.run, nextIndex, RunStream::Doors);
    std::array aims{Aim::Clear, Aim::Gather, Aim::HoldOut, Aim::Exit};
    std::array prizes{Prize::Heart, Prize::RarePerk, Prize::Market};
    std::array curses{Curse::Fog, Curse::Rubble, Curse::Mines, Curse::Pack};
    shufflePortably(aims, generator);
    shufflePortably(prizes, generator);
    shufflePortably(curses, generator);
    const bool isBoss = nextIndex % Run::roomsPerWorld == Run::roomsPerWorld - 1;
    if (isBoss)
        aims.fill(Aim::Boss);
    // The first door is safe, and at best has a market. The second has a prize at a price.
    std::vector<Offer> doors{{.type = Offer::Type::Door,
                              .room = {aims[0], prizes[0] == Prize::Market ? Prize::Market : Prize::None}}};
    // No prize is of use after the last boss.
    if (nextIndex + 1 < Run::roomCount)
        doors.push_back({.type = Offer::Type::Door,
                         .room = {aims[1], prizes[1] == Prize::Market ? prizes[2] : prizes[1], curses[0]}});
    else
        doors.front().room.prize = Prize::None;
    openStage(world, Stage::Doors, doors);
}

void takeOffer(const TickContext &context, const Offer &offer)
{
    WorldState &world = context.world;
    Snake &snake = world.snakes.front();
    // The snake is not on show between rooms, so only its full length matters.
    snake.pendingGrowth -= offer.price;
    if (offer.type == Offer::Type::Heart) {
        restoreHeart(context);
        return;
    }
    const int formerMaxHearts = getMaxHearts(world);
    grantPerk(*world.run, offer.perk, offer.replacedPerk);
    const int maxHearts = getMaxHearts(world);
    world.run->hearts = std::min(maxHearts, world.run->hearts + std::max(0, maxHearts - formerMaxHearts));
    context.playSound(Effect::Bonus);
}

} // namespace

void beginChoices(const TickContext &context, bool isCleared)
{
    Snake &snake = context.world.snakes.front();
    const int length = std::clamp(snake.getFullLength() - std::exchange(snake.stretch, 0), minRunLength,
                                  maxRunLengths[context.world.run->roomIndex / Run::roomsPerWorld]);
    snake.pendingGrowth = length - snake.body.length();
    if (isCleared)
        openDraft(context.world);
    else
        openDoors(context.world);
}

void applyChoice(const TickContext &context, int option)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    Snake &snake = world.snakes.front();
    if (run.stage == Stage::Doors) {
        run.room = std::exchange(run.offers, {})[option].room;
        ++run.roomIndex;
        return enterRoom(context, snake.getFullLength());
    }
    if (option != Run::skipOption)
        takeOffer(context, Offer(run.offers[option]));
    else if (run.stage == Stage::Draft)
        snake.pendingGrowth += skipGrowth;
    if (run.stage == Stage::Draft && run.room.prize == Prize::Market)
        openMarket(world);
    else
        openDoors(world);
}
