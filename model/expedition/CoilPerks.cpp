#include "model/expedition/Perk.h"
#include "model/rules/Coil.h"

namespace {

bool applyLooseLoop(const PerkContext &context)
{
    const Cell ahead = context.world().board.ahead(context.head(), context.snake().heading);
    return isOpenToCoil(context.world().board, ahead);
}

void equipLooseLoop(Snake &snake, int value)
{
    snake.abilities.coilGap = value;
}

bool applyShockwave(const PerkContext &context)
{
    return context.stunWhere(isWithin(context.value, context.cell), perkStunTicks);
}

bool applyQuicksand(const PerkContext &context)
{
    Board &board = context.world().board;
    for (const Cell cell : listEnclosedCells(context.tick.events, CellEnclosed::Result::Caught)) {
        if (board.isFree(cell))
            board.addItem({ItemType::Sand, cell, context.value, context.value});
    }
    constexpr int settlingTicks = 8;
    const ItemStore::Cells cells = board.itemStore().listTimed();
    return context.beatWhere(
        [&](const Creature &creature) {
            return std::ranges::any_of(cells, [&](Cell cell) {
                const Item &item = *board.itemAt(cell);
                return item.type == ItemType::Sand && item.lifetime - item.ticksLeft >= settlingTicks
                       && isWithin(2, cell)(creature);
            });
        },
        CreatureBeaten::Means::Coil);
}

bool applyChainPop(const PerkContext &context)
{
    return context.beatWhere(isWithin(context.value, context.cell), CreatureBeaten::Means::Coil);
}

bool applyWideRing(const PerkContext &context)
{
    context.snake().pendingGrowth += context.value;
    context.snake().stretch += context.value;
    return true;
}

void equipWideRing(Snake &snake, int)
{
    snake.abilities.coilScale = 2;
}

bool applyWhirl(const PerkContext &context)
{
    return context.tick.moves.front().isTurn && std::abs(context.run().turnStreak) >= 3
           && context.stunWhere(isWithin(context.value, context.cell), perkStunTicks);
}

bool applyMomentum(const PerkContext &context)
{
    constexpr int maxStretch = 10;
    Snake &snake = context.snake();
    const int growth = std::min(context.value, maxStretch - snake.stretch);
    if (growth <= 0)
        return false;
    snake.pendingGrowth += growth;
    snake.stretch += growth;
    return true;
}

bool applyLasso(const PerkContext &context)
{
    using enum CellEnclosed::Result;
    std::vector<Cell> cells = listEnclosedCells(context.tick.events, Empty);
    cells.append_range(listEnclosedCells(context.tick.events, Caught));
    return context.beatWhere(
        [&](const Creature &creature) {
            return std::ranges::any_of(cells,
                                       [&](Cell cell) { return isWithin(context.value, cell)(creature); });
        },
        CreatureBeaten::Means::Coil, 1);
}

bool applyCrush(const PerkContext &context)
{
    context.slot.charge += selectEvents<CoilClosed>(context.tick.events).front().catchCount;
    if (context.slot.charge < context.value || !context.restoreHeart())
        return false;
    context.slot.charge = 0;
    return true;
}

} // namespace

constinit const Perk perkLooseLoop{
    .key = "loose-loop",
    .title = QT_TRANSLATE_NOOP("Snake", "Loose Loop"),
    .description = QT_TRANSLATE_NOOP("Snake", "A gap of one cell still closes a ring."),
    .family = PerkFamily::Coil,
    .rarity = Perk::Rarity::Rare,
    .upgrade = Perk::Upgrade::Reach,
    .values = {1, 2},
    .trigger = Perk::Trigger::Catch,
    .apply = applyLooseLoop,
    .equip = equipLooseLoop,
    .demo = {"........./........./....h..../........./>......../........./", "RRRRRUUULLLDL"}};

constinit const Perk perkShockwave{
    .key = "shockwave",
    .title = QT_TRANSLATE_NOOP("Snake", "Shockwave"),
    .description = QT_TRANSLATE_NOOP("Snake", "A catch stuns the creatures near you."),
    .family = PerkFamily::Coil,
    .upgrade = Perk::Upgrade::Reach,
    .values = {6, 10},
    .trigger = Perk::Trigger::Catch,
    .apply = applyShockwave,
    .demo = {"........./........./....h..f./........./>......../........./", "RRRRRUUULLLDDL"}};

