#include "model/expedition/Edition.h"

#include "model/expedition/Perk.h"

std::span<const Starter> getStarters()
{
    static const std::array<Starter, 4> table{{
        {"adder",
         QT_TRANSLATE_NOOP("Snake", "Adder"),
         QT_TRANSLATE_NOOP("Snake", "Three hearts, and every choice still open."),
         20,
         3,
         {},
         0},
        {"python",
         QT_TRANSLATE_NOOP("Snake", "Python"),
         QT_TRANSLATE_NOOP("Snake", "Long from the start, for huge rings."),
         32,
         3,
         {PerkId::WideRing},
         4},
        {"viper",
         QT_TRANSLATE_NOOP("Snake", "Viper"),
         QT_TRANSLATE_NOOP("Snake", "Short and fierce, with only two hearts."),
         16,
         2,
         {PerkId::Spit, PerkId::Ram},
         8},
        {"milk",
         QT_TRANSLATE_NOOP("Snake", "Milk Snake"),
         QT_TRANSLATE_NOOP("Snake", "Slips through itself, and lives for food."),
         18,
         3,
         {PerkId::Cheese, PerkId::PipBomb},
         Run::roomCount},
    }};
    return table;
}

const char *getRankDescription(int rank)
{
    constexpr std::array<const char *, rankCount> descriptions{
        QT_TRANSLATE_NOOP("Snake", "Three worlds, each with three rooms and a boss."),
        QT_TRANSLATE_NOOP("Snake", "More creatures come at once."),
        QT_TRANSLATE_NOOP("Snake", "Rooms give you less time."),
        QT_TRANSLATE_NOOP("Snake", "A beaten boss gives no heart."),
        QT_TRANSLATE_NOOP("Snake", "Every crash costs a heart.")};
    return descriptions.at(rank - 1);
}

Category makeRunCategory(int tickMs, int rank, int starter)
{
    return {Level::open(roomSize),
            {.tickMs = tickMs,
             .twists = makeTwistSet({TwistId::Coil}),
             .objectiveId = ObjectiveId::Expedition,
             .edition = currentEdition,
             .rank = rank,
             .starter = starter}};
}

Setup makeDailyRun(QDate day)
{
    // Knuth's multiplier spreads the days, and keeps the seeds apart from those that players type.
    const auto seed = static_cast<Seed>(day.toJulianDay() * 2'654'435'761);
    Category category =
        makeRunCategory(Rules().tickMs, 1, static_cast<int>(day.toJulianDay() % std::ssize(getStarters())));
    category.kind = Kind::Daily;
    category.day = day;
    return {category, seed};
}

std::mt19937 createGenerator(const Run &run, int roomIndex, RunStream stream)
{
    constexpr Seed streamSpacing = 0x9e3779b9;
    return std::mt19937(run.seed
                        + static_cast<Seed>(1 + 8 * roomIndex + std::to_underlying(stream)) * streamSpacing);
}

int getMaxHearts(const WorldState &world)
{
    const PerkSlot *bigHeart = world.run->findPerk(PerkId::BigHeart);
    return getStarters()[world.rules.starter].hearts + (bigHeart ? getPerkValue(*bigHeart) : 0);
}

bool restoreHeart(const TickContext &context)
{
    if (context.world.run->hearts >= getMaxHearts(context.world))
        return false;
    ++context.world.run->hearts;
    context.events.emplace_back(HeartRestored{});
    context.playSound(Effect::Heal);
    return true;
}
