#include "view/board/EventEffects.h"

#include "model/base/Tr.h"
#include "model/expedition/Harm.h"
#include "model/expedition/Perk.h"
#include "model/expedition/Room.h"
#include "model/text/Wording.h"
#include "view/board/CreatureAnimator.h"
#include "view/board/ObjectProps.h"
#include "view/style/Shapes.h"

namespace {

void addFigure(Scene &scene, Prop::Kind kind, std::string_view key, QPointF position, int number,
               double scale, double opacity)
{
    Prop prop = figureProp(kind, key, position, number);
    prop.size = std::max(1, Prop::stepsOf(scale));
    prop.opacity = Prop::stepsOf(std::clamp(opacity, 0.0, 1.0));
    scene.props.push_back(prop);
}

void addFlash(Scene &scene, const EffectFrame &frame)
{
    // Full for a tenth of a second, and then it fades.
    for (const Cell cell : frame.effect.cells)
        addFigure(scene, Prop::Kind::Object, "flash", cell, frame.effect.count, 1,
                  0.9 * (1 - frame.time) / 0.8);
}

void addOutline(Scene &scene, const EffectFrame &frame)
{
    const std::vector<Cell> &cells = frame.effect.cells;
    const QSet<Cell> members(cells.begin(), cells.end());
    for (const Cell cell : cells) {
        int sides = 0;
        for (const Direction side : allDirections)
            sides |= members.contains(cell + offset(side)) ? 0 : 1 << indexOf(side);
        if (sides != 0)
            addFigure(scene, Prop::Kind::LitObject, "outline", cell, sides, 1, (1 - frame.time) * 3);
    }
}

void addFlight(Scene &scene, const EffectFrame &frame)
{
    const double travel = std::pow(std::max(0.0, frame.time - 0.3) / 0.7, 2);
    const QPointF position = frame.effect.cell + (frame.head - frame.effect.cell) * travel
                             - QPointF(0, polar(frame.time / 2, 0.6).x());
    scene.props.push_back({Prop::Kind::Food, position,
                           std::max(1, Prop::stepsOf(followSpring(frame.time * 3) * (1 - 0.5 * travel)))});
}

/// `count` is the creature's ItemType.
void addPop(Scene &scene, const EffectFrame &frame)
{
    constexpr int starCount = 7;
    Prop creature = makeCreatureProp(static_cast<ItemType>(frame.effect.count), frame.effect.cell);
    const double side = 1.0 * creature.size / Prop::fullSize;
    for (int index = 0; index < starCount; ++index)
        scene.props.push_back(
            {Prop::Kind::Star,
             creature.at + polar((index + 0.2) / starCount, side * (0.3 + 1.1 * std::sqrt(frame.time))),
             Prop::stepsOf(0.5 * side * (1 - frame.time))});
    if (frame.time < 0.3) {
        creature.size += qRound(frame.time * 4) * creature.size / 4;
        creature.opacity = Prop::stepsOf(1 - frame.time / 0.3);
        scene.props.push_back(creature);
    }
}

void addWords(Scene &scene, const EffectFrame &frame, Caption::Style style)
{
    // Away from the cell that it is about, and towards the middle.
    const double rise = style == Caption::Style::Headline ? 1.6 + 0.8 * followSpring(frame.time * 2) : 2.7;
    const double y = frame.effect.cell.y() + (frame.effect.cell.y() < 3 ? rise : -rise);
    scene.captions.push_back({style,
                              frame.effect.text,
                              {1.0 * frame.effect.cell.x(), y},
                              Prop::stepsOf(std::min(1.0, (1 - frame.time) * 4))});
}

void addImpact(Scene &scene, const EffectFrame &frame)
{
    const int size = std::max(1, Prop::stepsOf(followSpring(frame.time * 3)));
    scene.props.push_back({.kind = Prop::Kind::Impact,
                           .at = frame.effect.cell,
                           .size = size,
                           .opacity = Prop::stepsOf(std::min(1.0, (1 - frame.time) * 3))});
}

/// `count` is the figure's number.
void addRisingFigure(Scene &scene, const EffectFrame &frame, std::string_view key, double scale)
{
    const double rise = (frame.effect.cell.y() < 2 ? -1 : 1) * (0.5 + 0.7 * std::sqrt(frame.time));
    addFigure(scene, Prop::Kind::Cover, key, frame.effect.cell - QPointF(0, rise), frame.effect.count,
              scale * followSpring(frame.time * 3), (1 - frame.time) * 3);
}

/// From `cell` to the only one of `cells`.
void addBolt(Scene &scene, const EffectFrame &frame)
{
    const QPointF travel = frame.effect.cells.front() - frame.effect.cell;
    for (int index = 0; index < 4; ++index) {
        if (const double share = frame.time * 1.4 - index * 0.12; share > 0 && share < 1)
            scene.props.push_back(
                {Prop::Kind::Star, frame.effect.cell + travel * share, Prop::stepsOf(0.5 - 0.1 * index)});
    }
}

constexpr EffectType flashEffect{520ms, addFlash, 0.5};
constexpr EffectType outlineEffect{1100ms, addOutline, 0.5};
constexpr EffectType flightEffect{620ms, addFlight};
constexpr EffectType popEffect{520ms, addPop};
constexpr EffectType headlineEffect{
    1100ms, [](Scene &scene, const EffectFrame &frame) { addWords(scene, frame, Caption::Style::Headline); },
    0.5};
constexpr EffectType labelEffect{
    1700ms, [](Scene &scene, const EffectFrame &frame) { addWords(scene, frame, Caption::Style::Label); },
    0.5};
constexpr EffectType impactEffect{900ms, addImpact, 0.5};
constexpr EffectType heartEffect{
    1300ms, [](Scene &scene, const EffectFrame &frame) { addRisingFigure(scene, frame, "life", 1.3); }, 0.5};
constexpr EffectType perkEffect{
    800ms, [](Scene &scene, const EffectFrame &frame) { addRisingFigure(scene, frame, "perk", 1); }, 0.5};
constexpr EffectType boltEffect{300ms, addBolt};

/// Turns one event after the other into effects.
struct EffectCollector {
    const WorldState &world;
    const GameEvents &events;
    Instant began;
    std::vector<BoardEffect> effects{};

