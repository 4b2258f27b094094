#include "model/expedition/Harm.h"
#include "model/expedition/Perk.h"

namespace {

bool bite(const PerkContext &context)
{
    return context.beatWhere(isWithin(0, context.cell), CreatureBeaten::Means::Bite);
}

/// A predicate for the creature that the head would reach first within `maxSteps` straight on.
auto isAhead(const PerkContext &context, int maxSteps)
{
    const Board &board = context.world().board;
    Cell cell = board.ahead(context.head(), context.snake().heading);
    for (int steps = 1; steps < maxSteps && board.isFloor(cell) && board[cell].segments == 0
                        && !(board[cell].hasItem && objectOf(board.itemAt(cell)->type).habit);
         ++steps)
        cell = board.ahead(cell, context.snake().heading);
    return isWithin(0, cell);
}

bool applySpit(const PerkContext &context)
{
    if (!context.beatWhere(isAhead(context, 6), CreatureBeaten::Means::Bite, 1))
        return false;
    shedSegments(context.tick, 1);
    return true;
}

bool applyBurrow(const PerkContext &context)
{
    Board &board = context.world().board;
    if (!board.bounds().contains(context.cell) || !board.isWall(context.cell))
        return false;
    // A thick wall is dug through in one go.
    for (Cell cell = context.cell; board.bounds().contains(cell) && board.isWall(cell);
         cell += offset(*context.move))
        board.removeWall(cell);
    context.tick.events.emplace_back(SnakeReshaped{0});
    return true;
}

bool applyGlare(const PerkContext &context)
{
    return context.stunWhere(isAhead(context, 8), context.value);
}

bool applySnap(const PerkContext &context)
{
    const Run &run = context.run();
    return context.tick.moves.front().isTurn && run.straightCount <= 1 && std::abs(run.turnStreak) >= 2
           && context.beatWhere(isWithin(2, context.cell), CreatureBeaten::Means::Bite, 1);
}

bool applyBadTaste(const PerkContext &context)
{
    const SnakeMove &move = context.tick.moves.front();
    auto cuts = selectEvents<SnakeCut>(context.tick.events);
    if (cuts.empty() && !move.collision.obstacle && !containsEvent<SnakeStruck>(context.tick.events))
        return false;
    return context.beatWhere(isWithin(context.value, cuts.empty() ? context.cell : cuts.front().cell),
                             CreatureBeaten::Means::Bite);
}

bool applySideFangs(const PerkContext &context)
{
    return context.beatWhere(
        [&](const Creature &creature) {
            return (creature.stunTicks > 0 || creature.activity == Creature::Activity::Recovering)
                   && isWithin(context.value, context.cell)(creature);
        },
        CreatureBeaten::Means::Bite, 1);
}

bool applyRam(const PerkContext &context)
{
    return context.run().straightCount >= context.value && bite(context);
}

bool applyBloodlust(const PerkContext &context)
{
    context.slot.charge +=
        static_cast<int>(std::ranges::count(selectEvents<CreatureBeaten>(context.tick.events),
                                            CreatureBeaten::Means::Bite, &CreatureBeaten::means));
    if (context.slot.charge < context.value || !context.restoreHeart())
        return false;
    context.slot.charge = 0;
    return true;
}

} // namespace

constinit const Perk perkVenom{
    .key = "venom",
    .title = QT_TRANSLATE_NOOP("Snake", "Venom"),
    .description = QT_TRANSLATE_NOOP("Snake", "After a few meals, your next bite swallows a creature."),
    .family = PerkFamily::Fang,
    .rarity = Perk::Rarity::Rare,
    .values = {4, 2},
    .recharge = Perk::Recharge::Meals,
    .trigger = Perk::Trigger::Bite,
    .apply = bite,
    .demo = {"........./........./........./>....h.../........./........./", "RRRRRRRR"}};

constinit const Perk perkSpit{
    .key = "spit",
    .title = QT_TRANSLATE_NOOP("Snake", "Spit"),
    .description = QT_TRANSLATE_NOOP("Snake", "You spit a segment at a creature straight ahead."),
    .family = PerkFamily::Fang,
    .values = {110, 65},
    .recharge = Perk::Recharge::Ticks,
    .trigger = Perk::Trigger::Tick,
    .apply = applySpit,
    .demo = {"........./........./........./>.......h/........./........./", "RRRRRR"}};

