#include "model/expedition/Perk.h"

#include "model/expedition/Edition.h"

bool PerkContext::stunWhere(const std::function<bool(const Creature &)> &predicate, int ticks) const
{
    // One that is stunned already is left alone, or a perk that acts in every tick would show without end.
    const auto ids = listCreatureIds(
        world(), [&](const Creature &creature) { return creature.stunTicks == 0 && predicate(creature); });
    bool hasStunned = false;
    for (const int id : ids) {
        stunCreature(tick, id, ticks);
        if (const Creature &creature = *findCreature(world(), id); creature.stunTicks > 0) {
            tick.events.emplace_back(PerkHit{slot.id, cell, creature.cell});
            hasStunned = true;
        }
    }
    return hasStunned;
}

bool PerkContext::beatWhere(const std::function<bool(const Creature &)> &predicate,
                            CreatureBeaten::Means means, int maxCount) const
{
    const auto ids = listCreatureIds(world(), [&](const Creature &creature) {
        return !getHabit(creature).isBoss && !getHabit(creature).owner && predicate(creature);
    });
    for (const int id : ids | std::views::take(maxCount)) {
        tick.events.emplace_back(PerkHit{slot.id, cell, findCreature(world(), id)->cell});
        beatCreature(tick, id, means);
        ++snake().score;
        tick.playSound(Effect::Pop);
    }
    return !ids.isEmpty();
}

bool PerkContext::restoreHeart() const
{
    return ::restoreHeart(tick);
}

const Perk &getPerk(PerkId id)
{
#define SNAKE_PERK_ADDRESS(name) &perk##name,
    static constexpr std::array table{SNAKE_PERKS(SNAKE_PERK_ADDRESS)};
    return *table[std::to_underlying(id)];
}

PerkId getFamilyBonus(PerkFamily family)
{
    constexpr std::array bonuses{PerkId::Crush, PerkId::Armour, PerkId::Bloodlust, PerkId::Plenty};
    return bonuses[std::to_underlying(family)];
}

const char *getFamilyTitle(PerkFamily family)
{
    constexpr std::array titles{QT_TRANSLATE_NOOP("Snake", "Coil"), QT_TRANSLATE_NOOP("Snake", "Body"),
                                QT_TRANSLATE_NOOP("Snake", "Fang"), QT_TRANSLATE_NOOP("Snake", "Feast")};
    return titles[std::to_underlying(family)];
}

int countPerks(const Run &run, PerkFamily family)
{
    return static_cast<int>(std::ranges::count_if(run.perks, [family](const PerkSlot &slot) {
        return getPerk(slot.id).family == family && slot.id != getFamilyBonus(family);
    }));
}

int getPerkValue(const PerkSlot &slot)
{
    return getPerk(slot.id).values[slot.level - 1];
}

bool isCharged(const PerkSlot &slot)
{
    const Perk::Recharge recharge = getPerk(slot.id).recharge;
    return recharge == Perk::Recharge::None
           || slot.charge >= (recharge == Perk::Recharge::UsesPerRoom ? 1 : getPerkValue(slot));
}

void grantPerk(Run &run, const PerkSlot &slot, std::optional<PerkId> replaced)
{
    const auto add = [&](PerkSlot added) {
        added.charge = getPerk(added.id).recharge == Perk::Recharge::Ticks ? getPerkValue(added) : 0;
        run.perks.push_back(added);
        run.discoveries.perks.set(std::to_underlying(added.id));
    };
    std::erase_if(run.perks, [replaced](const PerkSlot &other) { return other.id == replaced; });
    if (const auto owned = std::ranges::find(run.perks, slot.id, &PerkSlot::id); owned != run.perks.end())
        owned->level = slot.level;
    else
        add(slot);
    for (const PerkFamily family : allPerkFamilies) {
        const PerkId bonus = getFamilyBonus(family);
        if (countPerks(run, family) < familyBonusSize)
            std::erase_if(run.perks, [bonus](const PerkSlot &other) { return other.id == bonus; });
        else if (!run.findPerk(bonus))
            add({bonus});
    }
}

void equipPerks(WorldState &world)
{
    for (PerkSlot &slot : world.run->perks) {
        const Perk &perk = getPerk(slot.id);
        if (perk.recharge == Perk::Recharge::UsesPerRoom)
            slot.charge = getPerkValue(slot);
        if (perk.equip)
            perk.equip(world.snakes.front(), getPerkValue(slot));
    }
}

void chargePerks(Run &run, Perk::Recharge recharge)
{
    for (PerkSlot &slot : run.perks) {
        if (getPerk(slot.id).recharge == recharge)
            slot.charge = std::min(slot.charge + 1, getPerkValue(slot));
    }
}

bool triggerPerks(const TickContext &context, Perk::Trigger trigger, Cell cell, Direction *move)
{
    const bool needsOnlyOne = move || trigger == Perk::Trigger::Harm;
    bool hasActed = false;
    for (PerkSlot &slot : context.world.run->perks) {
        const Perk &perk = getPerk(slot.id);
        if (perk.trigger != trigger || !isCharged(slot) || (hasActed && needsOnlyOne)
            || !perk.apply({context, slot, getPerkValue(slot), cell, move}))
            continue;
        hasActed = true;
        if (perk.recharge != Perk::Recharge::None)
            slot.charge = perk.recharge == Perk::Recharge::UsesPerRoom ? slot.charge - 1 : 0;
        context.events.emplace_back(PerkTriggered{slot.id, cell});
        context.playSound(Effect::Chime);
    }
    return hasActed;
}

std::vector<Cell> listEnclosedCells(const GameEvents &events, CellEnclosed::Result result)
{
    std::vector<Cell> cells;
    for (const CellEnclosed &enclosed : selectEvents<CellEnclosed>(events)) {
        if (enclosed.result == result)
            cells.push_back(enclosed.cell);
    }
    return cells;
}
