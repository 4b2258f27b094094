#include "model/base/Tr.h"
#include "model/rules/TickContext.h"

namespace {

void tickFeast(const TickContext &context)
{
    Board &board = context.world.board;
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::crashes)) {
        const Body crashedBody = context.world.snakes[move.snake].body;
        if (!context.respawnSnake(move.snake, 1500ms))
            continue;
        context.world.snakes[move.snake].score = 0;
        for (int index = 1; index < crashedBody.length(); index += 2) {
            if (board.isFree(crashedBody[index].cell))
                board.addFood(crashedBody[index].cell);
        }
    }
}

} // namespace

constinit const Objective objectiveFeast{
    .key = "feast",
    .title = QT_TRANSLATE_NOOP("Snake", "Feast"),
    .versusDescription = QT_TRANSLATE_NOOP("Snake", "Two minutes, and the highest score wins. Crash, and you "
                                                    "turn into food and start again from nothing."),
    .needsSeveralSnakes = true,
    .tick = tickFeast};
