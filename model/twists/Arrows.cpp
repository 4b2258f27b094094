#include "model/rules/Twist.h"

namespace {

void tickArrows(const TickContext &context)
{
    Board &board = context.world.board;
    const int lifetime = board.size().width() + board.size().height();
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::advances)) {
        if (!board.isFloor(move.from) || board[move.from].food)
            continue;
        // An arrow is used up, or four of them would hold a snake in a ring.
        if (const Item *item = board.itemAt(move.from); !item && move.isTurn)
            board.addItem({ItemType::Arrow, move.from, lifetime, lifetime, indexOf(move.direction)});
        else if (item && item->type == ItemType::Arrow && item->lifetime > 0)
            board.removeItem(move.from);
    }
}

} // namespace

constinit const Twist twistArrows{
    .key = "arrows",
    .rngStreamId = 16,
    .title = QT_TRANSLATE_NOOP("Snake", "Arrows"),
    .description = QT_TRANSLATE_NOOP("Snake", "Your turns leave arrows, which turn you when you cross them."),
    .isDeterministic = true,
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .tick = tickArrows};

constinit const BoardObject objectArrow{.type = ItemType::Arrow,
                                        .key = "arrow",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Arrow"),
                                        .marks = "URDL",
                                        .sound = Effect::Swish,
                                        .isSignpost = true};
