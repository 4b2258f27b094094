#include "model/rules/Coil.h"
#include "model/rules/Creatures.h"
#include "model/rules/Twist.h"

namespace {

/// Beats the creatures that lie wholly in `cells`. Returns how many.
int catchCreatures(const TickContext &context, const std::vector<Cell> &cells)
{
    int caughtCount = 0;
    // A copy, because a catch removes creatures. A creature's cells are joined, so one tells where all are.
    for (const Creature &candidate : std::vector(context.world.creatures)) {
        if (!std::ranges::contains(cells, candidate.cell))
            continue;
        const int id = candidate.id;
        const Creature *creature = findCreature(context.world, id);
        if (creature && isCatchable(context.world, *creature, static_cast<int>(cells.size()))) {
            beatCreature(context, id, CreatureBeaten::Means::Coil);
            ++caughtCount;
        } else if (creature && creature->isPresent) {
            context.events.emplace_back(CoilResisted{creature->type, creature->cell});
            context.playSound(Effect::Clank);
        }
    }
    return caughtCount;
}

int catchFood(const TickContext &context, int snake, const std::vector<Cell> &cells)
{
    Board &board = context.world.board;
    int caughtCount = 0;
    for (const Cell cell : cells) {
        if (!board[cell].food || board[cell].hasItem)
            continue;
        board.removeFood(cell);
        context.events.emplace_back(FoodCoiled{snake, cell});
        ++caughtCount;
    }
    return caughtCount;
}

void closeCoils(const TickContext &context, int number)
{

    WorldState &world = context.world;
    Snake &snake = world.snakes[number];
    int foodCount = 0;
    int creatureCount = 0;
    for (const Enclosure &enclosure : findEnclosures(world, snake, snake.body.head(), snake.heading)) {
        const std::vector<Cell> &cells = enclosure.cells;
        const bool hasContent = holdsPrey(world, cells);
        const int formerCount = foodCount + creatureCount;
        if (hasContent && !enclosure.isTooLarge) {
            foodCount += catchFood(context, number, cells);
            creatureCount += catchCreatures(context, cells);
        }
        using enum CellEnclosed::Result;
        const CellEnclosed::Result result = foodCount + creatureCount > formerCount ? Caught
                                            : hasContent                            ? Missed
                                                                                    : Empty;
        // Only perks look at empty parts.
        if (result == Empty && (enclosure.isTooLarge || !world.run))
            continue;
        if (result == Missed && enclosure.isTooLarge)
            context.events.emplace_back(CoilResisted{{}, cells[cells.size() / 2]});
        for (const Cell cell : cells)
            context.events.emplace_back(CellEnclosed{cell, result});
    }
    const int catchCount = foodCount + creatureCount;
    if (catchCount == 0)
        return;
    const int points = catchCount * catchCount;
    snake.score += points;
    snake.pendingGrowth += catchCount;
    snake.lastCatchTick = world.ticks;
    world.meals += foodCount;
    context.events.emplace_back(CoilClosed{number, catchCount, points});
    context.playSound(Effect::Coil);
}

void tickCoil(const TickContext &context)
{
    for (const SnakeMove &move : context.selectMoves(&SnakeMove::advances))
        closeCoils(context, move.snake);
}

} // namespace

constinit const Twist twistCoil{
    .key = "coil",
    .rngStreamId = 24,
    .title = QT_TRANSLATE_NOOP("Snake", "Coil"),
    .description =
        QT_TRANSLATE_NOOP("Snake", "Close a ring round food or creatures to catch them. Walls help."),
    .clashes = makeTwistSet({TwistId::Warp}),
    .isDeterministic = true,
    .planningImpact = Twist::PlanningImpact::MealChangesPath,
    .tick = tickCoil};
