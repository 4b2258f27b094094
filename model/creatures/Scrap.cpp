#include "model/rules/Twist.h"

namespace {

void eatScrap(const TickContext &context, int snake, const Item &item)
{
    context.world.board.removeItem(item.cell);
    ++context.world.snakes[snake].pendingGrowth;
}

} // namespace

constinit const BoardObject objectScrap{.type = ItemType::Scrap,
                                        .key = "scrap",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Lost segment"),
                                        .sound = Effect::Pull,
                                        .isTrail = true,
                                        .enter = eatScrap};
