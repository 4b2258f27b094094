#include "model/creatures/Moves.h"

namespace {

void holdTails(const TickContext &context)
{
    constexpr int stretch = 4;
    Board &board = context.world.board;
    for (Snake &snake : context.world.snakes | std::views::filter(&Snake::isAlive)) {
        if (const Item *item = board.itemAt(snake.body.tail()); item && item->type == ItemType::Web) {
            board.removeItem(item->cell);
            snake.pendingGrowth += stretch;
            snake.stretch += stretch;
            context.playSound(Effect::Creak);
        }
    }
}

void decideSpider(const TickContext &context, Creature &spider)
{
    constexpr int webTicks = 140;
    if (spider.activity == Creature::Activity::Moving && spider.cell == spider.target
        && ++spider.counter % 3 == 0)
        dropTrail(context.world.board, ItemType::Web, spider.cell - offset(spider.facing), webTicks);
    beginStep(context, spider, 7);
}

constexpr Habit habitSpider{
    .hint = QT_TRANSLATE_NOOP("Snake", "Its webs hold your tail, so you stretch. Catch it first."),
    .voice = Effect::Skitter,
    .decide = decideSpider};

} // namespace

constinit const BoardObject objectSpider{.type = ItemType::Spider,
                                         .key = "spider",
                                         .title = QT_TRANSLATE_NOOP("Snake", "Spider"),
                                         .crashText = QT_TRANSLATE_NOOP("Snake", "Bitten by a spider"),
                                         .marks = "y",
                                         .admits = admitsNobody,
                                         .habit = &habitSpider};

constinit const BoardObject objectWeb{.type = ItemType::Web,
                                      .key = "web",
                                      .title = QT_TRANSLATE_NOOP("Snake", "Web"),
                                      .isTrail = true,
                                      .tick = holdTails};
