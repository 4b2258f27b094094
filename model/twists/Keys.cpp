#include "model/rules/Food.h"
#include "model/rules/Twist.h"

namespace {

void lockUp(const TickContext &context, Cell food)
{
    Board &board = context.world.board;
    const std::optional<Cell> cell = drawFreeCell(board, context.generator);
    if (!cell)
        return;
    int pair = 0;
    while (board.itemStore().findLock(pair))
        ++pair;
    board.addItem({.type = ItemType::Lock, .cell = food, .variant = pair});
    board.addItem({.type = ItemType::Key, .cell = *cell, .variant = pair});
}

void takeKey(const TickContext &context, int, const Item &key)
{
    Board &board = context.world.board;
    board.removeItem(key.cell);
    if (const std::optional<Cell> lock = board.itemStore().findLock(key.variant))
        board.removeItem(*lock);
}

void dropSpareKeys(const TickContext &context)
{
    Board &board = context.world.board;
    if (board.itemStore().hasSpareKey())
        board.removeItemsIf([&](const Item &item) {
            return item.type == ItemType::Key && !board.itemStore().findLock(item.variant);
        });
}

} // namespace

constinit const Twist twistKeys{
    .key = "keys",
    .rngStreamId = 9,
    .title = QT_TRANSLATE_NOOP("Snake", "Keys"),
    .description = QT_TRANSLATE_NOOP("Snake", "Fetch the key first. A lock is as hard as a wall."),
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .planningImpact = Twist::PlanningImpact::MealAddsObstacles,
    .medalFactors = {.pace = 0.52},
    .guard = lockUp};

constinit const BoardObject objectKey{.type = ItemType::Key,
                                      .key = "key",
                                      .title = QT_TRANSLATE_NOOP("Snake", "Key"),
                                      .marks = "k",
                                      .sound = Effect::Unlock,
                                      .isNumbered = true,
                                      .isWanted = isAlwaysWanted,
                                      .enter = takeKey,
                                      .tick = dropSpareKeys};

constinit const BoardObject objectLock{.type = ItemType::Lock,
                                       .key = "lock",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Lock"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Hit a lock"),
                                       .marks = "K",
                                       .holdsFood = true,
                                       .isNumbered = true,
                                       .opener = ItemType::Key,
                                       .admits = admitsNobody};
