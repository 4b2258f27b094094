#include "model/expedition/Perk.h"
#include "model/rules/Tick.h"

namespace {

bool applyCheese(const PerkContext &context)
{
    if (context.world().board[context.cell].segments < 2)
        return false;
    context.stunWhere(isWithin(context.value, context.cell), perkStunTicks);
    return true;
}

void equipCheese(Snake &snake, int)
{
    snake.twists.set(std::to_underlying(TwistId::Cheese));
}

bool applyScales(const PerkContext &context)
{
    auto cuts = selectEvents<SnakeCut>(context.tick.events);
    if (cuts.empty() || cuts.front().lostCount > 0)
        return false;
    context.stunWhere(isWithin(3, cuts.front().cell), 2 * perkStunTicks);
    context.restoreHeart();
    return true;
}

void equipScales(Snake &snake, int value)
{
    snake.abilities.cutShieldCount = value;
}

bool applyStinger(const PerkContext &context)
{
    return context.beatWhere(isWithin(2, context.snake().body.tail()), CreatureBeaten::Means::Bite, 1);
}

bool applyShedSkin(const PerkContext &context)
{
    Board &board = context.world().board;
    // Under the tail, so that it is there in the tick in which the tail leaves.
    if (const Cell tail = context.snake().body.tail();
        !board[tail].hasItem && context.snake().pendingGrowth <= 0)
        board.addItem({ItemType::Skin, tail, context.value, context.value});
    return containsEvent<CoilClosed>(context.tick.events);
}

bool applyBumper(const PerkContext &context)
{
    return context.tick.moves.front().collision.cause != Crash::None
           && !context.tick.moves.front().collision.obstacle;
}

bool applySticky(const PerkContext &context)
{
    const Board &board = context.world().board;
    return context.stunWhere(
        [&](const Creature &creature) {
            return !getHabit(creature).isBoss && std::ranges::any_of(allDirections, [&](Direction side) {
                const Cell cell = board.ahead(creature.cell, side);
                return board.isFloor(cell) && board[cell].segments > 0;
            });
        },
        context.value);
}

bool applySidestep(const PerkContext &context)
{
    const Direction heading = context.snake().heading;
    for (const Direction direction : {heading, turned(heading, 1), turned(heading, -1)}) {
        if (planMove(context.world(), direction).advances()) {
            *context.move = direction;
            return true;
        }
    }
    return false;
}

bool applyBigHeart(const PerkContext &context)
{
    return context.run().hearts > 0;
}

bool applyArmour(const PerkContext &context)
{
    return context.run().hearts > 0;
}

} // namespace

constinit const Perk perkCheese{
    .key = "cheese",
    .title = QT_TRANSLATE_NOOP("Snake", "Cheese"),
    .description = QT_TRANSLATE_NOOP("Snake", "Your body has holes, and you can slip through them."),
    .family = PerkFamily::Body,
    .upgrade = Perk::Upgrade::Reach,
    .values = {0, 6},
    .trigger = Perk::Trigger::Tick,
    .apply = applyCheese,
    .equip = equipCheese,
    .demo = {"........./........./........./>......../........./........./", "RRRRRUULLLDDDD"}};

constinit const Perk perkScales{
    .key = "scales",
    .title = QT_TRANSLATE_NOOP("Snake", "Scales"),
    .description = QT_TRANSLATE_NOOP("Snake", "The first cut in a room glances off, and restores a heart."),
    .family = PerkFamily::Body,
    .upgrade = Perk::Upgrade::Amount,
    .values = {1, 2},
    .trigger = Perk::Trigger::Tick,
    .apply = applyScales,
    .equip = equipScales,
    .demo = {"........./........./........./..c....../>......../........./", "RRRRRRRRUUULLLLL", 18}};

