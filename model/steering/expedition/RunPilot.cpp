#include "model/steering/expedition/RunPilot.h"

#include "model/expedition/Room.h"
#include "model/steering/Sight.h"
#include "model/steering/expedition/OfferPolicy.h"

Decision RunPilot::choose(const WorldState &world, int snake)
{
    if (world.isChoosing())
        return Run::encodeOption(chooseOffer(world));
    const Sight sight(world, snake);
    return steer(sight.world(), world.creatures, Attention::Alert);
}

std::vector<Cell> RunPilot::plannedPath(const WorldState &world) const
{
    std::vector<Cell> path;
    Cell cell = m_ringStart;
    for (const Direction move : cell == world.snakes.front().body.head() ? m_ring : std::vector<Direction>())
        path.push_back(cell += offset(move));
    return path;
}

Direction RunPilot::steer(const WorldState &world, std::span<const Creature> creatures, Attention attention)
{
    m_survey.update(world, creatures);
    const std::vector<const Creature *> targets = listTargets();
    const bool isAlert = attention == Attention::Alert;
    std::vector<Cell> goals = isAlert ? listUrgentGoals(targets) : std::vector<Cell>();
    if (m_ringStart != m_survey.snake().body.head() || !m_planner.isValid(m_survey, m_ring))
        m_ring.clear();
    if (m_ring.empty() && goals.empty())
        updateRing(targets, attention);
    if (!m_ring.empty() && world.allows(0, m_ring.front()) && isRoomy(m_ring.front())) {
        const Direction move = m_ring.front();
        m_ring.erase(m_ring.begin());
        m_ringStart = m_survey.snake().body.head() + offset(move);
        return move;
    }
    m_ring.clear();
    return moveTowards(goals.empty() && isAlert && m_style.plansRings ? listApproachCells(targets) : goals);
}

std::vector<const Creature *> RunPilot::listTargets() const
{
    std::vector<const Creature *> targets;
    for (const Creature &creature : m_survey.creatures()) {
        Creature arrived = creature;
        arrived.isPresent |= creature.activity == Creature::Activity::Moving;
        if (isCatchable(m_survey.world(), arrived, 1))
            targets.push_back(&creature);
    }
    const Cell head = m_survey.snake().body.head();
    std::ranges::stable_sort(targets, {}, [head](const Creature *target) {
        const bool isPrime = getHabit(*target).isBoss || getHabit(*target).owner;
        return (target->target - head).manhattanLength() - (isPrime ? 12 : 0);
    });
    return targets;
}

std::vector<Cell> RunPilot::listUrgentGoals(const std::vector<const Creature *> &targets)
{
    constexpr int usefulLength = 26;
    const WorldState &world = m_survey.world();
    const Run &run = *world.run;
    const Snake &snake = m_survey.snake();
    if (run.room.aim == RoomPlan::Aim::Exit && run.progress >= run.goal)
        return {roomExit};
    std::vector<Cell> goals(std::from_range,
                            world.board.itemStore().listUntimed(ItemType::Heart, ItemStore::Variant::Zero));
    // A goal that it fails to reach must not keep it from its rings.
    constexpr int goalTimeoutTicks = 40;
    if ((world.ticks - run.lastMealTick) / goalTimeoutTicks % 2 != 0 && !targets.empty()
        && m_style.plansRings)
        return {};
    if (!goals.empty())
        return goals;
    const PerkSlot *venom = run.findPerk(PerkId::Venom);
    const PerkSlot *ram = run.findPerk(PerkId::Ram);
    for (const Creature *target : targets | std::views::take(2)) {
        const QPoint delta = target->cell - snake.body.head();
        const bool isRammed = ram && delta == offset(snake.heading) * delta.manhattanLength()
                              && run.straightCount + delta.manhattanLength() > getPerkValue(*ram);
        const bool isBitten = (isRammed || (venom && isCharged(*venom))) && !getHabit(*target).isBoss
                              && !getHabit(*target).owner;
        if (target->isPresent
            && (isBitten || (target == targets.front() && !objectOf(target->type).admits))) {
            m_survey.allowBite(target->cell);
            return {target->cell};
        }
    }
    const bool isHungry = snake.getFullLength() < usefulLength || run.room.aim == RoomPlan::Aim::Gather
                          || countPerks(run, PerkFamily::Feast) > 0;
    const int maxDistance = targets.empty() || !m_style.plansRings  ? RoomSurvey::never
                            : !isHungry                             ? 0
                            : run.room.aim == RoomPlan::Aim::Gather ? 10
                                                                    : 6;
    std::ranges::copy_if(world.board.food(), std::back_inserter(goals), [&](Cell food) {
        return (food - snake.body.head()).manhattanLength() <= maxDistance;
    });
    return goals;
}

