#include "model/creatures/Moves.h"

namespace {

/// The nearest ant before `ant` in the order of arrival that is close by; null if there is none.
const Creature *findLeader(const WorldState &world, const Creature &ant)
{
    constexpr int maxGap = 6;
    const Creature *leader = nullptr;
    for (const Creature &other : world.creatures) {
        if (other.type == ItemType::Ant && other.isPresent && other.id < ant.id
            && (other.cell - ant.cell).manhattanLength() <= maxGap)
            leader = &other;
    }
    return leader;
}

void decideAnt(const TickContext &context, Creature &ant)
{
    constexpr int stepTicks = 7;
    Board &board = context.world.board;
    if (const Creature *leader = findLeader(context.world, ant)) {
        if ((leader->cell - ant.cell).manhattanLength() == 1)
            return beginRest(ant, 2);
        return beginApproach(context, ant, stepTicks - 1, leader->cell);
    }
    // Food that no other follows may be needed to win.
    if (ant.counter > 0 || board.food().empty() || !context.world.rules.objective().placesFood)
        return beginStep(context, ant, stepTicks);
    const Cell food =
        std::ranges::min(board.food(), {}, [&](Cell cell) { return (cell - ant.cell).manhattanLength(); });
    if ((food - ant.cell).manhattanLength() > 1 || board[food].hasItem)
        return beginApproach(context, ant, stepTicks, food);
    board.removeFood(food);
    ant.counter = 1;
    beginRest(ant, stepTicks);
}

constexpr Habit habitAnt{
    .hint = QT_TRANSLATE_NOOP("Snake", "They carry food off, in a file. Catch many at once."),
    .voice = Effect::Patter,
    .decide = decideAnt};

} // namespace

constinit const BoardObject objectAnt{.type = ItemType::Ant,
                                      .key = "ant",
                                      .title = QT_TRANSLATE_NOOP("Snake", "Ant"),
                                      .crashText = QT_TRANSLATE_NOOP("Snake", "Bitten by an ant"),
                                      .marks = "a",
                                      .admits = admitsNobody,
                                      .habit = &habitAnt};
