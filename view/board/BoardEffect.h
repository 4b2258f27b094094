#pragma once

#include "view/board/Scene.h"

struct BoardEffect;

/// One moment of an effect.
struct EffectFrame {
    const BoardEffect &effect;
    /// From 0 to 1 over the effect's duration.
    double time;
    /// Where the head of the winner, or else of the first snake, is now.
    QPointF head;
};

/// The row of a kind of effect.
struct EffectType {
    Milliseconds duration;
    void (*addTo)(Scene &scene, const EffectFrame &frame);
    /// Under Reduce Motion it shows still, as at this time, for its duration; without one, not at all.
    std::optional<double> stillTime{};
    /// Any key ends it.
    bool isCelebration = false;
};

/// Something that plays over the board for a moment, and changes no tick.
struct BoardEffect {
    const EffectType *type;
    Instant began;
    Cell cell{};
    /// The points, the stars or the pieces of confetti.
    int count = 0;
    QString text{};
    std::vector<Cell> cells{};

    Instant getEnd() const { return began + type->duration; }
};

namespace Effects {

extern const EffectType crumbs;
extern const EffectType points;
extern const EffectType sparkle;
extern const EffectType crown;
extern const EffectType shake;
extern const EffectType ribbon;
extern const EffectType confetti;
extern const EffectType landingStars;

} // namespace Effects

/// Swings from 0 to 1, a little beyond and back, as `time` runs from 0 to 1.
double followSpring(double time);
