#include "model/expedition/RunTick.h"

#include "model/expedition/Harm.h"
#include "model/expedition/Offers.h"
#include "model/expedition/Room.h"

namespace {

using Trigger = Perk::Trigger;

constexpr int demoGoal = std::numeric_limits<int>::max();

void countTurns(Run &run, const SnakeMove &move, const Body &body)
{
    if (!move.advances())
        return;
    if (!move.isTurn || body.length() < 2) {
        ++run.straightCount;
        return;
    }
    const int side = move.direction == turned(body[1].entered, 1) ? 1 : -1;
    run.turnStreak = run.turnStreak * side > 0 ? run.turnStreak + side : side;
}

void runPerks(const TickContext &context)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    const Cell head = world.snakes.front().body.head();
    // Perks add events, so those that trigger them are read from a copy. Only Trigger::Pop sees the new ones.
    const GameEvents events = context.events;
    chargePerks(run, Perk::Recharge::Ticks);
    if (run.roomTicks == 1)
        triggerPerks(context, Trigger::RoomStart, head);
    const auto triggerMeal = [&](Cell cell) {
        chargePerks(run, Perk::Recharge::Meals);
        triggerPerks(context, Trigger::Meal, cell);
        run.lastMealTick = world.ticks;
    };
    for (const GameEvent &event : events) {
        if (const auto *eaten = std::get_if<FoodEaten>(&event)) {
            triggerMeal(eaten->cell);
        } else if (const auto *coiled = std::get_if<FoodCoiled>(&event)) {
            triggerMeal(coiled->cell);
        } else if (const auto *beaten = std::get_if<CreatureBeaten>(&event)) {
            triggerMeal(beaten->cell);
            if (beaten->means == CreatureBeaten::Means::Coil)
                triggerPerks(context, Trigger::Pop, beaten->cell);
        } else if (const auto *closed = std::get_if<CoilClosed>(&event)) {
            ++run.coilCount;
            run.bestCatchCount = std::max(run.bestCatchCount, closed->catchCount);
            triggerPerks(context, Trigger::Catch, head);
        }
    }
    triggerPerks(context, Trigger::Tick, head);
}

void finishRoom(const TickContext &context, bool isCleared)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    run.isRoomFinished = true;
    context.events.emplace_back(RoomFinished{isCleared});
    if (isCleared && run.getFinishedRoomCount() < Run::roomCount) {
        context.playSound(Effect::Ribbon);
        if (run.room.prize == RoomPlan::Prize::Heart)
            restoreHeart(context);
        if (run.room.aim == RoomPlan::Aim::Boss && !hasHardship(world.rules, Hardship::NoBossHeart))
            restoreHeart(context);
    }
    for (Creature &creature : world.creatures) {
        creature.activity = Creature::Activity::Resting;
        creature.threat = {};
    }
    if (run.getFinishedRoomCount() < Run::roomCount)
        beginChoices(context, isCleared);
}

/// It costs a heart, except in the first room. A boss stays, and any other room ends without its rewards.
void runOutOfTime(const TickContext &context)
{
    Run &run = *context.world.run;
    if (run.roomIndex > 0)
        takeHeart(context, context.world.snakes.front().body.head(), {});
    if (run.room.aim == RoomPlan::Aim::Boss)
        run.deadline = run.roomTicks + getTimeAllowance(context.world);
    else if (run.hearts > 0)
        finishRoom(context, false);
}

} // namespace

void beginRun(const TickContext &context, Seed seed)
{
    WorldState &world = context.world;
    const Starter &starter = getStarters()[world.rules.starter];
    Run &run = world.run.emplace(Run{.seed = seed, .hearts = starter.hearts});
    std::array worlds{0, 1, 2, 3, 4};
    std::mt19937 generator = createGenerator(run, 0, RunStream::Route);
    // One of the two gentlest first, and then any two of the rest in ascending order.
    std::swap(worlds[0], worlds[drawIndex(generator, 2)]);
    std::span rest = std::span(worlds).subspan(1);
    shufflePortably(rest, generator);
    run.worlds = {worlds[0], std::min(rest[0], rest[1]), std::max(rest[0], rest[1])};
    for (const PerkId id : starter.perks)
        grantPerk(run, {id});
    world.foodTarget = 0;
    enterRoom(context, starter.length);
}

bool interceptRunInput(const TickContext &context, Direction &move)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    if (run.isChoosing()) {
        ++world.ticks;
        applyChoice(context, indexOf(move));
        return true;
    }
    run.stage = Run::Stage::Moving;
    for (const Trigger trigger : {Trigger::Bite, Trigger::Blocked}) {
        const SnakeMove planned = planMove(world, move);
        const std::optional<ItemType> obstacle = planned.collision.obstacle;
        if (planned.collision.cause == Crash::None)
            break;
        if (trigger == Trigger::Blocked || (obstacle && objectOf(*obstacle).habit))
            triggerPerks(context, trigger, planned.target, &move);
    }
    return false;
}

void tickRun(const TickContext &context)
{
    WorldState &world = context.world;
    Run &run = *world.run;
    Snake &snake = world.snakes.front();
    const SnakeMove &move = context.moves.front();
    ++run.roomTicks;
    countTurns(run, move, snake.body);
    runPerks(context);
    if (move.isTurn)
        run.straightCount = 0;
    // A win counts before any harm in the same tick.
    if (updateAim(context))
        return finishRoom(context, true);
    supplyRoom(context);
    resolveHarm(context);
    if (run.hearts > 0 && run.roomTicks >= run.deadline && world.elapsed >= run.graceEnd)
        runOutOfTime(context);
    // A demo has no goal, and keeps its length.
    if (!run.isRoomFinished && run.goal != demoGoal)
        snake.pendingGrowth += std::max(0, minRunLength - snake.getFullLength());
}

Outcome judgeRun(const TickContext &context)
{
    const Run &run = *context.world.run;
    if (run.hearts == 0)
        return Outcome::Over;
    return run.getFinishedRoomCount() == Run::roomCount ? Outcome::Won : Outcome::Playing;
}

GameState createPerkDemo(PerkId id)
{
    constexpr int never = 1'000'000;
    const PerkDemo &demo = getPerk(id).demo;
    GameState state = initialState({makeRunCategory()});
    WorldState &world = state.world;
    Run &run = *world.run;
    run = {.stage = Run::Stage::Moving,
           .hearts = 2,
           .roomIndex = 1,
           .deadline = never,
           .goal = demoGoal,
           .lastMealTick = -never};
    grantPerk(run, {id});
    GameEvents events;
    enterBoard({world, state.objectGenerator, events},
               Level::fromRows(QString(demo.picture).split(u'/', Qt::SkipEmptyParts)), demo.length);
    if (getPerk(id).recharge != Perk::Recharge::None)
        run.perks.front().charge = getPerkValue(run.perks.front());
    // Only crabs act, so that the moves always fit.
    for (Creature &creature : world.creatures)
        creature.ticksLeft = creature.type == ItemType::Crab ? 4 : never;
    return state;
}