constinit const Perk perkBurrow{
    .key = "burrow",
    .title = QT_TRANSLATE_NOOP("Snake", "Burrow"),
    .description =
        QT_TRANSLATE_NOOP("Snake", "Once in each room, you dig through a wall instead of crashing."),
    .family = PerkFamily::Fang,
    .upgrade = Perk::Upgrade::Amount,
    .values = {1, 3},
    .recharge = Perk::Recharge::UsesPerRoom,
    .trigger = Perk::Trigger::Blocked,
    .apply = applyBurrow,
    .demo = {"........./........./....#..../>...#..../....#..../........./", "RRRRRRRR"}};

constinit const Perk perkGlare{
    .key = "glare",
    .title = QT_TRANSLATE_NOOP("Snake", "Glare"),
    .description = QT_TRANSLATE_NOOP("Snake", "A creature straight ahead of you freezes."),
    .family = PerkFamily::Fang,
    .upgrade = Perk::Upgrade::Duration,
    .values = {24, 48},
    .trigger = Perk::Trigger::Tick,
    .apply = applyGlare,
    .demo = {"........./........./........./>.......f/........./........./", "RRRRRRURR"}};

constinit const Perk perkSnap{
    .key = "snap",
    .title = QT_TRANSLATE_NOOP("Snake", "Snap"),
    .description = QT_TRANSLATE_NOOP("Snake", "A sharp U-turn snaps up a creature next to you."),
    .family = PerkFamily::Fang,
    .values = {90, 45},
    .recharge = Perk::Recharge::Ticks,
    .trigger = Perk::Trigger::Tick,
    .apply = applySnap,
    .demo = {"........./........./.......h./>......../........./........./", "RRRRRRULLL"}};

constinit const Perk perkBadTaste{
    .key = "bad-taste",
    .title = QT_TRANSLATE_NOOP("Snake", "Bad Taste"),
    .description = QT_TRANSLATE_NOOP("Snake", "Whatever cuts or hurts you pops."),
    .family = PerkFamily::Fang,
    .upgrade = Perk::Upgrade::Reach,
    .values = {2, 5},
    .trigger = Perk::Trigger::Tick,
    .apply = applyBadTaste,
    .demo = {"........./........./........./..c....../>......../........./", "RRRRRRRRUUULLLLL", 18}};

constinit const Perk perkSideFangs{
    .key = "side-fangs",
    .title = QT_TRANSLATE_NOOP("Snake", "Side Fangs"),
    .description = QT_TRANSLATE_NOOP("Snake", "You snap up a stunned creature that you pass."),
    .family = PerkFamily::Fang,
    .upgrade = Perk::Upgrade::Reach,
    .values = {1, 2},
    .trigger = Perk::Trigger::Tick,
    .apply = applySideFangs,
    .demo = {"........./........./........./..c....../>......../........./", "RRRRRRRRUULLLLLLL", 18}};

constinit const Perk perkRam{
    .key = "ram",
    .title = QT_TRANSLATE_NOOP("Snake", "Ram"),
    .description = QT_TRANSLATE_NOOP("Snake", "After a long straight run, you smash a creature in your way."),
    .family = PerkFamily::Fang,
    .upgrade = Perk::Upgrade::Frequency,
    .values = {6, 3},
    .trigger = Perk::Trigger::Bite,
    .apply = applyRam,
    .demo = {"........./........./........./>......h./........./........./", "RRRRRRRR"}};

constinit const Perk perkBloodlust{.key = "bloodlust",
                                   .title = QT_TRANSLATE_NOOP("Snake", "Bloodlust"),
                                   .description =
                                       QT_TRANSLATE_NOOP("Snake", "Every few bites give a heart back."),
                                   .family = PerkFamily::Fang,
                                   .rarity = Perk::Rarity::FamilyBonus,
                                   .values = {4, 4},
                                   .trigger = Perk::Trigger::Tick,
                                   .apply = applyBloodlust};