constinit const Perk perkStinger{
    .key = "stinger",
    .title = QT_TRANSLATE_NOOP("Snake", "Stinger"),
    .description = QT_TRANSLATE_NOOP("Snake", "Your tail stings a creature that is next to it."),
    .family = PerkFamily::Body,
    .values = {70, 35},
    .recharge = Perk::Recharge::Ticks,
    .trigger = Perk::Trigger::Tick,
    .apply = applyStinger,
    .demo = {"........./........./........./...h...../>......../........./", "RRRRRRRRUUULLLLL"}};

constinit const Perk perkShedSkin{
    .key = "shed-skin",
    .title = QT_TRANSLATE_NOOP("Snake", "Shed Skin"),
    .description =
        QT_TRANSLATE_NOOP("Snake", "Your tail leaves a skin that closes rings, but never stops you."),
    .family = PerkFamily::Body,
    .upgrade = Perk::Upgrade::Duration,
    .values = {8, 14},
    .trigger = Perk::Trigger::Tick,
    .apply = applyShedSkin,
    .demo = {"........./........./.....h.../........./>......../........./", "RRRRRRRUUUULLLLDDDL", 12}};

constinit const Perk perkBumper{
    .key = "bumper",
    .title = QT_TRANSLATE_NOOP("Snake", "Bumper"),
    .description = QT_TRANSLATE_NOOP("Snake", "One more crash in each room costs no heart."),
    .family = PerkFamily::Body,
    .upgrade = Perk::Upgrade::Amount,
    .values = {1, 2},
    .recharge = Perk::Recharge::UsesPerRoom,
    .trigger = Perk::Trigger::Harm,
    .apply = applyBumper,
    .demo = {"........./........./......#../>.....#../........./........./", "RRRRRRDRR"}};

constinit const Perk perkSticky{
    .key = "sticky",
    .title = QT_TRANSLATE_NOOP("Snake", "Sticky Scales"),
    .description = QT_TRANSLATE_NOOP("Snake", "Creatures that touch your body stick to it."),
    .family = PerkFamily::Body,
    .upgrade = Perk::Upgrade::Duration,
    .values = {16, 32},
    .trigger = Perk::Trigger::Tick,
    .apply = applySticky,
    .demo = {"........./........./...h...../>......../......f../........./", "RRRRRRRR"}};

constinit const Perk perkSidestep{
    .key = "sidestep",
    .title = QT_TRANSLATE_NOOP("Snake", "Sidestep"),
    .description = QT_TRANSLATE_NOOP("Snake", "Now and then you swerve by yourself before a crash."),
    .family = PerkFamily::Body,
    .rarity = Perk::Rarity::Rare,
    .values = {500, 280},
    .recharge = Perk::Recharge::Ticks,
    .trigger = Perk::Trigger::Blocked,
    .apply = applySidestep,
    .demo = {"........./........./........./>....h.../........./........./", "RRRRRRRR"}};

constinit const Perk perkBigHeart{
    .key = "big-heart",
    .title = QT_TRANSLATE_NOOP("Snake", "Big Heart"),
    .description = QT_TRANSLATE_NOOP("Snake", "You have one more heart."),
    .family = PerkFamily::Body,
    .rarity = Perk::Rarity::Rare,
    .upgrade = Perk::Upgrade::Amount,
    .values = {1, 2},
    .trigger = Perk::Trigger::RoomStart,
    .apply = applyBigHeart,
    .demo = {"........./........./........./>......../........./........./", "RRRRRRRR"}};

constinit const Perk perkArmour{.key = "armour",
                                .title = QT_TRANSLATE_NOOP("Snake", "Armour"),
                                .description =
                                    QT_TRANSLATE_NOOP("Snake", "Now and then, harm costs you nothing."),
                                .family = PerkFamily::Body,
                                .rarity = Perk::Rarity::FamilyBonus,
                                .values = {900, 900},
                                .recharge = Perk::Recharge::Ticks,
                                .trigger = Perk::Trigger::Harm,
                                .apply = applyArmour};

constinit const BoardObject objectSkin{.type = ItemType::Skin,
                                       .key = "skin",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Shed Skin"),
                                       .closesCoils = true};
