#include "model/rules/Tick.h"

#include "model/rules/Food.h"
#include "model/rules/Passage.h"
#include "model/rules/Twist.h"

namespace {

// `Moves` is a span of SnakeMove. With the static extent 1 the compiler removes the loops over snakes, which
// halves the time that checking a long replay takes.

/// The segments that stay in `cell` once this tick's tails are lifted.
template <typename Moves>
int countRemainingSegments(const Square &square, Cell cell, Moves moves)
{
    const bool isLifted =
        square.segments > 0 && moves[square.owner].liftsTail && moves[square.owner].oldTail == cell;
    return square.segments - (isLifted ? 1 : 0);
}

template <typename Moves>
std::optional<int> findHeadOnSnake(Moves moves, const SnakeMove &move)
{
    for (const SnakeMove &other : moves) {
        const bool swapsCells = move.target == other.from && other.target == move.from;
        if (&other != &move && other.isPresent() && (swapsCells || other.target == move.target))
            return other.snake;
    }
    return {};
}

/// The snake that lies on, or enters, the cell linked to `move.target`.
std::optional<int> findSnakeOnLinkedCell(const WorldState &world, std::span<SnakeMove> moves,
                                         const SnakeMove &move)
{
    const std::optional<Cell> linked = findLinkedCell(world, move.snake, move.target);
    if (!linked || linked == move.target)
        return {};
    if (const Square &square = world.board[*linked]; countRemainingSegments(square, *linked, moves) > 0)
        return square.owner;
    const auto other = std::ranges::find_if(moves, [&](const SnakeMove &candidate) {
        return candidate.advances() && candidate.target == linked;
    });
    return other == moves.end() ? std::nullopt : std::optional(other->snake);
}

/// Leaves `move.collision` as it is if nothing stops the head.
template <typename Moves>
Q_ALWAYS_INLINE void detectCollision(const WorldState &world, Moves moves, SnakeMove &move)
{
    if (!world.board.isFloor(move.target)) {
        move.collision = {Crash::Wall};
        return;
    }
    const Square &square = world.board[move.target];
    const bool hasTwists = world.rules.twists.any();
    if (countRemainingSegments(square, move.target, moves) > 0
        && (square.owner != move.snake || isSolidToOwner(world, move.target))) {
        move.collision = {square.owner == move.snake ? Crash::Self : Crash::Snake, {}, square.owner};
    } else if (const std::optional<int> other = findHeadOnSnake(moves, move)) {
        move.collision = {Crash::Snake, {}, other};
    } else if (const std::optional<int> linked =
                   hasTwists ? findSnakeOnLinkedCell(world, moves, move) : std::nullopt) {
        move.collision = {Crash::Snake, {}, linked};
    } else if (square.hasItem && isBarred(world, move.target, move.direction)) {
        move.collision = {Crash::Obstacle, world.board.itemAt(move.target)->type};
    } else if (const std::optional<int> owner =
                   hasTwists ? findHazardOwner(world, move.snake, move.target) : std::nullopt) {
        move.collision = {Crash::Obstacle, {}, owner};
    }
}

/// Sets all of `move` but its collision.
Q_ALWAYS_INLINE void setTarget(const WorldState &world, SnakeInput input, SnakeMove &move)
{
    const Board &board = world.board;
    const Snake &snake = world.snakes[move.snake];
    // Locals, because reading a cell back from `move` just after writing its halves stalls the processor.
    const Cell head = snake.body.head();
    move.from = head;
    move.oldTail = snake.body.tail();
    move.direction = input.direction;
    if (snake.restTicks > 0) {
        move.result = MoveResult::Waits;
        move.target = head;
        return;
    }
    if (board[head].hasItem)
        move.direction = forcedMove(world, move.snake).value_or(input.direction);
    move.isTurn = move.direction != snake.heading;
    const Cell target = board.ahead(head, move.direction);
    move.target = target;
    move.result = MoveResult::Slides;
    move.liftsTail = snake.pendingGrowth <= 0;
    if (!board.isFloor(target) || (!board[target].food && snake.twists.none()))
        return;
    if (const std::optional<Cell> meal = findMeal(world, move.snake, target)) {
        move.result = MoveResult::Eats;
        move.liftsTail = false;
        move.meal = *meal;
    }
}

/// Makes each snake with a collision crash or wait. Returns whether one has begun to wait.
template <typename Moves>
Q_ALWAYS_INLINE bool stopBlockedSnakes(const WorldState &world, Moves moves)
{
    // All collisions are found before any result changes.
    for (SnakeMove &move : moves) {
        if (move.advances())
            detectCollision(world, moves, move);
    }
    bool hasNewWait = false;
    for (SnakeMove &move : moves) {
        if (move.collision.cause == Crash::None || move.result == MoveResult::Waits)
            continue;
        move.result = MoveResult::Crashes;
        if (world.run || waitsWhenBlocked(world.snakes[move.snake])
            || (world.rules.objective().isCooperative && move.collision.cause == Crash::Snake)) {
            move.result = MoveResult::Waits;
            move.collision = world.run ? move.collision : Collision();
            move.liftsTail = false;
            hasNewWait = true;
        }
    }
    return hasNewWait;
}

template <typename Moves>
Q_ALWAYS_INLINE void fillMoves(const WorldState &world, const TickInput &input, Moves moves)
{
    for (int index = 0; SnakeMove &move : moves) {
        move.snake = index++;
        const Snake &snake = world.snakes[move.snake];
        if (snake.isAlive())
            setTarget(world, move.snake < input.snakes.size() ? input.snakes[move.snake] : snake.heading,
                      move);
    }
    // A snake that waits keeps its tail down, which can block another.
    while (stopBlockedSnakes(world, moves)) {
    }
}

/// Removes the tail, the food or the crashed body that `move` takes off the board, so that heads can follow.
Q_ALWAYS_INLINE void vacateCells(WorldState &world, const SnakeMove &move, GameEvents &events)
{
    Snake &snake = world.snakes[move.snake];
    if (move.result == MoveResult::Slides && !move.liftsTail) {
        --snake.pendingGrowth;
    } else if (move.result == MoveResult::Slides) {
        world.board.leave(move.oldTail);
        snake.body.popTail();
    } else if (move.eats()) {
        world.board.removeFood(move.meal);
        ++snake.score;
        ++world.meals;
        events.emplace_back(FoodEaten{move.snake, move.meal});
    } else if (move.crashes()) {
        crashSnake(world, events, {move.snake, move.from, move.target, move.collision});
    }
}

Q_ALWAYS_INLINE void moveHead(WorldState &world, const SnakeMove &move, GameEvents &events)
{
    Snake &snake = world.snakes[move.snake];
    if (move.advances() || move.crashes() || snake.restTicks > 0)
        snake.heading = move.direction;
    if (snake.restTicks > 0)
        --snake.restTicks;
    if (!move.advances())
        return;
    snake.body.pushHead(move.target, move.direction, snake.isLow);
    world.board.enter(move.target, move.snake, snake.body.headSerial());
    events.emplace_back(std::in_place_type<SnakeMoved>, move.snake, move.target, move.oldTail,
                        move.direction);
}

/// Places food too, unless the objective has already ended the game.
Outcome judgeOutcome(GameState &state, const TickContext &context)
{
    const WorldState &world = state.world;
    const Objective &objective = world.rules.objective();
    if (const Outcome outcome = objective.judge(context); outcome != Outcome::Playing || world.run)
        return outcome;
    topUpFood(state);
    if (world.board.food().empty() && !world.hasExit)
        return Outcome::Won;
    if (world.timeLimit && world.elapsed >= *world.timeLimit)
        return objective.winsOnTimeout ? Outcome::Won : Outcome::Over;
    return Outcome::Playing;
}

/// Decides the outcome, the winner and the next tick's duration.
void finalizeTick(GameState &state, const TickContext &context)
{
    WorldState &world = state.world;
    const Objective &objective = world.rules.objective();
    if (objective.tick)
        objective.tick(context);
    world.outcome = judgeOutcome(state, context);
    if (world.hasDoors)
        swingDoors(world);
    if (world.outcome != Outcome::Playing && world.snakeCount() > 1 && !objective.isCooperative)
        world.winner = objective.findWinner(context);
    world.tickDuration = world.rules.tickDuration(world.leadingScore());
}

template <typename Moves>
Q_ALWAYS_INLINE void playMoves(GameState &state, const TickInput &input, Moves moves, GameEvents &events)
{
    WorldState &world = state.world;
    fillMoves(world, input, moves);
    const bool hasTwistsOrItems =
        world.rules.twists.any() || world.board.hasItems() || !world.creatures.empty();
    QVarLengthArray<Cell, 32> formerFood;
    if (hasTwistsOrItems && std::ranges::any_of(moves, &SnakeMove::eats))
        formerFood.append(world.board.food().data(), std::ssize(world.board.food()));
    for (const SnakeMove &move : moves)
        vacateCells(world, move, events);
    const bool hasOnlySlid = events.isEmpty();
    for (const SnakeMove &move : moves)
        moveHead(world, move, events);
    ++world.ticks;
    world.elapsed += world.tickDuration;

    if (hasTwistsOrItems)
        applyTwists(state, {world, state.objectGenerator, events, moves, formerFood});
    // With the default objective, sliding alone changes nothing that finalizeTick() looks at.
    if (!hasOnlySlid || hasTwistsOrItems || world.timeLimit || world.rules.objectiveId != ObjectiveId::Score
        || std::ssize(world.board.food()) < world.foodTarget)
        finalizeTick(state, {world, state.objectGenerator, events, moves});
}

} // namespace

