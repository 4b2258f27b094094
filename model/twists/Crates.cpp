#include "model/rules/Twist.h"
#include "model/twists/Places.h"

namespace {

/// Tells the crates that were drawn from those of the level, which stay even without a mark.
constexpr int drawnCrate = 1;

bool isMark(const Board &board, Cell cell)
{
    const Item *item = board.isFloor(cell) ? board.itemAt(cell) : nullptr;
    return item && item->type == ItemType::CrateMark;
}

int spareCrates(const Board &board)
{
    return board.countOf(ItemType::Crate) - board.countOf(ItemType::CrateMark);
}

bool dropCrate(const TickContext &context)
{
    const std::optional<Cell> cell = drawOpenCell(context);
    if (cell)
        context.world.board.addItem({.type = ItemType::Crate, .cell = *cell, .variant = drawnCrate});
    return cell.has_value();
}

void cage(const TickContext &context, Cell food)
{
    if (dropCrate(context))
        context.world.board.addItem({ItemType::CrateMark, food});
}

int distanceToMark(const Board &board, Cell cell)
{
    int nearest = std::numeric_limits<int>::max();
    for (const Cell food : board.food()) {
        if (isMark(board, food))
            nearest = std::min(nearest, (food - cell).manhattanLength());
    }
    return nearest;
}

bool isGoodPush(const WorldState &world, const Item &crate, Direction move, int)
{
    const Board &board = world.board;
    const Cell beyond = board.ahead(crate.cell, move);
    return distanceToMark(board, beyond) < distanceToMark(board, crate.cell);
}

bool isCrateStuck(const Board &board, const Item &crate, Direction move)
{
    const Cell beyond = board.ahead(crate.cell, move);
    return !isMark(board, beyond) && !(board.isFloor(beyond) && board.isFree(beyond));
}

void pushCrate(const TickContext &context, int snake, const Item &crate)
{
    Board &board = context.world.board;
    const Cell beyond = board.ahead(crate.cell, context.moves[snake].direction);
    board.removeItem(crate.cell);
    if (isMark(board, beyond)) {
        board.removeItem(beyond);
        context.playSound(Effect::Unlock);
    } else if (board.isFloor(beyond) && board.isFree(beyond)) {
        board.addItem({.type = crate.type, .cell = beyond, .variant = crate.variant});
    } else {
        // It breaks, so that no crate is ever stuck and none kills.
        context.playSound(Effect::Stone);
        if (spareCrates(board) < 0)
            dropCrate(context);
    }
}

void dropSpareCrates(const TickContext &context)
{
    Board &board = context.world.board;
    for (const Cell cell :
         board.itemStore().listUntimed(ItemType::Crate, ItemStore::Variant::NonZero, spareCrates(board)))
        board.removeItem(cell);
}

} // namespace

constinit const Twist twistCrates{
    .key = "crates",
    .rngStreamId = 10,
    .title = QT_TRANSLATE_NOOP("Snake", "Crates"),
    .description = QT_TRANSLATE_NOOP("Snake", "Push the crate onto the caged food to free it."),
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .planningImpact = Twist::PlanningImpact::MealAddsObstacles,
    .medalFactors = {.pace = 0.41},
    .guard = cage};

constinit const BoardObject objectCrate{.type = ItemType::Crate,
                                        .key = "crate",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Crate"),
                                        .marks = "$",
                                        .sound = Effect::Push,
                                        .isShunned = true,
                                        .isStuck = isCrateStuck,
                                        .isWanted = isGoodPush,
                                        .enter = pushCrate,
                                        .tick = dropSpareCrates};

constinit const BoardObject objectCrateMark{.type = ItemType::CrateMark,
                                            .key = "crateMark",
                                            .title = QT_TRANSLATE_NOOP("Snake", "Crate’s mark"),
                                            .crashText = QT_TRANSLATE_NOOP("Snake", "Hit a cage"),
                                            .marks = "_",
                                            .holdsFood = true,
                                            .opener = ItemType::Crate,
                                            .admits = admitsNobody};
