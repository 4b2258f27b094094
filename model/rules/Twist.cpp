#include "model/rules/Twist.h"

#include "model/base/Tr.h"

#include "model/rules/Creatures.h"
#include "model/rules/Food.h"

namespace {

/// Calls `visit` with each twist that is on, and a copy of `base` with that twist's id and generator.
template <typename Visit>
void forEachTwist(GameState &state, const TickContext &base, Visit visit)
{
    const std::span<const Twist> table = twists();
    auto generator = state.twistGenerators.begin();
    for (std::size_t index = 0; generator != state.twistGenerators.end(); ++index) {
        if (state.world.rules.twists[index])
            visit(table[index], TickContext{state.world, *generator++, base.events, base.moves,
                                            base.formerFood, static_cast<TwistId>(index)});
    }
}

template <typename IsDue>
void enterObjects(const TickContext &context, IsDue isDue)
{
    for (const SnakeMove &move : context.moves) {
        const Item *found = move.advances() ? context.world.board.itemAt(move.target) : nullptr;
        if (!found || !isDue(found->type))
            continue;
        const Item item = *found;
        const BoardObject &object = objectOf(item.type);
        context.events.emplace_back(ItemEntered{move.snake, item.type});
        if (object.sound)
            context.playSound(*object.sound);
        if (object.enter)
            object.enter(context, move.snake, item);
    }
}

/// However the objects lie, no food is out of reach for good.
void removeOverdueGuard(const TickContext &context)
{
    const WorldState &world = context.world;
    Board &board = context.world.board;
    const int timeoutTicks = 6 * (board.size().width() + board.size().height());
    if (world.rules.objective().isTurnBased || world.ticksSinceLastMeal == 0
        || world.ticksSinceLastMeal % timeoutTicks != 0)
        return;
    auto guards =
        board.items() | std::views::filter([](const Item &item) { return objectOf(item.type).holdsFood; });
    if (!guards.empty()) {
        board.removeItem(guards.front().cell);
        context.playSound(Effect::Unlock);
    }
}

void runObjects(GameState &state, const TickContext &context)
{
    Board &board = state.world.board;
    QVarLengthArray<ItemType> collectedTypes;
    forEachTwist(state, context, [&](const Twist &twist, const TickContext &) {
        if (twist.collects)
            collectedTypes += *twist.collects;
    });
    const auto isCollected = [&](ItemType type) { return collectedTypes.contains(type); };
    enterObjects(context, std::not_fn(isCollected));
    for (const Cell cell : board.itemStore().listTimed()) {
        if (const Item &item = *board.itemAt(cell); !isCollected(item.type))
            board.countDownItem(cell);
    }
    removeOverdueGuard(context);
    for (const BoardObject &object : boardObjects()) {
        if (object.tick && board.countOf(object.type) > 0)
            object.tick(context);
    }
}

} // namespace

std::optional<std::size_t> twistWithKey(QStringView key)
{
    const std::span<const Twist> table = twists();
    const Twist *twist = rowWithKey(table, key);
    return twist ? std::optional<std::size_t>(twist - table.data()) : std::nullopt;
}

std::vector<const Twist *> twistsOf(const Rules &rules)
{
    const std::span<const Twist> table = twists();
    std::vector<const Twist *> chosen;
    for (std::size_t index = 0; index < table.size(); ++index) {
        if (rules.twists[index])
            chosen.push_back(&table[index]);
    }
    return chosen;
}

Twist::PlanningImpact getPlanningImpact(const Rules &rules)
{
    auto highest = Twist::PlanningImpact::None;
    for (const Twist *twist : rules.twists.any() ? twistsOf(rules) : std::vector<const Twist *>())
        highest = std::max(highest, twist->planningImpact);
    return highest;
}

std::optional<std::pair<const Twist *, const Twist *>> clashIn(const TwistSet &chosen)
{
    const std::span<const Twist> table = twists();
    for (std::size_t later = 0; later < table.size(); ++later) {
        for (std::size_t earlier = 0; chosen[later] && earlier < later; ++earlier) {
            if (chosen[earlier] && table[later].clashes[earlier])
                return std::pair(&table[earlier], &table[later]);
        }
    }
    return {};
}

QString clashText(std::pair<const Twist *, const Twist *> clash)
{
    return Tr::tr("%1 and %2 cannot be played together.")
        .arg(Tr::tr(clash.first->title), Tr::tr(clash.second->title));
}

TwistSet withoutClashes(TwistSet chosen)
{
    while (const auto clash = clashIn(chosen))
        chosen.reset(clash->second - twists().data());
    return chosen;
}

TwistSet withToggled(TwistSet chosen, std::size_t index)
{
    chosen.flip(index);
    while (const auto clash = clashIn(chosen))
        chosen.reset((clash->second == &twists()[index] ? clash->first : clash->second) - twists().data());
    return chosen;
}

void beginTwists(GameState &state, Seed seed)
{
    constexpr Seed streamSpacing = 0x9e3779b9;
    for (const Twist *twist : twistsOf(state.world.rules))
        state.twistGenerators.emplace_back(seed + twist->rngStreamId * streamSpacing);
    state.objectGenerator.seed(seed - streamSpacing);
    GameEvents ignoredEvents;
    forEachTwist(state, {state.world, state.objectGenerator, ignoredEvents},
                 [](const Twist &twist, const TickContext &context) {
                     if (twist.begin)
                         twist.begin(context);
                 });
}

void applyTwists(GameState &state, const TickContext &objectContext)
{
    WorldState &world = state.world;
    world.ticksSinceLastMeal = objectContext.completesMeals(1) ? 0 : world.ticksSinceLastMeal + 1;
    if (world.board.hasItems())
        runObjects(state, objectContext);
    forEachTwist(state, objectContext, [](const Twist &twist, const TickContext &context) {
        if (twist.collects)
            enterObjects(context, [&](ItemType type) { return type == twist.collects; });
        if (twist.tick)
            twist.tick(context);
    });
    tickCreatures(objectContext);
}

void guardFood(GameState &state, Cell food)
{
    const auto guards = std::ranges::count_if(twistsOf(state.world.rules),
                                              [](const Twist *twist) { return twist->guard != nullptr; });
    if (guards == 0)
        return;
    auto turnsToWait = state.world.guardOfferCount++ % guards;
    GameEvents ignoredEvents;
    forEachTwist(state, {state.world, state.objectGenerator, ignoredEvents},
                 [&](const Twist &twist, const TickContext &context) {
                     // A guard is solid, so none appears where a snake could not avoid it.
                     if (twist.guard && turnsToWait-- == 0 && context.stepsToNearestHead(food) > 1
                         && !context.isStraightAhead(food))
                         twist.guard(context, food);
                 });
}

void swingDoors(WorldState &world)
{
    for (const BoardObject &object : boardObjects()) {
        if (!object.isOpen)
            continue;
        using enum ItemStore::Variant;
        const bool isOpen = object.isOpen(world);
        for (const Cell cell : world.board.itemStore().listUntimed(object.type, isOpen ? Zero : NonZero))
            world.board.replaceItem({.type = object.type, .cell = cell, .variant = isOpen ? 1 : 0});
    }
}
