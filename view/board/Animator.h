#pragma once

#include "model/rules/GameEvent.h"
#include "view/board/BoardEffect.h"
#include "view/board/CreatureAnimator.h"

/// Turns a game's ticks into a Scene for any instant. It has no clock: every call is told the time.
class Animator
{
public:
    enum class Motion { Full, Reduced };

    void setMotion(Motion motion) { m_motion = motion; }
    /// Starts afresh, at rest. `world` outlives its use here.
    void reset(const WorldState &world);
    /// The world has just played a tick, and its snakes glide for `duration`.
    void noteMove(const GameEvents &events, Instant now, Clock::duration duration);
    /// Where a snake will go next.
    void setIntent(int snake, Direction intent) { m_actors[snake].intent = intent; }
    /// Whether the snake and the scene follow getGrowth().
    void setShowsGrowth(bool showsGrowth) { m_showsGrowth = showsGrowth; }
    /// Sparkles and confetti, `starCount` stars that land, and a crown for the winner of several snakes.
    void celebrate(Instant now, int starCount = 0);
    /// A crown for the first snake.
    void markNewBest(Instant now);
    /// Replaces any ribbon that is showing.
    void showRibbon(const QString &text, Instant now);
    /// Ends every celebration. Returns whether stars were still to land.
    bool skipCelebration(Instant now);

    Scene sceneAt(Instant now, Scene::Visibility visibility = Scene::Visibility::ByRules) const;
    /// Whether any later scene differs from this instant's.
    bool isMoving(Instant now) const { return m_motion == Motion::Full && now < m_restsAt; }

private:
    static constexpr Milliseconds popTime = 260ms;
    /// A crash plays at a quarter of a usual move's speed.
    static constexpr Milliseconds recoilTime = 480ms;

    /// The last tick's events of one snake.
    struct ActorEvents {
        std::optional<SnakeMoved> move{};
        std::optional<FoodEaten> meal{};
        std::optional<SnakeCrashed> crash{};
        std::optional<ItemType> enteredItem{};
        bool isReshaped = false;
        bool isCut = false;
    };

    struct Actor {
        ActorEvents events{};
        Direction heading{};
        Direction formerHeading{};
        Direction intent{};
        std::vector<Body::Serial> meals{};
        /// The segments that came out of a warp.
        std::vector<Body::Serial> cuts{};
        int score = 0;
    };
    struct Morsel {
        Cell cell;
        Instant appeared{};
        /// Where it was before this tick's hop.
        Cell from = cell;
    };

    /// From 0 to 1, and 1 at once with reduced motion.
    double progress(Instant began, Clock::duration duration, Instant now) const;
    void keepMovingUntil(Instant end) { m_restsAt = std::max(m_restsAt, end); }
    /// The winner, or else the first snake.
    const Snake &hero() const { return m_world->snakes[m_world->winner.value_or(0)]; }
    /// Sorts `events` into the actors, and adds an actor for each snake that has entered.
    void assignEvents(const GameEvents &events);
    Actor actorAtRest(const Snake &snake) const;
    void start(const BoardEffect &effect);
    void startEffects(int number, Instant now);
    void addCrashMarks(Scene &scene, int number, Instant now) const;
    void noteFood(Instant now);
    Pose poseOf(int snake, Instant now) const;
    Face faceOf(int number, double glide) const;
    void addFood(Scene &scene, Instant now) const;
    void addFixtures(Scene &scene, Instant now) const;
    void addMarks(Scene &scene, Instant now) const;
    void addGates(Scene &scene, const Pose &pose) const;
    void addEffects(Scene &scene, Instant now) const;

    const WorldState *m_world = nullptr;
    Motion m_motion = Motion::Full;
    std::vector<Actor> m_actors;
    std::vector<Morsel> m_food;
    std::vector<BoardEffect> m_effects;
    CreatureAnimator m_creatures;
    bool m_showsGrowth = false;
    Instant m_movedAt;
    Clock::duration m_glide{1};
    Instant m_restsAt;
};