    Cell getHead() const { return world.snakes.front().body.head(); }
    void add(const EffectType &type, Cell cell, int count = 0, const QString &text = {},
             std::vector<Cell> cells = {})
    {
        effects.push_back({&type, began, cell, count, text, std::move(cells)});
    }

    void operator()(const auto &) {}
    void operator()(const FoodCoiled &coiled) { add(flightEffect, coiled.cell); }
    void operator()(const PerkHit &hit) { add(boltEffect, hit.from, 0, {}, {hit.target}); }
    void operator()(const PerkTriggered &triggered)
    {
        add(perkEffect, triggered.cell, std::to_underlying(triggered.perk));
    }
    void operator()(const HeartRestored &) { add(heartEffect, getHead()); }

    void operator()(const CoilClosed &closed)
    {
        const std::vector<Cell> cells = listEnclosedCells(events, CellEnclosed::Result::Caught);
        const Cell top = std::ranges::min(cells, {}, &Cell::y);
        const QString words = closed.catchCount == 1   ? Tr::tr("Coil!")
                              : closed.catchCount == 2 ? Tr::tr("Double coil!")
                                                       : Tr::tr("Coil ×%L1!").arg(closed.catchCount);
        add(flashEffect, {}, 0, {}, cells);
        add(headlineEffect, {cells[cells.size() / 2].x(), top.y()}, 0,
            words + QStringLiteral(" +%L1").arg(closed.points));
    }
    void operator()(const CoilResisted &resisted)
    {
        add(outlineEffect, {}, 0, {}, listEnclosedCells(events, CellEnclosed::Result::Missed));
        add(labelEffect, resisted.cell, 0,
            resisted.creature ? Tr::tr(objectOf(*resisted.creature).habit->hint)
                              : Tr::tr("Too wide to catch"));
    }
    void operator()(const CreatureBeaten &beaten)
    {
        add(popEffect, beaten.cell, std::to_underlying(beaten.type));
        add(flightEffect, beaten.cell);
        if (!objectOf(beaten.type).habit->isBoss)
            return;
        add(Effects::shake, {});
        if (beaten.healthLeft % Habit::catchesPerPhase == 0)
            add(Effects::sparkle, beaten.cell);
        if (beaten.healthLeft == 0)
            add(Effects::confetti, {}, 90);
    }
    void operator()(const AreaStruck &struck)
    {
        std::vector<Cell> cells;
        forEachCell(struck.area, [&](Cell cell) { cells.push_back(cell); });
        add(flashEffect, {}, 1, {}, cells);
    }
    void operator()(const SnakeCut &cut)
    {
        add(impactEffect, cut.cell);
        if (cut.lostCount > 0)
            add(Effects::points, cut.cell, -cut.lostCount);
    }
    void operator()(const SnakeHurt &hurt)
    {
        // The last heart is a crash, which has marks of its own.
        if (!world.snakes.front().isAlive())
            return;
        add(impactEffect, hurt.cell);
        add(labelEffect, getHead(), 0, endingText({}, Outcome::Over, hurt.cause));
        if (hurt.cost == SnakeHurt::Cost::Segments)
            add(Effects::points, world.snakes.front().body.tail(), -freeCrashPrice);
        if (hurt.cost == SnakeHurt::Cost::Heart) {
            add(heartEffect, getHead() + QPoint(0, getHead().y() < 3 ? 0 : 2), 1);
            add(Effects::shake, {});
        }
    }
    void operator()(const RoomEntered &)
    {
        const RunWorld &runWorld = getRunWorlds()[world.run->getWorldIndex()];
        if (world.run->room.aim == RoomPlan::Aim::Boss)
            add(headlineEffect, world.board.bounds().center() - QPoint(0, 2), 0,
                Tr::tr(objectOf(runWorld.boss).title));
        else if (world.run->roomIndex % Run::roomsPerWorld == 0)
            add(Effects::ribbon, {}, 0, Tr::tr(runWorld.title));
    }
    void operator()(const RoomFinished &finished)
    {
        if (finished.isCleared)
            add(Effects::sparkle, getHead());
    }
};

} // namespace

