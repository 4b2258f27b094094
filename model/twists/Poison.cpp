#include "model/rules/Twist.h"

namespace {

void eatToadstool(const TickContext &context, int snake, const Item &toadstool)
{
    constexpr int harm = 2;
    context.world.board.removeItem(toadstool.cell);
    int &score = context.world.snakes[snake].score;
    score = std::max(0, score - harm);
    context.shortenSnake(snake, harm);
}

void dropPoison(const TickContext &context)
{
    constexpr int maxToadstools = 5;
    constexpr int tries = 8;
    Board &board = context.world.board;

    if (board.countOf(ItemType::Poison) >= maxToadstools)
        board.removeItem(
            board.itemStore().listUntimed(ItemType::Poison, ItemStore::Variant::Zero, 1).front());
    // It never takes the last cells that food could have.
    for (int attempt = 0; attempt < tries && board.freeCount() > context.world.foodTarget; ++attempt) {
        if (const std::optional<Cell> cell = context.drawCellAwayFromHeads())
            return board.addItem({ItemType::Poison, *cell});
    }
}

void tickPoison(const TickContext &context)
{
    if (context.completesMeals(1))
        dropPoison(context);
}

} // namespace

constinit const Twist twistPoison{
    .key = "poison",
    .rngStreamId = 4,
    .title = QT_TRANSLATE_NOOP("Snake", "Poison"),
    .description = QT_TRANSLATE_NOOP("Snake", "Toadstools cost two segments and two points."),
    .firstDailyDate = Twist::dailyAlways,
    .collects = ItemType::Poison,
    .begin = dropPoison,
    .tick = tickPoison};

constinit const BoardObject objectPoison{.type = ItemType::Poison,
                                         .key = "poison",
                                         .title = QT_TRANSLATE_NOOP("Snake", "Toadstool"),
                                         .marks = "%",
                                         .sound = Effect::Poison,
                                         .isShunned = true,
                                         .enter = eatToadstool};
