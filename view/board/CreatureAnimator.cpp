#include "view/board/CreatureAnimator.h"

#include "model/rules/Coil.h"
#include "model/rules/Creatures.h"
#include "view/board/BoardEffect.h"
#include "view/board/CreatureArt.h"
#include "view/board/ObjectProps.h"

namespace {

using Activity = Creature::Activity;

std::vector<Cell> findCoilableCells(const WorldState &world)
{
    const Snake &snake = world.snakes.front();
    std::vector<Cell> cells;
    if (world.snakeCount() > 1 || !containsTwist(snake.twists, TwistId::Coil)
        || world.outcome != Outcome::Playing || world.isChoosing())
        return cells;

    for (const Direction direction : allDirections) {
        const SnakeMove move = world.allows(0, direction) ? planMove(world, direction) : SnakeMove();
        if (!move.advances())
            continue;
        for (const Enclosure &enclosure :
             findEnclosures(world, snake, move.target, move.direction,
                            move.liftsTail ? std::optional(move.oldTail) : std::nullopt)) {
            if (!enclosure.isTooLarge && holdsPrey(world, enclosure.cells))
                cells.append_range(enclosure.cells);
        }
    }
    return cells;
}

bool isLane(const QRect &area)
{
    return area.width() != area.height();
}

void addWarnings(Scene &scene, const Creature &creature)
{
    const Board &board = scene.world->board;
    if (creature.activity == Activity::Attacking) {
        forEachCell(creature.threat, [&](Cell cell) {
            if (!board.isFloor(cell) || (creature.isPresent && getArea(creature).contains(cell)))
                return;
            Prop prop = figureProp(board[cell].segments > 0 ? Prop::Kind::Cover : Prop::Kind::LitObject,
                                   "threat", cell, isLane(creature.threat) ? 1 : 0);
            prop.facing = isLane(creature.threat) ? creature.facing : Direction::Up;
            prop.phase = 3 - std::min(3, creature.ticksLeft / 3);
            scene.props.push_back(prop);
        });
    }
    if (creature.activity != Activity::Moving || creature.stunTicks > 0)
        return;
    const int side = getHabit(creature).getSide();
    const QPointF middle = QPointF(1, 1) * (side - 1) / 2.0;
    if (creature.isPresent && (creature.target - creature.cell).manhattanLength() == 1) {
        scene.props.push_back(
            figureProp(Prop::Kind::LitObject, "next-step",
                       creature.target + middle + QPointF(offset(creature.facing)) * (side - 1) / 2.0));
        scene.props.back().facing = creature.facing;
        return;
    }
    const bool burrows = creature.type == ItemType::Mole || creature.type == ItemType::DragonTail;
    scene.props.push_back(
        figureProp(Prop::Kind::LitObject, burrows ? "molehill" : "landing", creature.target + middle));
    scene.props.back().size *= side;
    for (int dot = 1; creature.isPresent && dot < 5; ++dot)
        scene.props.push_back({Prop::Kind::Waypoint,
                               creature.cell + QPointF(creature.target - creature.cell) * dot / 5.0
                                   - QPointF(0, polar(dot / 10.0, 0.5).x()),
                               3});
}

} // namespace

Prop makeCreatureProp(ItemType type, QPointF cell)
{
    const int side = objectOf(type).habit->getSide();
    Prop prop =
        figureProp(Prop::Kind::LitObject, objectOf(type).sprite, cell + QPointF(1, 1) * (side - 1) / 2.0);
    prop.size = Prop::stepsOf(side * 1.13);
    return prop;
}

void CreatureAnimator::reset(const WorldState &world)
{
    m_motions.clear();
    m_coilableCells = findCoilableCells(world);
}

