#include "model/expedition/Edition.h"
#include "model/expedition/Harm.h"
#include "model/expedition/Perk.h"
#include "model/rules/Twist.h"
#include "model/twists/Places.h"

namespace {

void eatHeart(const TickContext &context, int, const Item &item)
{
    context.world.board.removeItem(item.cell);
    restoreHeart(context);
}

bool applyMagnet(const PerkContext &context)
{
    for (int count = 0; count < context.value; ++count)
        twistMagnet.tick(context.tick);
    return containsEvent<FoodEaten>(context.tick.events);
}

void equipMagnet(Snake &snake, int)
{
    snake.twists.set(std::to_underlying(TwistId::Magnet));
}

bool applyGoldenApple(const PerkContext &context)
{
    constexpr int goldenPoints = 5;
    context.snake().score += goldenPoints;
    context.stunWhere([](const Creature &) { return true; }, perkStunTicks);
    return true;
}

bool applySugarRush(const PerkContext &context)
{
    const int gap = context.world().ticks - context.run().lastMealTick;
    return gap > 0 && gap <= context.value
           && context.beatWhere(isWithin(6, context.cell), CreatureBeaten::Means::Bite, 1);
}

bool applyMending(const PerkContext &context)
{
    return context.restoreHeart();
}

bool applyOrchard(const PerkContext &context)
{
    for (int count = 0; count < context.value; ++count) {
        if (const std::optional<Cell> cell = drawOpenCell(context.tick))
            context.world().board.addFood(*cell);
    }
    return true;
}

bool applyBait(const PerkContext &context)
{
    const std::vector<Cell> &food = context.world().board.food();
    return context.stunWhere(
        [&](const Creature &creature) {
            return !getHabit(creature).isBoss && std::ranges::any_of(food, [&](Cell cell) {
                return isWithin(context.value, cell)(creature);
            });
        },
        perkStunTicks);
}

bool applyPipBomb(const PerkContext &context)
{
    return context.cell == context.head()
           && context.beatWhere(isWithin(context.value, context.cell), CreatureBeaten::Means::Bite);
}

bool applyFullBelly(const PerkContext &context)
{
    constexpr int price = 28;
    if (context.snake().getFullLength() < context.value)
        return false;
    shedSegments(context.tick, price);
    return true;
}

bool applyPlenty(const PerkContext &context)
{
    const Board &board = context.world().board;
    const bool isNeeded =
        context.run().hearts < getMaxHearts(context.world()) && board.countOf(ItemType::Heart) == 0;
    const std::optional<Cell> cell = isNeeded ? drawOpenCell(context.tick) : std::nullopt;
    if (cell)
        context.world().board.addItem({ItemType::Heart, *cell});
    return cell.has_value();
}

} // namespace

constinit const Perk perkMagnet{
    .key = "magnet",
    .title = QT_TRANSLATE_NOOP("Snake", "Magnet"),
    .description = QT_TRANSLATE_NOOP("Snake", "Food that is near drifts to your mouth."),
    .family = PerkFamily::Feast,
    .upgrade = Perk::Upgrade::Amount,
    .values = {1, 2},
    .trigger = Perk::Trigger::Tick,
    .apply = applyMagnet,
    .equip = equipMagnet,
    .demo = {"........./....*..../........./>......../.......*./........./", "RRRRRRRR"}};

constinit const Perk perkGoldenApple{
    .key = "golden-apple",
    .title = QT_TRANSLATE_NOOP("Snake", "Golden Apple"),
    .description = QT_TRANSLATE_NOOP(
        "Snake", "Every few meals, one is golden: it is worth more, and stuns the whole room."),
    .family = PerkFamily::Feast,
    .values = {5, 3},
    .recharge = Perk::Recharge::Meals,
    .trigger = Perk::Trigger::Meal,
    .apply = applyGoldenApple,
    .demo = {"........./..h....f./........./>...*..../........./........./", "RRRRRRRR"}};

