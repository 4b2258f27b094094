#include "model/steering/expedition/RingPlanner.h"

namespace {

constexpr int maxRingCost = 40;
constexpr int maxRingTurnCount = 6;
constexpr int maxRingMargin = 3;
/// What a further creature in the same ring is worth, in moves.
constexpr int extraCatchValue = 4;

/// How many cells `cell` lies beyond `box` in `direction`; 0 or less if it does not.
int measureOvershoot(const QRect &box, Cell cell, Direction direction)
{
    const std::array overshoots{box.top() - cell.y(), cell.x() - box.right(), cell.y() - box.bottom(),
                                box.left() - cell.x()};
    return overshoots[indexOf(direction)];
}

bool isJumping(const Creature &creature)
{
    return !creature.isPresent || (creature.target - creature.cell).manhattanLength() > 1;
}

/// Whether `creature` will be in `cells` when move `step` is made, as far as it shows.
bool staysIn(const Creature &creature, const std::vector<Cell> &cells, int step)
{
    using enum Creature::Activity;
    const bool hasActed = step > creature.ticksLeft + creature.stunTicks;
    if (creature.activity == Moving && hasActed)
        return std::ranges::contains(cells, creature.target)
               && (isJumping(creature) || std::ranges::contains(cells, creature.cell));
    return creature.isPresent && std::ranges::contains(cells, creature.cell)
           && !(creature.activity == Recovering && hasActed);
}

} // namespace

std::vector<Direction> RingPlanner::plan(RoomSurvey &survey, std::span<const Creature *const> targets)
{
    m_survey = &survey;
    m_bestMoves.clear();
    m_bestCost = maxRingCost;
    const Snake &snake = survey.snake();
    for (const Creature *target : targets) {
        const bool isMoving = target->activity == Creature::Activity::Moving && target->stunTicks < 8;
        const QRect destination = getArea(*target, target->target);
        m_box = !isMoving            ? getArea(*target)
                : isJumping(*target) ? destination
                                     : destination | getArea(*target);
        for (const int turn : {0, 1, 3}) {
            const Direction direction = turned(snake.heading, turn);
            if (survey.world().allows(0, direction))
                tryMove({snake.body.head(), snake.heading, 0, 0, survey.world().run->straightCount + 1, 0},
                        direction);
        }
    }
    return m_bestMoves;
}

void RingPlanner::tryMove(Node node, Direction direction)
{
    const int step = static_cast<int>(m_moves.size()) + 1;
    if (direction != node.heading) {
        if (!m_survey->allowsTurn(node.cell))
            return;
        node.cost += (node.legLength < 2 ? m_costs.quick : 0)
                     + (m_survey->canEnter(node.cell + offset(node.heading), step) ? 0 : m_costs.risky);
        node.legLength = 0;
        node.heading = direction;
    }
    node.cell += offset(direction);
    ++node.legLength;
    if (++node.cost >= m_bestCost + extraCatchValue || !m_survey->canEnter(node.cell, step))
        return;
    m_moves.push_back(direction);
    const int formerVacatedAt =
        m_survey->exchangeVacatedAt(node.cell, step + m_survey->snake().getFullLength());
    const int catchCount =
        measureDistance(m_box, node.cell) <= 2 * maxRingMargin ? countCatches(node.cell, direction, step) : 0;
    if (const int cost = node.cost - extraCatchValue * (catchCount - 1);
        catchCount > 0 && cost < m_bestCost) {
        m_bestCost = cost;
        m_bestMoves = m_moves;
    }
    if (catchCount == 0)
        expand(node);
    m_survey->exchangeVacatedAt(node.cell, formerVacatedAt);
    m_moves.pop_back();
}