void crashSnake(WorldState &world, GameEvents &events, const SnakeCrashed &crash)
{
    Snake &snake = world.snakes[crash.snake];
    snake.crash = crash.collision.cause;
    snake.obstacle = crash.collision.obstacle;
    for (int index = 0; index < snake.body.length(); ++index)
        world.board.leave(snake.body[index].cell);
    events.emplace_back(crash);
}

SnakeMoves planMoves(const WorldState &world, const TickInput &input)
{
    SnakeMoves moves(world.snakeCount());
    fillMoves(world, input, std::span<SnakeMove>(moves));
    return moves;
}

SnakeMove planMove(const WorldState &world, Direction direction, int snake)
{
    TickInput input(world.snakeCount());
    std::ranges::transform(world.snakes, input.snakes.begin(), &Snake::heading);
    input.snakes[snake] = direction;
    return planMoves(world, input)[snake];
}

GameEvents advanceTick(GameState &state, const TickInput &input)
{
    GameEvents events;
    for (const Start &start : input.entries) {
        events.emplace_back(SnakeReshaped{state.world.snakeCount()});
        state.world.addSnake(start, 1).restTicks = 1;
    }
    if (state.world.run) {
        Direction move = input.snakes.front().direction;
        if (SnakeMoves moves(1);
            !state.world.rules.objective().interceptInput({state.world, state.objectGenerator, events}, move))
            playMoves(state, {move}, std::span<SnakeMove>(moves), events);
    } else if (state.world.snakes.size() == 1) {
        std::array<SnakeMove, 1> moves;
        playMoves(state, input, std::span(moves), events);
    } else {
        SnakeMoves moves(state.world.snakeCount());
        playMoves(state, input, std::span<SnakeMove>(moves), events);
    }
    return events;
}
