#include "model/rules/Twist.h"

namespace {

int bitOf(Direction side)
{
    return 1 << indexOf(side);
}

void shield(const TickContext &context, Cell food)
{
    Board &board = context.world.board;
    const Direction first = allDirections[context.generator() % 4];
    const auto others = static_cast<int>(context.generator() % 16);
    const auto leadsOn = [&](Direction side) { return board.isFloor(board.ahead(food, side)); };
    for (int turn = 0; turn < 4; ++turn) {
        const Direction open = turned(first, turn);
        if (leadsOn(open))
            return board.addItem({.type = ItemType::Shield,
                                  .cell = food,
                                  .variant = (others | bitOf(opposite(open))) & ~bitOf(open)});
    }
}

void tickShields(const TickContext &context)
{
    context.playSoundOnMeal(Effect::Clink);
}

bool shieldAdmits(const Item &shield, Direction move, int)
{
    return (shield.variant & bitOf(opposite(move))) == 0;
}

} // namespace

constinit const Twist twistShields{
    .key = "shields",
    .rngStreamId = 17,
    .title = QT_TRANSLATE_NOOP("Snake", "Shields"),
    .description = QT_TRANSLATE_NOOP("Snake", "Eat from an open side. A shield is as hard as a wall."),
    .firstDailyDate = Twist::dailySinceFebruary2027,
    .planningImpact = Twist::PlanningImpact::MealAddsObstacles,
    .tick = tickShields,
    .guard = shield};

constinit const BoardObject objectShield{.type = ItemType::Shield,
                                         .key = "shield",
                                         .title = QT_TRANSLATE_NOOP("Snake", "Shield"),
                                         .crashText = QT_TRANSLATE_NOOP("Snake", "Hit a shield"),
                                         .holdsFood = true,
                                         .admits = shieldAdmits};