constinit const Perk perkQuicksand{
    .key = "quicksand",
    .title = QT_TRANSLATE_NOOP("Snake", "Quicksand"),
    .description = QT_TRANSLATE_NOOP("Snake", "The inside of a catch turns to sand that swallows creatures."),
    .family = PerkFamily::Coil,
    .upgrade = Perk::Upgrade::Duration,
    .values = {70, 140},
    .trigger = Perk::Trigger::Tick,
    .apply = applyQuicksand,
    .demo = {"........./........./....h.h../........./>......../........./", "RRRRRUUULLLDDLLUUURRRRR", 12}};

constinit const Perk perkChainPop{
    .key = "chain-pop",
    .title = QT_TRANSLATE_NOOP("Snake", "Chain Pop"),
    .description = QT_TRANSLATE_NOOP("Snake", "A coiled creature takes its neighbours with it."),
    .family = PerkFamily::Coil,
    .upgrade = Perk::Upgrade::Reach,
    .values = {4, 6},
    .trigger = Perk::Trigger::Pop,
    .apply = applyChainPop,
    .demo = {"........./........./....h..h./........./>......../........./", "RRRRRUUULLLDDL"}};

constinit const Perk perkWideRing{
    .key = "wide-ring",
    .title = QT_TRANSLATE_NOOP("Snake", "Wide Ring"),
    .description = QT_TRANSLATE_NOOP("Snake", "Rings can be twice as large, and you start each room longer."),
    .family = PerkFamily::Coil,
    .upgrade = Perk::Upgrade::Amount,
    .values = {4, 8},
    .trigger = Perk::Trigger::RoomStart,
    .apply = applyWideRing,
    .equip = equipWideRing,
    .demo = {"........./........./....h..../......h../........./>......../", "RRRRRRRRUUUUULLLLLLDDDDL", 24}};

constinit const Perk perkWhirl{
    .key = "whirl",
    .title = QT_TRANSLATE_NOOP("Snake", "Whirl"),
    .description = QT_TRANSLATE_NOOP("Snake", "Three turns to one side make the creatures near you dizzy."),
    .family = PerkFamily::Coil,
    .upgrade = Perk::Upgrade::Reach,
    .values = {4, 7},
    .trigger = Perk::Trigger::Tick,
    .apply = applyWhirl,
    .demo = {"........./........./....f..../........./>......../........./", "RRRRRUUULLLDL"}};

constinit const Perk perkMomentum{
    .key = "momentum",
    .title = QT_TRANSLATE_NOOP("Snake", "Momentum"),
    .description = QT_TRANSLATE_NOOP("Snake", "Each catch stretches you until the room ends."),
    .family = PerkFamily::Coil,
    .upgrade = Perk::Upgrade::Amount,
    .values = {2, 4},
    .trigger = Perk::Trigger::Catch,
    .apply = applyMomentum,
    .demo = {"........./........./....h..../........./>......../........./", "RRRRRUUULLLDDLLU"}};

constinit const Perk perkLasso{
    .key = "lasso",
    .title = QT_TRANSLATE_NOOP("Snake", "Lasso"),
    .description = QT_TRANSLATE_NOOP("Snake", "A ring also pulls in a creature just outside it."),
    .family = PerkFamily::Coil,
    .upgrade = Perk::Upgrade::Reach,
    .values = {3, 5},
    .trigger = Perk::Trigger::Tick,
    .apply = applyLasso,
    .demo = {"........./........./......h../........./>......../........./", "RRRRRUUULLLDDL"}};

constinit const Perk perkCrush{.key = "crush",
                               .title = QT_TRANSLATE_NOOP("Snake", "Crush"),
                               .description =
                                   QT_TRANSLATE_NOOP("Snake", "Every few catches give a heart back."),
                               .family = PerkFamily::Coil,
                               .rarity = Perk::Rarity::FamilyBonus,
                               .values = {12, 12},
                               .trigger = Perk::Trigger::Catch,
                               .apply = applyCrush};

constinit const BoardObject objectSand{
    .type = ItemType::Sand, .key = "sand", .title = QT_TRANSLATE_NOOP("Snake", "Quicksand"), .isTrail = true};