constinit const Perk perkSugarRush{
    .key = "sugar-rush",
    .title = QT_TRANSLATE_NOOP("Snake", "Sugar Rush"),
    .description = QT_TRANSLATE_NOOP("Snake", "A meal soon after another pops a creature near it."),
    .family = PerkFamily::Feast,
    .upgrade = Perk::Upgrade::Duration,
    .values = {20, 30},
    .trigger = Perk::Trigger::Meal,
    .apply = applySugarRush,
    .demo = {"........./......h../........./>..*..*../........./........./", "RRRRRRRR"}};

constinit const Perk perkMending{
    .key = "mending",
    .title = QT_TRANSLATE_NOOP("Snake", "Mending"),
    .description = QT_TRANSLATE_NOOP("Snake", "Many meals give a heart back."),
    .family = PerkFamily::Feast,
    .rarity = Perk::Rarity::Rare,
    .values = {50, 34},
    .recharge = Perk::Recharge::Meals,
    .trigger = Perk::Trigger::Meal,
    .apply = applyMending,
    .demo = {"........./........./........./>...*..../........./........./", "RRRRRRRR"}};

constinit const Perk perkOrchard{
    .key = "orchard",
    .title = QT_TRANSLATE_NOOP("Snake", "Orchard"),
    .description = QT_TRANSLATE_NOOP("Snake", "More apples grow in each room."),
    .family = PerkFamily::Feast,
    .upgrade = Perk::Upgrade::Amount,
    .values = {3, 6},
    .trigger = Perk::Trigger::RoomStart,
    .apply = applyOrchard,
    .demo = {"........./........./........./>......../........./........./", "RRRRRRRR"}};

constinit const Perk perkBait{
    .key = "bait",
    .title = QT_TRANSLATE_NOOP("Snake", "Bait"),
    .description = QT_TRANSLATE_NOOP("Snake", "Creatures near food stop to sniff it."),
    .family = PerkFamily::Feast,
    .upgrade = Perk::Upgrade::Reach,
    .values = {3, 5},
    .trigger = Perk::Trigger::Tick,
    .apply = applyBait,
    .demo = {"........./........./...*h..../........./>......../........./", "RRRRRUUULLLDDL"}};

constinit const Perk perkPipBomb{
    .key = "pip-bomb",
    .title = QT_TRANSLATE_NOOP("Snake", "Pip Bomb"),
    .description =
        QT_TRANSLATE_NOOP("Snake", "An apple that you eat bursts, and pops the creatures near it."),
    .family = PerkFamily::Feast,
    .upgrade = Perk::Upgrade::Reach,
    .values = {3, 5},
    .trigger = Perk::Trigger::Meal,
    .apply = applyPipBomb,
    .demo = {"........./........./.....h.../>...*..../...f...../........./", "RRRRRRRR"}};

constinit const Perk perkFullBelly{
    .key = "full-belly",
    .title = QT_TRANSLATE_NOOP("Snake", "Full Belly"),
    .description = QT_TRANSLATE_NOOP("Snake", "While you are long, harm costs segments instead of a heart."),
    .family = PerkFamily::Feast,
    .rarity = Perk::Rarity::Rare,
    .upgrade = Perk::Upgrade::Frequency,
    .values = {54, 46},
    .trigger = Perk::Trigger::Harm,
    .apply = applyFullBelly,
    .demo = {"........./........./........./>.....h../........./........./", "RRRRRRDRR", 56}};

constinit const Perk perkPlenty{.key = "plenty",
                                .title = QT_TRANSLATE_NOOP("Snake", "Plenty"),
                                .description =
                                    QT_TRANSLATE_NOOP("Snake", "Now and then a heart grows in the room."),
                                .family = PerkFamily::Feast,
                                .rarity = Perk::Rarity::FamilyBonus,
                                .values = {19, 19},
                                .recharge = Perk::Recharge::Meals,
                                .trigger = Perk::Trigger::Tick,
                                .apply = applyPlenty};

constinit const BoardObject objectHeart{.type = ItemType::Heart,
                                        .key = "heart",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Heart"),
                                        .isWanted = isAlwaysWanted,
                                        .enter = eatHeart};
