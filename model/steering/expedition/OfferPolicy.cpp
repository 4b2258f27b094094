#include "model/steering/expedition/OfferPolicy.h"

#include "model/expedition/Edition.h"

namespace {

/// The value of skipping is 0.
int rateOffer(const WorldState &world, const Offer &offer, std::optional<PerkFamily> preferredFamily)
{
    const Run &run = *world.run;
    const int missingHearts = getMaxHearts(world) - run.hearts;
    if (offer.type == Offer::Type::Heart)
        return 30 * missingHearts;
    if (offer.type == Offer::Type::Door) {
        const std::array prizeValues{0, 4 * missingHearts, 2, 1 + 2 * missingHearts};
        return prizeValues[std::to_underlying(offer.room.prize)]
               - (offer.room.curse == RoomPlan::Curse::None ? 0 : 3);
    }
    const PerkFamily family = getPerk(offer.perk.id).family;
    const int ownedCount = countPerks(run, family);
    if (offer.replacedPerk && countPerks(run, getPerk(*offer.replacedPerk).family) == familyBonusSize)
        return -1;
    if (offer.perk.level > 1)
        return 6;
    const int rarityValue = getPerk(offer.perk.id).rarity == Perk::Rarity::Rare ? 3 : 0;
    if (ownedCount >= familyBonusSize)
        return offer.replacedPerk ? -1 : 2 + rarityValue;
    return 4 + 5 * ownedCount + rarityValue + (family == preferredFamily ? 20 : 0);
}

} // namespace

int chooseOffer(const WorldState &world, std::optional<PerkFamily> family)
{
    const Run &run = *world.run;
    auto options = std::views::iota(0, Run::skipOption + 1)
                   | std::views::filter([&](int option) { return run.allowedInputs[option]; });
    return std::ranges::max(options, {}, [&](int option) {
        return option == Run::skipOption ? 0 : rateOffer(world, run.offers[option], family);
    });
}