void RingPlanner::expand(const Node &node)
{
    const int overshoot = measureOvershoot(m_box, node.cell, node.heading);
    // Before the spiral begins, a head may turn off a wall, which then closes the ring, or step aside from
    // the box.
    const auto isWallAt = [&](int turn) {
        return m_survey->world().board.isWall(node.cell + offset(turned(node.heading, turn)));
    };
    const bool pointsAtBox = overshoot < 0 && measureOvershoot(m_box, node.cell, turned(node.heading, 1)) <= 0
                             && measureOvershoot(m_box, node.cell, turned(node.heading, 3)) <= 0;
    const bool mayTurnFreely = node.side == 0 && node.turnCount < 2
                               && (isWallAt(0)
                                   || ((pointsAtBox || isWallAt(1) || isWallAt(3))
                                       && measureDistance(m_box, node.cell) <= maxRingMargin + 1));
    for (const int side : {1, 3}) {
        // The box must lie wholly to that side.
        const bool isInner = measureOvershoot(m_box, node.cell, opposite(turned(node.heading, side))) >= 1;
        const Direction direction = turned(node.heading, side);
        if (node.turnCount < maxRingTurnCount && overshoot >= 1 && isInner
            && (node.side == 0 || node.side == side))
            tryMove({node.cell, node.heading, side, node.turnCount + 1, node.legLength, node.cost},
                    direction);
        else if (mayTurnFreely)
            tryMove({node.cell, node.heading, 0, node.turnCount + 1, node.legLength, node.cost}, direction);
    }
    // The last leg may have to run on to meet the body.
    if (overshoot < maxRingMargin + (node.turnCount >= 2 ? 1 : 0))
        tryMove(node, node.heading);
}

int RingPlanner::countCatches(Cell cell, Direction heading, int step)
{
    const auto isOpen = [&](Cell other) { return m_survey->isOpenToCoil(other, step); };
    const QPoint forward = offset(heading);
    const QPoint side = offset(turned(heading, 1));
    // Only a head that touches something can split the floor.
    if (std::ranges::all_of(std::array{forward, side, -side, forward + side, forward - side},
                            [&](QPoint delta) { return isOpen(cell + delta); }))
        return 0;
    const WorldState &world = m_survey->world();
    int catchCount = 0;
    int exitCount = 0;
    const std::vector<Enclosure> enclosures =
        m_finder.find(world.board, cell, isOpen, getMaxCoilSize(world, m_survey->snake()));
    for (const Enclosure &enclosure : enclosures) {
        for (Creature creature : m_survey->creatures()) {
            const bool stays = staysIn(creature, enclosure.cells, step);
            creature.isPresent = true;
            catchCount +=
                stays && isCatchable(world, creature, static_cast<int>(enclosure.cells.size())) ? 1 : 0;
        }
    }
    for (const QPoint delta : {forward, side, -side}) {
        const auto holdsExit = [&](const Enclosure &enclosure) {
            return std::ranges::contains(enclosure.cells, cell + delta);
        };
        exitCount +=
            m_survey->canEnter(cell + delta, step + 1) && std::ranges::none_of(enclosures, holdsExit) ? 1 : 0;
    }
    return exitCount > 0 ? catchCount : 0;
}

bool RingPlanner::isValid(RoomSurvey &survey, std::span<const Direction> moves)
{
    m_survey = &survey;
    std::vector<std::pair<Cell, int>> formerValues;
    Cell cell = survey.snake().body.head();
    Direction heading = survey.snake().heading;
    for (const Direction move : moves) {
        const int step = static_cast<int>(formerValues.size()) + 1;
        if ((move != heading && !survey.allowsTurn(cell)) || !survey.canEnter(cell + offset(move), step))
            break;
        cell += offset(heading = move);
        formerValues.emplace_back(cell,
                                  survey.exchangeVacatedAt(cell, step + survey.snake().getFullLength()));
    }
    const bool catches = formerValues.size() == moves.size() && !moves.empty()
                         && countCatches(cell, heading, static_cast<int>(moves.size())) > 0;
    for (const auto &[formerCell, vacatedAt] : formerValues | std::views::reverse)
        survey.exchangeVacatedAt(formerCell, vacatedAt);
    return catches;
}
