#include "app/records/Progress.h"

namespace {

/// So many stages are open ahead of the player, so that no single one can hold them up.
constexpr int openAhead = 2;

int unclearedBetween(const RecordBook &book, const BuiltInLevel *first, const BuiltInLevel *end)
{
    return static_cast<int>(end - first) - clearedIn(book, {first, end});
}

/// Stars that are kept without a game open the next of mazes().
bool wasOpenedByKeptStars(const RecordBook &book, const BuiltInLevel &stage)
{
    const BuiltInLevel *maze = levelWithKey(mazes(), stage.key);
    return maze && maze != mazes().data() && book.keptStars().value(std::prev(maze)->key) > 0;
}

} // namespace

int starsIn(const RecordBook &book, std::span<const BuiltInLevel> levels)
{
    int total = 0;
    for (const BuiltInLevel &level : levels)
        total += book.stars(level);
    return total;
}

int clearedIn(const RecordBook &book, std::span<const BuiltInLevel> levels)
{
    return static_cast<int>(
        std::ranges::count_if(levels, [&](const BuiltInLevel &level) { return book.stars(level) > 0; }));
}

bool isFinished(const RecordBook &book, const World &world)
{
    return clearedIn(book, world.stages) == std::ssize(world.stages);
}

bool isOpen(const RecordBook &book, const World &world)
{
    return starsIn(book, stages()) >= world.opensAt
           || unclearedBetween(book, stages().data(), world.stages.data()) < openAhead;
}

bool isOpen(const RecordBook &book, const BuiltInLevel &stage)
{
    if (book.stars(stage) > 0 || wasOpenedByKeptStars(book, stage))
        return true;
    const World &world = worldOf(stage);
    const BuiltInLevel *listed = levelWithKey(stages(), stage.key);
    if (listed != world.stages.data() && book.stars(*std::prev(listed)) > 0)
        return true;
    return isOpen(book, world) && unclearedBetween(book, world.stages.data(), listed) < openAhead;
}

const BuiltInLevel &nextIn(const RecordBook &book, const std::vector<BuiltInLevel> &levels)
{
    const auto next =
        std::ranges::find_if(levels, [&](const BuiltInLevel &level) { return book.stars(level) == 0; });
    return next == levels.end() ? levels.back() : *next;
}

const World *worldOwedFor(const RecordBook &book, const QString &pattern)
{
    const auto world = std::ranges::find(worlds(), pattern, &World::pattern);
    return world == worlds().end() || isFinished(book, *world) ? nullptr : &*world;
}