std::vector<BoardEffect> createEventEffects(const WorldState &world, const GameEvents &events,
                                            Instant arrival)
{
    EffectCollector collector{world, events, arrival};
    for (const GameEvent &event : events)
        std::visit(collector, event);
    if (world.run && !world.isChoosing()
        && world.run->deadline - world.run->roomTicks == deadlineWarningTicks)
        collector.add(Effects::ribbon, {}, 0, Tr::tr("Time is running out!"));
    return collector.effects;
}

void decorateRun(Scene &scene)
{
    const Run &run = *scene.world->run;
    const Pose &pose = scene.poses.front();
    const Body &body = pose.snake().body;
    for (int index = 2; const PerkSlot &slot : run.perks) {
        if (index + 2 < body.length())
            addFigure(scene, Prop::Kind::Cover, "perk",
                      body[index].cell + QPointF(body[index + 1].cell - body[index].cell) * pose.headLag,
                      std::to_underlying(slot.id), isCharged(slot) ? 0.68 : 0.45, isCharged(slot) ? 1 : 0.5);
        index += run.perks.size() > 4 ? 1 : 2;
    }
    if (scene.world->elapsed < run.graceEnd && pose.snake().isAlive())
        addFigure(scene, Prop::Kind::Cover, "bubble",
                  body.head() - QPointF(offset(pose.snake().heading)) * pose.headLag, 0, 1.5, 1);
    if (run.roomIndex > 0 || run.progress > 0 || scene.world->creatures.empty())
        return;
    // From the door's row, anticlockwise round the first creature.
    Cell cell = scene.world->creatures.front().cell + QPoint(-3, 2);
    for (const auto &[direction, count] :
         {std::pair(Direction::Right, 5), {Direction::Up, 4}, {Direction::Left, 4}, {Direction::Down, 3}}) {
        for (int step = 0; step < count; ++step, cell += offset(direction)) {
            scene.props.push_back(figureProp(Prop::Kind::Object, "guide", cell));
            scene.props.back().facing = direction;
        }
    }
}
