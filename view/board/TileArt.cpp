#include "view/board/TileArt.h"

#include "view/board/CloseUp.h"
#include "view/board/ObjectProps.h"
#include "view/style/Shapes.h"

namespace {

constexpr QColor blue(0x34, 0x71, 0xee);
constexpr QColor pink(0xf0, 0x56, 0x9c);
constexpr QColor mint(0x34, 0xdc, 0xa3);
constexpr QColor orange(0xff, 0x89, 0x2a);
constexpr QColor purple(0x93, 0x65, 0xf2);
constexpr QColor gold(0xff, 0xd2, 0x3f);

Prop foodAt(Cell cell)
{
    return {Prop::Kind::Food, cell};
}

void drawCalendar(QPainter &painter)
{
    const QRectF page(-0.62, -0.56, 1.24, 1.2);
    fillRounded(painter, shadowColour, page.translated(0, 0.1), 0.18);
    fillRounded(painter, QColor(0xe9, 0x3b, 0x32), page.adjusted(0, 0, 0, -0.3), 0.18);
    fillRounded(painter, Qt::white, page.adjusted(0, 0.34, 0, 0), 0.14);
    for (const double x : {-0.36, 0.24})
        fillRounded(painter, QColor(0x39, 0x46, 0x5e), {x, -0.7, 0.12, 0.3}, 0.06);
    fillPolygon(painter, orange, starShape(5, 0.37, 0.17).translated(0, 0.23));
}

void drawSliders(QPainter &painter)
{
    for (const auto &[knob, colour] :
         {std::pair(QPointF(0.55, -0.42), orange), {QPointF(-0.45, 0.36), blue}}) {
        const QRectF track(-1.25, knob.y() - 0.1, 2.5, 0.2);
        fillRounded(painter, QColor(0x8d, 0x97, 0xa5), track, 0.1);
        fillRounded(painter, colour, QRectF(track.topLeft(), QPointF(knob.x(), track.bottom())), 0.1);
        fillDisc(painter, colour, knob, 0.31);
        fillDisc(painter, Qt::white, knob, 0.2);
    }
}

void drawPencilAtWork(QPainter &painter)
{
    QPen dashes(gold, 0.08, Qt::CustomDashLine, Qt::FlatCap);
    dashes.setDashPattern({2, 1.4});
    painter.setPen(dashes);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(-0.44, -0.44, 0.88, 0.88));
    painter.rotate(35);
    fillRounded(painter, pink, {-0.21, -1.85, 0.42, 0.5}, 0.12);
    painter.fillRect(QRectF(-0.21, -1.55, 0.42, 1.1), gold);
    fillPolygon(painter, QColor(0xfb, 0xe6, 0xc4), {{-0.21, -0.46}, {0.21, -0.46}, {0, 0.04}});
    fillPolygon(painter, QColor(0x1d, 0x18, 0x28), {{-0.08, -0.15}, {0.08, -0.15}, {0, 0.04}});
}

void addClassic(CloseUp &scene, const Skin &skin)
{
    scene.addProp(foodAt({1, 0}));
    scene.addSnake({0, -1}, "LDDLL", skin);
}

void addDaily(CloseUp &scene)
{
    scene.addWalls({{-3, -3, 1, 3}, {3, 1, 3, 1}});
    scene.addProp(foodAt({3, -1}));
    scene.addFigure({0.5, -0.6}, drawCalendar);
    scene.addSnake({0, 1}, "LLL", Skin::of(blue));
}

void addExpedition(CloseUp &scene)
{
    scene.addProp(figureProp(Prop::Kind::Object, "hedgehog", {0, 0}));
    scene.addProp(figureProp(Prop::Kind::Object, "frog", {3, -1}));
    scene.addSnake({-1, -1}, "RRDDLLLLL", Skin::of(orange));
}

void addAdventure(CloseUp &scene)
{
    scene.addWalls({{-1, -1, 3, 1}, {1, -1, 1, 2}, {-3, -3, 1, 4}, {3, 0, 1, 4}, {3, 0, 3, 1}});
    scene.addProp(foodAt({0, 0}));
    scene.addProp(figureProp(Prop::Kind::Object, "key", {3, -1}));
    scene.addSnake({0, 1}, "LLL", Skin::of(blue));
}

