#include "model/creatures/Moves.h"

namespace {

/// From the mongoose to the first wall in `direction`.
QRect findChargeLane(const Board &board, const Creature &mongoose, Direction direction)
{
    QRect lane = getArea(mongoose);
    for (QRect area = lane;; lane |= area) {
        area.translate(offset(direction));
        bool isFloor = true;
        forEachCell(area, [&](Cell cell) { isFloor = isFloor && board.isFloor(cell); });
        if (!isFloor)
            return lane;
    }
}

bool isDazed(const WorldState &, const Creature &mongoose, int)
{
    return mongoose.activity == Creature::Activity::Recovering;
}

void decideMongoose(const TickContext &context, Creature &mongoose)
{
    using enum Creature::Activity;

    const int phase = getPhase(mongoose);
    if (mongoose.activity == Attacking) {
        moveToEndOfThreat(context, mongoose);
        // In its last phase it turns once, and charges again.
        mongoose.counter = phase == 2 ? 1 - mongoose.counter : 0;
        if (mongoose.counter == 0)
            return beginRest(mongoose, 60 - 5 * phase, Recovering);
    }
    const Cell head = findNearestSnake(context.world, mongoose.cell).body.head();
    // The longest lane, with a bias towards the head.
    mongoose.facing = std::ranges::max(allDirections, {}, [&](Direction direction) {
        const QRect lane = findChargeLane(context.world.board, mongoose, direction);
        return std::min(lane.width() + lane.height(), 12) * 3 - measureDistance(lane, head);
    });
    beginAttack(context, mongoose, findChargeLane(context.world.board, mongoose, mongoose.facing),
                15 - phase);
}

constexpr Habit habitMongoose{.hint = QT_TRANSLATE_NOOP("Snake", "Let it hit a wall, then coil it."),
                              .voice = Effect::Snarl,
                              .decide = decideMongoose,
                              .isCatchable = isDazed,
                              .isBoss = true};

} // namespace

constinit const BoardObject objectMongoose{.type = ItemType::Mongoose,
                                           .key = "mongoose",
                                           .title = QT_TRANSLATE_NOOP("Snake", "Mongoose"),
                                           .crashText =
                                               QT_TRANSLATE_NOOP("Snake", "Run over by the Mongoose"),
                                           .marks = "M",
                                           .admits = admitsNobody,
                                           .habit = &habitMongoose};
