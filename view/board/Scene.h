#pragma once

#include "view/board/Growth.h"

struct ObjectFigure;

struct Face {
    static constexpr int anglesPerQuarter = 6;
    static constexpr int maxSquash = 2;

    enum class Gaze : std::uint8_t { Ahead, Left, Right, Out };
    enum class Mouth : std::uint8_t { Shut, Tongue, Ajar, Open };

    static std::uint8_t angleOf(Direction heading)
    {
        return static_cast<std::uint8_t>(indexOf(heading) * anglesPerQuarter);
    }

    /// Clockwise from up.
    std::uint8_t angle = 0;
    Gaze gaze = Gaze::Ahead;
    Mouth mouth = Mouth::Shut;
    /// From 0 to maxSquash.
    std::uint8_t squash = 0;
    Growth growth = Growth::None;
};

/// How a snake looks at one instant.
struct Pose {
    static constexpr int ghostSkin = -1;
    const WorldState *world = nullptr;
    int number = 0;
    Face face{};
    /// How far each end still is from the middle of its cell, in cells along the body.
    double headLag = 0;
    double tailLag = 0;
    /// The cell that the tail is leaving.
    Cell oldTail{};
    /// How far the head is pushed along its heading by a crash, in cells.
    double recoil = 0;
    /// The segments that bulge with food.
    std::vector<Body::Serial> meals{};

    /// It touches nothing, so it is translucent and lies under the others.
    bool isPhantom = false;
    /// Its place in the theme's skins.
    int skin = 0;
    /// It is painted half a turn around the middle of the board, as a phantom is.
    bool isReflection = false;
    double phantomOpacity = 0.28;

    const Snake &snake() const { return world->snakes[number]; }
};

/// Anything small that lies on the board or flies over it.
struct Prop {
    /// In the order of their layers.
    enum class Kind : std::uint8_t {
        Waypoint,
        Return,
        Portal,
        Object,
        Glow,
        Food,
        LitObject,
        Cover,
        Gate,
        Chevron,
        WayOut,
        Impact,
        Ring,
        Ripple,
        Flag,
        Crumb,
        Confetti,
        StarSocket,
        Star,
        Crown,
        Points
    };
    /// Lit things lie on the floor, but show beyond the sight radius. Covers lie on the snakes.
    enum class Layer { Floor, Lit, Cover, Air };

    /// Sizes come in steps, so that each is drawn once and then copied.
    static constexpr int fullSize = 16;
    static int stepsOf(double scale) { return qRound(scale * fullSize); }

    Kind kind = Kind::Food;
    /// In cells.
    QPointF at;
    int size = fullSize;
    Direction facing = Direction::Up;

    /// Which portal, pair of food or pair of gates it is, from 1; an object's variant; or the points won.
    int number = 0;
    /// Up to fullSize.
    int opacity = fullSize;
    /// Of an object or a cover.
    const ObjectFigure *figure = nullptr;
    /// Which of its figure's looks it has now.
    int phase = 0;

    Layer layer() const
    {
        if (kind == Kind::Cover)
            return Layer::Cover;
        return kind >= Kind::Gate ? Layer::Air : kind >= Kind::Glow ? Layer::Lit : Layer::Floor;
    }
    bool operator==(const Prop &) const = default;
};

/// Words over the board.
struct Caption {
    /// All but a ribbon stay within the board's width.
    enum class Style : std::uint8_t { Label, Ribbon, Headline };

    Style style;
    QString text;
    /// Its middle, in cells.
    QPointF at;
    int opacity = Prop::fullSize;

    bool operator==(const Caption &) const = default;
};

/// One picture of a game. It is valid until the world changes.
struct Scene {
    enum class Visibility : std::uint8_t { ByRules, Full };

    const WorldState *world = nullptr;
    std::vector<Pose> poses{};
    std::vector<Prop> props{};
    Visibility visibility = Visibility::ByRules;
    std::vector<Caption> captions{};
    Growth growth = Growth::None;
    /// How far the whole picture is displaced, in logical pixels.
    QPoint shake{};

    /// The whole board shows once the game has ended.
    bool isSightLimited() const
    {
        return world->sightRadius && world->outcome == Outcome::Playing && visibility == Visibility::ByRules;
    }
    /// How much to enlarge what must be seen: on a huge board a single cell is a speck.
    double emphasis() const
    {
        const QSize cells = world->board.size();
        return std::clamp(std::max(cells.width(), cells.height()) / 70.0, 1.0, 2.8);
    }
};
