#include "view/style/Theme.h"

#include "model/base/Keyed.h"

#include <QDir>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>

namespace {

constexpr std::array<Keyed<FloorStyle>, 3> floorStyles{
    {{FloorStyle::Checker, "checker"}, {FloorStyle::Plain, "plain"}, {FloorStyle::Grid, "grid"}}};
constexpr std::array<Keyed<BodyShape>, 2> bodyShapes{
    {{BodyShape::Round, "round"}, {BodyShape::Square, "square"}}};
constexpr std::array<Keyed<FoodShape>, 5> foodShapes{{{FoodShape::Apple, "apple"},
                                                      {FoodShape::Disc, "disc"},
                                                      {FoodShape::Diamond, "diamond"},
                                                      {FoodShape::Rabbit, "rabbit"},
                                                      {FoodShape::Cross, "cross"}}};
constexpr std::array<Keyed<WallStyle>, 7> wallStyles{{{WallStyle::Slab, "slab"},
                                                      {WallStyle::Brick, "brick"},
                                                      {WallStyle::Tube, "tube"},
                                                      {WallStyle::Hedge, "hedge"},
                                                      {WallStyle::Rock, "rock"},
                                                      {WallStyle::Ice, "ice"},
                                                      {WallStyle::Steel, "steel"}}};
constexpr std::array<Keyed<Landscape>, 6> landscapes{{{Landscape::None, ""},
                                                      {Landscape::Garden, "garden"},
                                                      {Landscape::Dunes, "dunes"},
                                                      {Landscape::Frost, "frost"},
                                                      {Landscape::Workshop, "workshop"},
                                                      {Landscape::Caves, "caves"}}};

constexpr QLatin1String themeFolder(":/themes/");

Theme themeFromJson(const QString &key, const QJsonObject &json)
{
    const auto colour = [&](const char *name) { return QColor::fromString(json[name].toString()); };
    const auto choice = [&](const auto &table, const char *name) {
        return rowWithKey(table, json[name].toString())->value;
    };
    const BodyShape bodyShape = choice(bodyShapes, "bodyShape");
    return {.key = key,
            .title = json["title"].toString().toUtf8(),
            .order = json["order"].toInt(),
            .floorStyle = choice(floorStyles, "floorStyle"),
            .bodyShape = bodyShape,
            .foodShape = choice(foodShapes, "foodShape"),
            .wallStyle = choice(wallStyles, "wallStyle"),
            .gap = json["gap"].toDouble(),
            .glows = json["glows"].toBool(),
            .frame = colour("frame"),
            .frameText = colour("frameText"),
            .floor = colour("floor"),
            .floorAlt = colour("floorAlt"),
            .wall = colour("wall"),
            .snake = {colour("body"), colour("head"), colour("shade"), colour("marks"),
                      bodyShape == BodyShape::Round ? Pattern::Dots : Pattern::Plain},
            .eye = colour("eye"),
            .pupil = colour("pupil"),
            .tongue = colour("tongue"),
            .food = colour("food"),
            .leaf = colour("leaf"),
            .ink = colour("ink"),
            .landscape = choice(landscapes, "landscape"),
            .verge = colour("verge"),
            .foliage = colour("foliage")};
}

double luminanceOf(const QColor &colour)
{
    const auto linear = [](double level) {
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
           + 0.0722 * linear(colour.blueF());
}

} // namespace

Skin Skin::of(const QColor &colour, Pattern pattern)
{
    const QColor marks = qGray(colour.rgb()) > 185 ? colour.darker(150) : mixed(colour, Qt::white, 0.55);
    return {colour, colour, colour.darker(135), marks, pattern};
}

Skin Theme::skin(int number) const
{
    if (number >= 0 && number < std::ssize(party))
        return party[number];
    if (number <= 0)
        return number < 0 ? Skin{ink, ink, ink, ink} : snake;
    // A rival that is too like the first snake takes a spare colour, or the spare pattern.
    constexpr std::array<QRgb, 5> rivals{0xf07c1e, 0xa64ddb, 0xf0508c, 0x12b5b0, 0x8a5a36};
    constexpr std::array<QRgb, 3> spares{0x3d7bf0, 0xc9b400, 0x1f8a2e};
    const auto isTooLike = [this](QRgb colour) { return distanceOf(colour, snake.body) < 130; };
    if (number > std::ssize(rivals)) {
        // Steps of the golden angle keep neighbouring indices far apart in hue.
        constexpr int markedPatternCount = std::to_underlying(Pattern::Plain);
        return Skin::of(QColor::fromHsv(number * 137 % 360, 200, 220),
                        static_cast<Pattern>(number % markedPatternCount));
    }
    QRgb colour = rivals[number - 1];
    if (isTooLike(colour)) {
        auto taken = std::count_if(rivals.begin(), rivals.begin() + number - 1, isTooLike);
        for (const QRgb spare : spares) {
            if (!isTooLike(spare) && taken-- == 0)
                colour = spare;
        }
    }
    const auto pattern = static_cast<Pattern>(number);
    return Skin::of(colour, pattern == snake.pattern ? Pattern::Hearts : pattern);
}

Theme Theme::load(const QString &key)
{
    QFile file(themeFolder + key + ".json");
    if (file.open(QIODevice::ReadOnly))
        return themeFromJson(key, QJsonDocument::fromJson(file.readAll()).object());
    return load("garden");
}

std::vector<Theme> Theme::all()
{
    std::vector<Theme> themes;
    for (const QFileInfo &file : QDir(themeFolder).entryInfoList())
        themes.push_back(load(file.baseName()));
    std::ranges::sort(themes, {}, &Theme::order);
    return themes;
}

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor mixed(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

double contrastOf(const QColor &first, const QColor &second)
{
    const double ratio = (luminanceOf(first) + 0.05) / (luminanceOf(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

int distanceOf(const QColor &first, const QColor &second)
{
    return std::abs(first.red() - second.red()) + std::abs(first.green() - second.green())
           + std::abs(first.blue() - second.blue());
}

bool standsOut(const QColor &shape, const QColor &ground)
{
    // On a dark ground, hue is no help.
    const bool differsInHue = luminanceOf(ground) > 0.05 && distanceOf(shape, ground) >= 150;
    return contrastOf(shape, ground) >= (differsInHue ? 1.3 : 3);
}
