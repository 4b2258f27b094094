#include "model/rules/Twist.h"

namespace {

void tickRunaway(const TickContext &context)
{
    constexpr int ticksPerHop = 3;
    constexpr int alarmDistance = 5;
    if (context.world.ticks % ticksPerHop != 0)
        return;
    Board &board = context.world.board;
    for (int index = 0; index < std::ssize(board.food()); ++index) {
        const Cell food = board.food()[index];
        if (board[food].hasItem)
            continue;
        const Direction whim = allDirections[context.generator() % 4];
        std::optional<Cell> refuge;
        int safety = 0;
        for (int turn = 0; turn < 4; ++turn) {
            const Cell cell = board.ahead(food, turned(whim, turn));
            if (!board.isFloor(cell) || !board.isFree(cell))
                continue;
            if (const int distance = std::min(context.stepsToNearestHead(cell), alarmDistance);
                distance > safety) {
                refuge = cell;
                safety = distance;
            }
        }
        if (refuge)
            board.moveFood(index, *refuge);
    }
}

} // namespace

constinit const Twist twistRunaway{
    .key = "runaway",
    .rngStreamId = 6,
    .title = QT_TRANSLATE_NOOP("Snake", "Runaway"),
    .description = QT_TRANSLATE_NOOP("Snake", "The food wanders, and flees when you come close."),
    .firstDailyDate = Twist::dailyAlways,
    .medalFactors = {.survival = 0.82, .pace = 0.83},
    .tick = tickRunaway};
