#include "model/twists/Magnet.h"

#include <flat_set>

namespace {

constexpr int magnetRange = 4;

void pull(const TickContext &context, int foodIndex, int number)
{
    Board &board = context.world.board;
    const Cell food = board.food()[foodIndex];
    const Snake &snake = context.world.snakes[number];
    const Cell mouth = snake.body.head() + offset(snake.heading);
    const auto distanceOf = [mouth](Cell cell) { return (cell - mouth).manhattanLength(); };
    // Sideways first, which lines the food up with the snake.
    for (const int turn : {1, 3, 2, 0}) {
        const Cell cell = food + offset(turned(snake.heading, turn));
        if (board.isFloor(cell) && board.isFree(cell) && distanceOf(cell) < distanceOf(food)) {
            board.moveFood(foodIndex, cell);
            return context.playSound(Effect::Pull);
        }
    }
}

void tickMagnet(const TickContext &context)
{
    Board &board = context.world.board;
    std::flat_set<int> foodIndices;
    for (const Cell cell : context.listCellsNearHeads(magnetRange)) {
        if (board[cell].food)
            foodIndices.insert(board.findFoodIndex(cell));
    }
    for (const int index : foodIndices) {
        if (const std::optional<int> snake = findPullingSnake(context.world, board.food()[index]))
            pull(context, index, *snake);
    }
}

} // namespace

std::optional<int> findPullingSnake(const WorldState &world, Cell food)
{
    std::optional<int> nearest;
    int least = magnetRange + 1;
    if (world.board[food].hasItem)
        return nearest;
    for (int number = 0; number < world.snakeCount(); ++number) {
        const Snake &snake = world.snakes[number];
        const int distance = (food - snake.body.head()).manhattanLength();
        if (snake.isAlive() && containsTwist(snake.twists, TwistId::Magnet) && distance <= least) {
            nearest = distance < least ? std::optional(number) : std::nullopt;
            least = distance;
        }
    }
    return nearest;
}

constinit const Twist twistMagnet{.key = "magnet",
                                  .rngStreamId = 13,
                                  .title = QT_TRANSLATE_NOOP("Snake", "Magnet"),
                                  .description =
                                      QT_TRANSLATE_NOOP("Snake", "Food that is near drifts to your mouth."),
                                  .clashes = makeTwistSet({TwistId::Runaway}),
                                  .isDeterministic = true,
                                  .firstDailyDate = Twist::dailySinceFebruary2027,
                                  .tick = tickMagnet};