std::vector<Cell> RunPilot::listApproachCells(const std::vector<const Creature *> &targets) const
{
    // Two cells diagonally from a creature is where a ring round it has a corner.
    const std::span<const Creature> creatures = m_survey.creatures();
    if (creatures.empty())
        return {m_survey.world().board.bounds().center()};
    const Creature &nearest = targets.empty() ? creatures.front() : *targets.front();
    const QRect ring = getArea(nearest, nearest.target).adjusted(-2, -2, 2, 2);
    std::vector<Cell> cells;
    for (const Cell corner : {ring.topLeft(), ring.topRight(), ring.bottomLeft(), ring.bottomRight()}) {
        if (m_survey.canEnter(corner, 4) && !m_survey.isThreatened(corner)
            && (corner - m_survey.snake().body.head()).manhattanLength() > 1)
            cells.push_back(corner);
    }
    return cells;
}

void RunPilot::updateRing(const std::vector<const Creature *> &targets, Attention attention)
{
    const int ticks = m_survey.world().ticks;
    if (attention != Attention::Alert || !m_style.plansRings || ticks < m_nextPlanTick)
        return;
    m_ring = m_planner.plan(m_survey, std::span(targets).first(std::min(targets.size(), 2UZ)));
    m_nextPlanTick = ticks + (m_ring.empty() ? 2 : 0);
}

bool RunPilot::isRoomy(Direction move)
{
    const int neededCount = std::min(m_style.foresight, m_survey.snake().getFullLength());
    return m_survey.countReachableCells(m_survey.snake().body.head() + offset(move), neededCount)
           == neededCount;
}

Direction RunPilot::moveTowards(std::span<const Cell> goals)
{

    const WorldState &world = m_survey.world();
    const Snake &snake = m_survey.snake();
    const Cell head = snake.body.head();
    const Grid<int> distances = m_survey.measureDistances(goals);
    const int neededCount = std::min(m_style.foresight, snake.getFullLength());
    // Where the body is in the way, it heads for the goal all the same, and gets out as the tail passes.
    const auto getDetourDistance = [&](Cell cell) {
        constexpr int detour = 40;
        return detour + (goals.empty() ? 0 : (goals.front() - cell).manhattanLength());
    };
    const auto getCost = [&](Direction move) {
        const Cell cell = head + offset(move);
        if (!world.allows(0, move))
            return 3 * RoomSurvey::never;
        // Out of a threatened cell, any way that is no crash will do.
        if (!m_survey.canEnter(cell, 1))
            return m_survey.canEnter(cell, RoomSurvey::never - 1) && m_survey.isOpenToCoil(cell, 1)
                       ? RoomSurvey::never - std::min(3, m_survey.countReachableCells(cell, 3))
                       : 2 * RoomSurvey::never;
        const bool isTurn = move != snake.heading;
        const bool facesObstacle = !m_survey.canEnter(cell + offset(move), 2) && distances[cell] > 0;
        return 200 * (neededCount - m_survey.countReachableCells(cell, neededCount))
               + 2 * std::min(distances[cell], getDetourDistance(cell))
               + (isTurn ? 1 + (world.run->straightCount == 0 ? m_style.turnCosts.quick : 0)
                               + (m_survey.allowsTurn(head) ? 0 : 50)
                         : 0)
               + (facesObstacle ? m_style.turnCosts.risky : 0) + (m_survey.isThreatened(cell) ? 12 : 0);
    };
    std::array<int, 4> costs{};
    std::ranges::transform(allDirections, costs.begin(), getCost);
    return allDirections[std::ranges::min_element(costs) - costs.begin()];
}
