#include "view/board/ObjectProps.h"

#include "model/rules/Passage.h"
#include "view/board/ObjectFigures.h"

#include <QRegion>

namespace {

void addClosingWarnings(Scene &scene)
{
    constexpr int warningTicks = 24;
    const WorldState &world = *scene.world;
    if (world.outcome != Outcome::Playing)
        return;
    const auto warn = [&](Cell cell) {
        if (world.board.isFloor(cell))
            scene.props.push_back(figureProp(Prop::Kind::LitObject, "warning", cell));
    };
    for (QRect ring = world.board.bounds();
         const std::optional<int> closing = findClosingTick(world, ring.topLeft());
         ring.adjust(1, 1, -1, -1)) {
        if (*closing <= world.ticks || *closing - world.ticks > warningTicks)
            continue;
        for (const QRect &side : QRegion(ring) - ring.adjusted(1, 1, -1, -1))
            forEachCell(side, warn);
    }
}

} // namespace

Prop figureProp(Prop::Kind kind, std::string_view key, QPointF at, int number)
{
    for (const std::span<const ObjectFigure> table :
         {twistFigures(), objectFigures(), runFigures(), creatureFigures(), bossFigures()}) {
        if (const auto figure = std::ranges::find(table, key, &ObjectFigure::key); figure != table.end())
            return {.kind = kind,
                    .at = at,
                    .size = Prop::stepsOf(figure->scale),
                    .number = number,
                    .figure = &*figure};
    }
    qFatal("A sprite key has no figure");
}

Prop makeCover(std::string_view key, Cell cell)
{
    return figureProp(Prop::Kind::Cover, key, cell, (cell.x() + cell.y()) % 2);
}

Prop propOf(const Item &item, int ticks)
{
    const BoardObject &object = objectOf(item.type);
    Prop prop = figureProp(object.shines() ? Prop::Kind::LitObject : Prop::Kind::Object, object.sprite,
                           item.cell, item.variant);
    if (prop.figure->phaseOf)
        prop.phase = prop.figure->phaseOf(item, ticks);
    return prop;
}

Prop propOfMark(const BoardObject &object, char mark, Cell cell)
{
    return propOf({.type = object.type, .cell = cell, .variant = static_cast<int>(object.marks.find(mark))});
}

void addObjects(Scene &scene)
{
    const Board &board = scene.world->board;
    addClosingWarnings(scene);
    for (const Item &item : board.items()) {
        if (objectOf(item.type).habit)
            continue;
        scene.props.push_back(propOf(item, scene.world->ticks));
        if (const Square &square = board[item.cell]; objectOf(item.type).isCrossing && square.segments > 1) {
            const Body &body = scene.world->snakes[square.owner].body;
            scene.props.push_back(makeCover("overpass", item.cell));
            scene.props.back().facing = body[body.indexOf(square.serial)].entered;
        }
        if (!objectOf(item.type).explodes || item.lifetime == 0)
            continue;
        forEachCell({-1, -1, 3, 3}, [&](QPoint way) {
            if (const Cell cell = board.beside(item.cell, way); board.isFloor(cell) && !board[cell].hasItem)
                scene.props.push_back(figureProp(Prop::Kind::Object, "warning", cell));
        });
    }
}
