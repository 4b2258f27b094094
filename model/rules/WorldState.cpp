#include "model/rules/WorldState.h"

#include "model/base/Refusal.h"
#include "model/base/Tr.h"
#include "model/rules/Creatures.h"
#include "model/rules/Food.h"
#include "model/rules/Twist.h"

#include <map>

void placeObjects(WorldState &world, const Level &level)
{
    Board &board = world.board;
    std::map<ItemType, int> counts;
    forEachCell(level.bounds(), [&](Cell cell) {
        const char mark = level.at(cell);
        const BoardObject *object =
            mark != Level::floor && board.isFloor(cell) ? objectWithMark(mark) : nullptr;
        if (!object)
            return;
        if (object->holdsFood)
            board.addFood(cell);
        // The first key fits the first lock, and so on.

        const int variant =
            object->isNumbered ? counts[object->type]++ : static_cast<int>(object->marks.find(mark));
        if (object->type != ItemType::Food)
            board.addItem({.type = object->type, .cell = cell, .variant = variant});
    });
}

Snake &WorldState::addSnake(const Start &start, int length)
{
    Snake &snake = snakes.emplace_back(
        Snake{.body = {}, .heading = start.facing, .start = start, .twists = rules.twists});
    for (int index = length - 1; index >= 0; --index) {
        const Cell cell = start.cell - offset(start.facing) * index;
        if (!allowsEntry({cell, start.facing}))
            throw LevelError(start.cell,
                             Tr::tr("The start has no room for a snake of length %1.").arg(length));
        snake.body.pushHead(cell, start.facing);
        board.enter(cell, snakeCount() - 1, snake.body.headSerial());
    }
    return snake;
}

GameState initialState(const Setup &setup)
{
    const Category &category = setup.category;
    if (const auto clash = clashIn(category.rules.twists))
        throw Refusal(clashText(*clash));
    const Objective &objective = category.rules.objective();
    requireRule(category.snakes > 1 || !objective.needsSeveralSnakes, "aim", "moves: 2–6");
    if (!category.isRun())
        requireRule(category.rules.edition + category.rules.rank + category.rules.starter == 0,
                    "edition, rank, starter", "aim: expedition");
    if (objective.validate)
        objective.validate(category);
    std::vector<Start> starts = category.level.starts();
    if (std::ssize(starts) < category.snakes)
        throw Refusal(Tr::tr("The level needs %n start(s), marked > < ^ or v.", nullptr, category.snakes));
    starts.resize(category.snakes);
    std::ranges::transform(category.starts, starts.begin(),
                           [all = starts](int index) { return all.at(index); });

    GameState state{{category.rules, Board(category.level, starts, category.rules.wrap)},
                    std::mt19937(setup.seed)};
    state.world.tickDuration = category.rules.tickDuration(0);
    state.world.foodTarget = category.rules.food;
    if (category.rules.seconds > 0)
        state.world.timeLimit = std::chrono::seconds(category.rules.seconds);
    state.world.lives = objective.lives;
    placeObjects(state.world, category.level);
    for (const Start &start : starts)
        state.world.addSnake(start, category.rules.length);
    beginCreatures(state.world);
    if (objective.isTurnBased && !state.world.creatures.empty())
        throw Refusal(Tr::tr("A puzzle cannot have creatures."));
    beginTwists(state, setup.seed);
    topUpFood(state);
    WorldState &world = state.world;
    world.hasExit = world.board.countOf(ItemType::Exit) > 0;
    if (category.level.hasExit() && !world.hasExit)
        throw Refusal(Tr::tr("The exit cannot be reached."));
    world.hasDoors = std::ranges::any_of(
        world.board.items(), [](const Item &item) { return objectOf(item.type).isOpen != nullptr; });
    swingDoors(world);
    if (world.board.food().empty() && !world.hasExit) {
        throw Refusal(category.rules.objective().placesFood ? Tr::tr("The level leaves no cell for food.")
                                                            : Tr::tr("The level needs food or an exit."));
    }
    if (GameEvents ignoredEvents; objective.begin)
        objective.begin({world, state.objectGenerator, ignoredEvents}, setup.seed);
    return state;
}

bool isPlayable(const Category &category)
{
    try {
        initialState({category});
        return true;
    } catch (const Refusal &) {
        return false;
    }
}

std::optional<Category> shortenedToFit(Category category)
{
    for (; category.rules.length >= lengthRule.min; --category.rules.length) {
        if (isPlayable(category))
            return category;
    }
    return {};
}
