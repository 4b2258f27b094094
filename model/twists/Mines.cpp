#include "model/rules/Twist.h"
#include "model/twists/Places.h"

namespace {

void layMine(const TickContext &context)
{
    constexpr int cellsPerMine = 30;
    Board &board = context.world.board;
    if (board.countOf(ItemType::Mine) > board.floorCount() / cellsPerMine)
        return;
    if (const std::optional<Cell> cell = drawSpareCell(context))
        board.addItem({ItemType::Mine, *cell});
}

void tickMines(const TickContext &context)
{
    if (context.completesMeals(1))
        layMine(context);
}

void explode(Board &board, Cell mine)
{
    constexpr int burningTicks = 6;
    board.removeItem(mine);
    forEachCell({-1, -1, 3, 3}, [&](QPoint way) {
        if (const Cell cell = board.beside(mine, way); board.isFloor(cell) && board.isFree(cell))
            board.addItem({ItemType::Fire, cell, burningTicks, burningTicks});
    });
}

void burnFuses(const TickContext &context)
{
    constexpr int fuse = 9;
    constexpr int triggerDistance = 2;
    Board &board = context.world.board;
    const auto isMine = [&](Cell cell) {
        return board[cell].hasItem && board.itemAt(cell)->type == ItemType::Mine;
    };
    for (const Cell cell : context.listCellsNearHeads(triggerDistance)) {
        if (isMine(cell) && board.itemAt(cell)->lifetime == 0) {
            board.replaceItem({ItemType::Mine, cell, fuse, fuse});
            context.playSound(Effect::Fuse);
        }
    }
    ItemStore::Cells dueCells = board.itemStore().listTimed();
    dueCells.removeIf([&](Cell cell) { return !isMine(cell) || board.itemAt(cell)->ticksLeft != 1; });
    std::ranges::sort(dueCells, {}, [&](Cell cell) { return board.itemStore().getRank(cell); });
    for (const Cell cell : dueCells) {
        context.playSound(Effect::Blast);
        explode(board, cell);
    }
}

} // namespace

constinit const Twist twistMines{
    .key = "mines",
    .rngStreamId = 15,
    .title = QT_TRANSLATE_NOOP("Snake", "Mines"),
    .description = QT_TRANSLATE_NOOP("Snake", "Each meal lays a mine. Come close, and its fuse is lit."),
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .planningImpact = Twist::PlanningImpact::MealAddsObstacles,
    .begin = layMine,
    .tick = tickMines};

constinit const BoardObject objectMine{.type = ItemType::Mine,
                                       .key = "mine",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Mine"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Hit a mine"),
                                       .marks = "!",
                                       .explodes = true,
                                       .admits = admitsNobody,
                                       .tick = burnFuses};

constinit const BoardObject objectFire{.type = ItemType::Fire,
                                       .key = "fire",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Fire"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Ran into fire"),
                                       .admits = admitsNobody};