void addPuzzles(CloseUp &scene)
{
    scene.addWalls({{1, -3, 1, 3}, {1, 1, 1, 3}});
    scene.addProp(figureProp(Prop::Kind::Object, "plate", {-3, 1}));
    scene.addProp(figureProp(Prop::Kind::Object, "door", {1, 0}));
    scene.addProp(figureProp(Prop::Kind::Object, "crate", {0, 1}));
    scene.addProp(foodAt({3, 0}));
    scene.addSnake({0, -1}, "LDDL", Skin::of(purple));
}

void addVersus(CloseUp &scene)
{
    scene.addProp(foodAt({0, 0}));
    scene.addSnake({0, -1}, "LLLD", Skin::of(pink));
    scene.addSnake({0, 1}, "RRRU", Skin::of(mint));
}

void addMoreClassics(CloseUp &scene, const Skin &skin)
{
    scene.addProp(foodAt({1, -1}));
    scene.addProp(foodAt({3, 0}));
    scene.addSnake({1, 1}, "LULULLDD", skin);
}

void addCustom(CloseUp &scene)
{
    scene.addProp(figureProp(Prop::Kind::Object, "poison", {-3, -0.8}));
    scene.addProp({.kind = Prop::Kind::Portal, .at = {3, -1}, .number = 1});
    scene.addProp(foodAt({3, 1}));
    scene.addFigure({0, -0.65}, drawSliders);
    scene.addSnake({0, 1}, "LLL", Skin::of(purple));
}

void addOwnLevels(CloseUp &scene)
{
    scene.addWalls({{-3, -1, 3, 1}, {-1, -1, 1, 3}});
    scene.addProp({.kind = Prop::Kind::Portal, .at = {3, -1}, .number = 1});
    scene.addProp({.kind = Prop::Kind::Portal, .at = {-3, 1}, .number = 1});
    scene.addFigure({0.08, 1}, drawPencilAtWork);
}

Theme gardenWith(QRgb floor, QRgb floorAlt, QRgb wall = 0)
{
    static const Theme garden = Theme::load("garden");
    Theme theme = garden;
    theme.floor = floor;
    theme.floorAlt = floorAlt;
    theme.wall = wall;
    return theme;
}

Theme themeOf(TileArt art)
{
    switch (art) {
    case TileArt::Classic:
    case TileArt::Expedition:
        break;
    case TileArt::Daily:
        return Theme::load("frost");
    case TileArt::Adventure:
        return Theme::load("dunes");
    case TileArt::Puzzles:
        return Theme::load("workshop");
    case TileArt::Versus:
        return gardenWith(0x222a4d, 0x1e2545);
    case TileArt::MoreClassics:
        return Theme::load("pocket");
    case TileArt::Custom:
        return gardenWith(0xd9dde3, 0xcdd2d9);
    case TileArt::OwnLevels:
        return gardenWith(0x4a3f5c, 0x443a55, 0x7c6a99);
    }
    return Theme::load("garden");
}

void addScene(CloseUp &scene, TileArt art, const Skin &skin)
{
    switch (art) {
    case TileArt::Classic:
        return addClassic(scene, skin);
    case TileArt::Expedition:
        return addExpedition(scene);
    case TileArt::Daily:
        return addDaily(scene);
    case TileArt::Adventure:
        return addAdventure(scene);
    case TileArt::Puzzles:
        return addPuzzles(scene);
    case TileArt::Versus:
        return addVersus(scene);
    case TileArt::MoreClassics:
        return addMoreClassics(scene, skin);
    case TileArt::Custom:
        return addCustom(scene);
    case TileArt::OwnLevels:
        return addOwnLevels(scene);
    }
}

} // namespace

void paintTileArt(QPainter &painter, const QRect &rect, TileArt art, double radius, double time)
{
    const Theme theme = themeOf(art);
    CloseUp scene(painter, rect, theme);
    scene.setTime(time);
    addScene(scene, art, theme.snake);
    scene.show(radius);
}

void paintLookSample(QPainter &painter, const QRect &rect, const Theme &theme, double radius)
{
    CloseUp scene(painter, rect, theme);
    scene.addProp({Prop::Kind::Food, {0.8, 0.6}, Prop::stepsOf(1.4)});
    scene.addSnake({0, -1}, "LDDLL", theme.snake);
    scene.show(radius);
}
