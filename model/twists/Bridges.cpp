#include "model/rules/Twist.h"
#include "model/twists/Places.h"

namespace {

void buildBridge(const TickContext &context)
{
    constexpr int cellsPerBridge = 16;
    Board &board = context.world.board;
    if (board.countOf(ItemType::Bridge) > board.floorCount() / cellsPerBridge)
        return;
    if (const std::optional<Cell> cell = drawOpenCell(context))
        board.addItem({ItemType::Bridge, *cell});
}

void beginBridges(const TickContext &context)
{
    for (int bridge = 0; bridge < 3; ++bridge)
        buildBridge(context);
}

void tickBridges(const TickContext &context)
{
    if (context.completesMeals(2))
        buildBridge(context);
}

} // namespace

constinit const Twist twistBridges{.key = "bridges",
                                   .rngStreamId = 20,
                                   .title = QT_TRANSLATE_NOOP("Snake", "Bridges"),
                                   .description =
                                       QT_TRANSLATE_NOOP("Snake", "On a bridge you can cross over yourself."),
                                   .firstDailyDate = Twist::dailySinceFebruary2027,
                                   .planningImpact = Twist::PlanningImpact::None,
                                   .begin = beginBridges,
                                   .tick = tickBridges};

constinit const BoardObject objectBridge{.type = ItemType::Bridge,
                                         .key = "bridge",
                                         .title = QT_TRANSLATE_NOOP("Snake", "Bridge"),
                                         .marks = "+",
                                         .sound = Effect::Creak,
                                         .isCrossing = true,
                                         .keepsCover = true};
