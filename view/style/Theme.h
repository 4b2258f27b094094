#pragma once

#include <QColor>
#include <QPalette>

#include <vector>

enum class FloorStyle { Checker, Plain, Grid };
enum class BodyShape { Round, Square };
enum class FoodShape {
    Apple,
    Disc,
    Diamond,
    Rabbit,
    Cross,
    Cherries,
    Strawberry,
    Orange,
    Banana,
    Pear,
    Grapes,
    Watermelon
};
enum class WallStyle { Slab, Brick, Tube, Hedge, Rock, Ice, Steel };
/// The scenery on and around the board.
enum class Landscape : std::uint8_t { None, Garden, Dunes, Frost, Workshop, Caves };

enum class Pattern {
    Dots,
    Diamonds,
    Rings,
    Crosses,
    Squares,
    Stars,
    Hearts,
    Leaves,
    Suns,
    Flakes,
    Cogs,
    Moons,
    Plain
};

struct SnakeLook;

/// The look of one snake.
struct Skin {
    QColor body, head, shade, marks;
    Pattern pattern = Pattern::Dots;

    /// With the shade and marks that suit a colour.
    static Skin of(const QColor &colour, Pattern pattern = Pattern::Dots);
};

/// A look for the game, read from resources/themes.
struct Theme {
    QString key;
    /// A source text: show it through Tr::tr().
    QByteArray title;
    int order = 0;

    FloorStyle floorStyle{};
    BodyShape bodyShape{};
    FoodShape foodShape{};
    WallStyle wallStyle{};
    /// Between square segments, in cells; never less than a pixel.
    double gap = 0;
    /// Snakes and food give light.
    bool glows = false;

    QColor frame, frameText;
    /// `floorAlt` is the second colour of a checker, or the lines of a grid.
    QColor floor, floorAlt, wall;
    Skin snake;
    /// Where each of several snakes has chosen its colour.
    std::vector<Skin> party{};
    QColor eye, pupil, tongue, food, leaf;
    /// Stands out on the floor: for marks and the ghost.
    QColor ink;

    Landscape landscape = Landscape::None;
    /// Of a landscape: the ground around the board, and what stands on it.
    QColor verge{}, foliage{};

    /// Whether things stand above the floor and cast shadows on it.
    bool hasDepth() const { return bodyShape == BodyShape::Round; }

    /// With a player's own snake and fruit. A colour is made lighter or darker where the floor would hide it.
    Theme wearing(const SnakeLook &look) const;
    /// Of a snake by its number; a negative one is the ghost.
    Skin skin(int number) const;

    /// An unknown key gives Garden.
    static Theme load(const QString &key = {});
    /// In menu order.
    static std::vector<Theme> all();
};

QColor withAlpha(QColor colour, double alpha);
QColor mixed(const QColor &from, const QColor &to, double share);
/// As WCAG 2 defines it: from 1 to 21.
double contrastOf(const QColor &first, const QColor &second);
/// The sum of the differences in red, green and blue.
int distanceOf(const QColor &first, const QColor &second);
/// Whether a large shape is easy to see on a ground, by its lightness or by its hue.
bool standsOut(const QColor &shape, const QColor &ground);
