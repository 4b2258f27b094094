#include "view/board/BoardEffect.h"

#include "view/style/Shapes.h"

namespace {

/// Fast at first.
double easeOut(double time)
{
    return 1 - std::pow(1 - std::min(time, 1.0), 3);
}

/// Opaque until the last `share` of the time.
int fadeOut(double time, double share)
{
    return Prop::stepsOf(std::min(1.0, (1 - time) / share));
}

/// `height` cells above `position`, or as far as there is room.
QPointF raiseBy(QPointF position, double height)
{
    return {position.x(), std::max(position.y() - height, -0.3)};
}

/// Evenly spread from 0 to 1 as `index` counts up, and unrelated for different irrational `step`s.
double spreadEvenly(int index, double step)
{
    return std::fmod((index + 1) * step, 1.0);
}

/// Large sprites come in few sizes.
int coarsenSize(double scale)
{
    const int step = std::max(1, Prop::stepsOf(scale) / 12);
    return Prop::stepsOf(scale) / step * step;
}

void addCrumbs(Scene &scene, const EffectFrame &frame)
{
    constexpr int crumbCount = 5;
    for (int index = 0; index < crumbCount; ++index) {
        const QPointF flight = polar((index + spreadEvenly(frame.effect.cell.x(), 0.37)) / crumbCount,
                                     0.4 + 0.6 * easeOut(frame.time));
        scene.props.push_back(
            {Prop::Kind::Crumb, frame.effect.cell + flight, Prop::stepsOf(0.26 * (1 - frame.time))});
    }
}

void addPoints(Scene &scene, const EffectFrame &frame)
{
    // They start clear of the face, and so sink where there is no room to rise.
    const double emphasis = scene.emphasis();
    const double height = emphasis * (0.9 + 0.9 * easeOut(frame.time));
    const bool hasRoom = frame.effect.cell.y() >= 1.5 * emphasis;
    scene.props.push_back({.kind = Prop::Kind::Points,
                           .at = raiseBy(frame.effect.cell, hasRoom ? height : -height),
                           .size = Prop::stepsOf(1.4 * emphasis),
                           .number = frame.effect.count,
                           .opacity = fadeOut(frame.time, 0.35)});
}

void addSparkle(Scene &scene, const EffectFrame &frame)
{
    constexpr int starCount = 10;
    for (int index = 0; index < starCount; ++index) {
        const double reach = (index % 2 == 0 ? 3 : 2.1) * easeOut(frame.time);
        scene.props.push_back({Prop::Kind::Star, frame.effect.cell + polar((index + 0.3) / starCount, reach),
                               Prop::stepsOf(0.9 * (1 - frame.time * frame.time))});
    }
}

void addCrown(Scene &scene, const EffectFrame &frame)
{
    if (const double spread = frame.time * 3; spread < 1)
        scene.props.push_back({.kind = Prop::Kind::Ripple,
                               .at = frame.effect.cell,
                               .size = coarsenSize(1 + 2.6 * easeOut(spread)),
                               .opacity = fadeOut(spread, 0.6)});
    scene.props.push_back({.kind = Prop::Kind::Crown,
                           .at = raiseBy(frame.head, 0.35 + 0.4 * scene.emphasis()),
                           .size = Prop::stepsOf(scene.emphasis() * followSpring(frame.time * 4)),
                           .opacity = fadeOut(frame.time, 0.15)});
}

void addShake(Scene &scene, const EffectFrame &frame)
{
    constexpr double amplitude = 4;
    scene.shake = (QPointF(polar(frame.time * 2.5, 1).x(), polar(frame.time * 1.5, 0.6).y()) * amplitude
                   * (1 - frame.time))
                      .toPoint();
}

void addRibbon(Scene &scene, const EffectFrame &frame)
{
    // It runs along the top edge, where it hides the least of the game.
    const int width = scene.world->board.size().width();
    const double travel =
        0.4 * followSpring(frame.time * 4) + 0.4 * std::pow(std::max(0.0, frame.time * 6 - 5), 2);
    scene.captions.push_back({Caption::Style::Ribbon,
                              frame.effect.text,
                              {width * (0.1 + travel) - 0.5, -0.5 - width / 36.0},
                              std::min(Prop::stepsOf(frame.time * 16), fadeOut(frame.time, 0.12))});
}

void addConfetti(Scene &scene, const EffectFrame &frame)
{
    const QSizeF board = scene.world->board.size();
    const int size = Prop::stepsOf(std::max(board.width(), board.height()) / 48);
    for (int index = 0; index < frame.effect.count; ++index) {
        const double fall = frame.time * 1.5 - 0.5 * spreadEvenly(index, std::numbers::sqrt2);
        if (fall <= 0 || fall >= 1)
            continue;
        const double x =
            spreadEvenly(index, std::numbers::phi) * 0.94 + 0.03 + polar(fall * 1.5 + index * 0.3, 0.025).x();
        const double y = easeOut(fall * 0.6) * (0.25 + 0.75 * spreadEvenly(index, std::numbers::sqrt3));
        scene.props.push_back({.kind = Prop::Kind::Confetti,
                               .at = {x * board.width() - 0.5, y * board.height() - 0.5},
                               .size = size,
                               .number = index % 6,
                               .opacity = fadeOut(fall, 0.25),
                               .phase = (index + static_cast<int>(fall * 7)) % 4});
    }
}

void addLandingStars(Scene &scene, const EffectFrame &frame)
{
    const QSizeF board = scene.world->board.size();
    const double side = std::min(board.width() / 5, board.height() / 3);
    const int opacity = std::min(Prop::stepsOf(frame.time * 12), fadeOut(frame.time, 0.12));
    for (int index = 0; index < 3; ++index) {
        const QPointF centre(board.width() / 2 - 0.5 + (index - 1) * side * 1.15,
                             board.height() * 0.42 - 0.5 - (index == 1 ? side * 0.3 : 0));
        scene.props.push_back(
            {.kind = Prop::Kind::StarSocket, .at = centre, .size = coarsenSize(side), .opacity = opacity});
        // In step with the notes of Effect::Stars.
        if (const double landing = (frame.time - 0.16 - 0.14 * index) * 5;
            index < frame.effect.count && landing > 0)
            scene.props.push_back({.kind = Prop::Kind::Star,
                                   .at = centre,
                                   .size = coarsenSize(side * followSpring(landing)),
                                   .opacity = opacity});
    }
}

} // namespace

constinit const EffectType Effects::crumbs{320ms, addCrumbs};
constinit const EffectType Effects::points{750ms, addPoints};
constinit const EffectType Effects::sparkle{900ms, addSparkle};
constinit const EffectType Effects::crown{2000ms, addCrown};
constinit const EffectType Effects::shake{260ms, addShake};
constinit const EffectType Effects::ribbon{2000ms, addRibbon, 0.5};
constinit const EffectType Effects::confetti{2200ms, addConfetti, {}, true};
constinit const EffectType Effects::landingStars{2400ms, addLandingStars, {}, true};

double followSpring(double time)
{
    return time >= 1 ? 1 : 1 - std::pow(1 - time, 3) * std::cos(time * 2.5 * std::numbers::pi);
}