void CreatureAnimator::noteMove(const WorldState &world, const GameEvents &events, Instant now)
{
    m_coilableCells = findCoilableCells(world);
    std::erase_if(m_motions, [&](const auto &entry) { return !findCreature(world, entry.first); });
    for (const CreatureMoved &moved : selectEvents<CreatureMoved>(events)) {
        Motion &motion = m_motions[moved.id];
        const Creature *creature = findCreature(world, moved.id);
        const int deltaX = moved.from && creature ? creature->cell.x() - moved.from->x() : 0;
        motion = {now, moved.from, deltaX == 0 ? motion.facesLeft : deltaX < 0};
    }
}

void CreatureAnimator::addTo(Scene &scene, std::optional<Instant> now) const
{
    for (const Cell cell : m_coilableCells) {
        scene.props.push_back(figureProp(Prop::Kind::Object, "flash", cell));
        scene.props.back().opacity = Prop::stepsOf(0.55);
    }
    for (const Creature &creature : scene.world->creatures)
        addWarnings(scene, creature);
    for (const Creature &creature : scene.world->creatures)
        addCreature(scene, creature, now);
}

void CreatureAnimator::addCreature(Scene &scene, const Creature &creature, std::optional<Instant> now) const
{
    const WorldState &world = *scene.world;
    const bool isAttacking = creature.activity == Activity::Attacking;
    if (!creature.isPresent && !isAttacking)
        return;
    const Motion motion = m_motions.contains(creature.id) ? m_motions.at(creature.id) : Motion();
    const double time =
        now ? std::clamp(std::chrono::duration<double>(*now - motion.began) / moveTime, 0.0, 1.0) : 1;
    // One in the air waits at the start of its lane.
    const QPointF cell = creature.isPresent                   ? creature.cell
                         : creature.facing == Direction::Left ? creature.threat.topRight()
                                                              : creature.threat.topLeft();
    Prop prop = makeCreatureProp(creature.type, cell);
    if (motion.from && creature.isPresent) {
        const QPointF travel = cell - *motion.from;
        const bool hops = travel.manhattanLength() > 1 && creature.type != ItemType::Mongoose;
        prop.at -= travel * std::pow(1 - time, 2) + QPointF(0, polar(time / 2, hops ? 1.2 : 0.1).x());
        prop.kind = hops && time < 1 ? Prop::Kind::Cover : prop.kind;
    } else if (!creature.isPresent) {
        prop.kind = Prop::Kind::Cover;
    } else {
        prop.size = std::max(1, qRound(prop.size * followSpring(time)));
    }
    const bool isDazed =
        creature.stunTicks > 0
        || (creature.activity == Activity::Recovering && creature.type == ItemType::Mongoose);
    const bool looksSideways = offset(creature.facing).x() != 0 && creature.activity != Activity::Resting;
    prop.number = (looksSideways ? creature.facing == Direction::Left : motion.facesLeft) ? 1 : 0;
    const bool isMidStep = now && (world.ticks / 3 + creature.id) % 2 == 0;
    prop.phase = std::to_underlying(isAttacking ? CreaturePose::Attacking
                                    : isDazed   ? CreaturePose::Dazed
                                    : isMidStep ? CreaturePose::StepB
                                                : CreaturePose::StepA);
    scene.props.push_back(prop);

    const QPointF above = prop.at - QPointF(0, 0.5 * getHabit(creature).getSide());
    if (isAttacking)
        scene.props.push_back(figureProp(Prop::Kind::Cover, "alert", above - QPointF(0, 0.4)));
    if (isDazed) {
        scene.props.push_back(figureProp(Prop::Kind::LitObject, "dizzy", above));
        scene.props.back().phase = now ? world.ticks % 4 : 0;
    }
    if (creature.isPresent && !isCatchable(world, creature, 1) && creature.type == ItemType::Queen) {
        scene.props.push_back(figureProp(Prop::Kind::LitObject, "bubble", prop.at));
        scene.props.back().size = prop.size;
    }
    if (creature.type == ItemType::Ant && creature.counter > 0)
        scene.props.push_back({Prop::Kind::Food, above + QPointF(0, 0.15), Prop::stepsOf(0.55)});
}
