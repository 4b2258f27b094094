#include "model/rules/Twist.h"

namespace {

bool admitsIfOpen(const Item &item, Direction, int)
{
    return item.variant == 1;
}

bool arePlatesCovered(const WorldState &world)
{
    int segmentCount = 0;
    for (const Snake &snake : world.snakes)
        segmentCount += snake.body.length();
    return world.board.countOf(ItemType::Plate) <= segmentCount
           && std::ranges::all_of(
               world.board.itemStore().listUntimed(ItemType::Plate, ItemStore::Variant::Zero),
               [&](Cell cell) { return world.board[cell].segments > 0; });
}

bool isReadyToLeave(const WorldState &world)
{
    if (world.rules.quota > 0)
        return world.leadingScore() >= world.rules.quota;
    return world.rules.objective().placesFood || world.board.food().empty();
}

} // namespace

constinit const BoardObject objectPlate{.type = ItemType::Plate,
                                        .key = "plate",
                                        .title = QT_TRANSLATE_NOOP("Snake", "Plate"),
                                        .marks = "p",
                                        .sound = Effect::Clink};

constinit const BoardObject objectDoor{.type = ItemType::Door,
                                       .key = "door",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Door"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Hit a closed door"),
                                       .marks = "P",
                                       .admits = admitsIfOpen,
                                       .isOpen = arePlatesCovered};

constinit const BoardObject objectExit{.type = ItemType::Exit,
                                       .key = "exit",
                                       .title = QT_TRANSLATE_NOOP("Snake", "Exit"),
                                       .crashText = QT_TRANSLATE_NOOP("Snake", "Hit the closed exit"),
                                       .marks = "E",
                                       .admits = admitsIfOpen,
                                       .isOpen = isReadyToLeave,
                                       .isWanted = isAlwaysWanted};
