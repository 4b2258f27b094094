#include "view/board/Animator.h"

#include "view/board/EventEffects.h"
#include "view/board/SnakePainter.h"
#include "view/board/TwistDecorations.h"
#include "view/style/Shapes.h"

#include <QHash>

namespace {

constexpr Milliseconds exitTime = 700ms;

/// Towards the nearest food that is more to one side than ahead.
Face::Gaze findGazeAtFood(const Board &board, const Snake &snake)
{
    constexpr int maxComparedCount = 32;
    if (board.food().empty())
        return Face::Gaze::Ahead;
    const Cell head = snake.body.head();
    const QPoint way = std::ranges::min(board.food() | std::views::take(maxComparedCount), {},
                                        [head](Cell food) { return (food - head).manhattanLength(); })
                       - head;
    const int right = QPoint::dotProduct(way, offset(turned(snake.heading, 1)));
    if (std::abs(right) <= QPoint::dotProduct(way, offset(snake.heading)) || right == 0)
        return Face::Gaze::Ahead;
    return right > 0 ? Face::Gaze::Right : Face::Gaze::Left;
}

/// Whether a segment is not where a move from the one behind it leads.
bool isCutBehind(const Board &board, const Body &body, int index)
{
    return index + 1 < body.length()
           && board.ahead(body[index + 1].cell, body[index].entered) != body[index].cell;
}

} // namespace

void Animator::reset(const WorldState &world)
{
    m_world = &world;
    m_actors.clear();
    for (const Snake &snake : world.snakes)
        m_actors.push_back(actorAtRest(snake));
    m_food.clear();
    m_effects.clear();
    m_creatures.reset(world);
    m_movedAt = {};
    noteFood({});
    m_restsAt = {};
}

void Animator::assignEvents(const GameEvents &events)
{
    for (Actor &actor : m_actors)
        actor.events = {};
    while (std::ssize(m_actors) < m_world->snakeCount())
        m_actors.push_back(actorAtRest(m_world->snakes[m_actors.size()]));
    for (const GameEvent &event : events) {
        if (const auto *move = std::get_if<SnakeMoved>(&event))
            m_actors[move->snake].events.move = *move;
        else if (const auto *meal = std::get_if<FoodEaten>(&event))
            m_actors[meal->snake].events.meal = *meal;
        else if (const auto *crash = std::get_if<SnakeCrashed>(&event))
            m_actors[crash->snake].events.crash = *crash;
        else if (const auto *entered = std::get_if<ItemEntered>(&event))
            m_actors[entered->snake].events.enteredItem = entered->type;
        else if (const auto *reshaped = std::get_if<SnakeReshaped>(&event))
            m_actors[reshaped->snake].events.isReshaped = true;
        else if (const auto *cut = std::get_if<SnakeCut>(&event))
            m_actors[cut->snake].events.isCut = cut->lostCount > 0;
    }
}

void Animator::noteMove(const GameEvents &events, Instant now, Clock::duration duration)
{
    if (containsEvent<RoomEntered>(events))
        reset(*m_world);
    m_movedAt = now;
    m_glide = duration;
    keepMovingUntil(now + duration);
    std::erase_if(m_effects, [&](const BoardEffect &effect) { return effect.getEnd() < now; });
    assignEvents(events);
    m_creatures.noteMove(*m_world, events, now);
    if (containsEvent<CreatureMoved>(events))
        keepMovingUntil(now + CreatureAnimator::moveTime);
    // Without motion, a still mark is there as soon as the tick.
    for (const BoardEffect &effect :
         createEventEffects(*m_world, events, m_motion == Motion::Full ? now + duration / 2 : now - 20ms))
        start(effect);
    // A coil's headline shows the points.
    for (const CoilClosed &closed : selectEvents<CoilClosed>(events))
        m_actors[closed.snake].score += closed.points;
    for (int number = 0; number < m_world->snakeCount(); ++number) {
        const Snake &snake = m_world->snakes[number];
        Actor &actor = m_actors[number];
        const auto [move, meal, crash, enteredItem, isReshaped, isCut] = actor.events;
        actor.formerHeading = std::exchange(actor.heading, snake.heading);
        std::erase_if(actor.meals, [&](Body::Serial serial) {
            return snake.body.indexOf(serial) > SnakePainter::digestion;
        });
        std::erase_if(actor.cuts,
                      [&](Body::Serial cut) { return snake.body.indexOf(cut) >= snake.body.length(); });
        if (meal && isCutBehind(m_world->board, snake.body, 0))
            actor.cuts.push_back(snake.body.headSerial());
        startEffects(number, now);
        if (isReshaped) {
            // Nothing glides from so different a shape.
            actor = actorAtRest(snake);
        } else if (crash) {
            keepMovingUntil(now + recoilTime);
        } else if (meal && m_motion == Motion::Full) {
            actor.meals.push_back(snake.body.headSerial());
        }
    }
    if (m_world->outcome == Outcome::Won && m_world->snakeCount() == 1) {
        start({.type = &Effects::confetti, .began = now, .count = std::min(40 + m_world->meals, 160)});
        keepMovingUntil(now + duration + exitTime);
    }
    noteFood(now);
}

void Animator::startEffects(int number, Instant now)
{
    const Snake &snake = m_world->snakes[number];
    Actor &actor = m_actors[number];
    const auto [move, meal, crash, enteredItem, isReshaped, isCut] = actor.events;
    const Instant arrival = now + m_glide / 2;
    if (const int points = snake.score - std::exchange(actor.score, snake.score);
        points != 0 && m_world->isInSight(snake.body.head()))
        start({&Effects::points, arrival,
               move    ? move->target
               : crash ? crash->target
                       : snake.body.head(),
               points});
    if (meal)
        start({&Effects::crumbs, arrival, meal->cell});
    if (enteredItem == ItemType::Bonus || (crash && isReshaped))
        start({&Effects::sparkle, now, crash ? crash->head : snake.body.head()});
    // Among several snakes, only the last crash disturbs the picture.
    if (crash && m_world->outcome != Outcome::Playing)
        start({&Effects::shake, now + recoilTime / 6});
}

void Animator::celebrate(Instant now, int starCount)
{
    // Sparkles would hide what a crash has hit.
    if (hero().isAlive() || m_world->winner)
        start({&Effects::sparkle, now, hero().body.head()});
    if (!std::ranges::contains(m_effects, &Effects::confetti, &BoardEffect::type))
        start({.type = &Effects::confetti, .began = now, .count = std::min(15 + m_world->meals, 120)});
    if (starCount > 0)
        start({.type = &Effects::landingStars, .began = now, .count = starCount});
    if (m_world->winner)
        markNewBest(now);
}

void Animator::markNewBest(Instant now)
{
    start({&Effects::crown, now, hero().body.head()});
}

void Animator::showRibbon(const QString &text, Instant now)
{
    std::erase_if(m_effects, [](const BoardEffect &effect) { return effect.type == &Effects::ribbon; });
    start({.type = &Effects::ribbon, .began = now, .text = text});
}

bool Animator::skipCelebration(Instant now)
{
    const bool isLanding = std::ranges::any_of(m_effects, [now](const BoardEffect &effect) {
        return effect.type == &Effects::landingStars && now < effect.began + effect.type->duration * 2 / 3;
    });
    std::erase_if(m_effects, [](const BoardEffect &effect) { return effect.type->isCelebration; });
    return isLanding;
}

Scene Animator::sceneAt(Instant now, Scene::Visibility visibility) const
{
    Scene scene{.world = m_world,
                .visibility = visibility,
                .growth = m_showsGrowth ? getGrowth(*m_world) : Growth::None};
    for (int snake = 0; snake < m_world->snakeCount(); ++snake) {
        Pose pose = poseOf(snake, now);
        scene.poses.insert(pose.isPhantom ? scene.poses.begin() : scene.poses.end(), std::move(pose));
    }
    addMarks(scene, now);
    addFood(scene, now);
    addFixtures(scene, now);
    if (m_world->run)
        decorateRun(scene);
    m_creatures.addTo(scene, m_motion == Motion::Full ? std::optional(now) : std::nullopt);
    for (const Pose &pose : scene.poses)
        addGates(scene, pose);
    decorateSnakes(scene);

    addEffects(scene, now);
    return scene;
}

double Animator::progress(Instant began, Clock::duration duration, Instant now) const
{
    if (m_motion == Motion::Reduced)
        return 1;
    return std::clamp(std::chrono::duration<double>(now - began) / duration, 0.0, 1.0);
}

Animator::Actor Animator::actorAtRest(const Snake &snake) const
{
    Actor actor{.heading = snake.heading,
                .formerHeading = snake.heading,
                .intent = snake.heading,
                .score = snake.score};
    // Only a twist can cut a snake, and the search takes as long as the snake is.
    for (int index = 0; m_world->rules.twists.any() && index < snake.body.length(); ++index) {
        if (isCutBehind(m_world->board, snake.body, index))
            actor.cuts.push_back(snake.body.headSerial() - index);
    }
    return actor;
}

void Animator::start(const BoardEffect &effect)
{
    if (m_motion == Motion::Reduced && !effect.type->stillTime)
        return;
    m_effects.push_back(effect);
    keepMovingUntil(effect.getEnd());
}

void Animator::noteFood(Instant now)
{
    const Board &board = m_world->board;
    QHash<Cell, int> formerIndices;
    for (int index = 0; const Morsel &morsel : m_food)
        formerIndices[morsel.cell] = index++;
    const auto missing = static_cast<int>(m_food.size());
    std::vector<Morsel> food;
    for (const Cell cell : board.food()) {
        int former = formerIndices.value(cell, missing);
        // Otherwise it may have hopped from a neighbouring cell.
        for (const QPoint delta : std::span(directionOffsets).first(former == missing ? 4 : 0)) {
            if (const Cell source = cell + delta;
                board.isFloor(source) && !board[source].food && board[source].segments == 0)
                former = std::min(former, formerIndices.value(source, missing));
        }
        food.push_back(former == missing ? Morsel{cell, now}
                                         : Morsel{cell, m_food[former].appeared, m_food[former].cell});
        keepMovingUntil(food.back().appeared + popTime);
    }
    m_food = std::move(food);
}

Pose Animator::poseOf(int snake, Instant now) const
{
    const Actor &actor = m_actors[snake];
    const double glide = progress(m_movedAt, m_glide, now);
    Pose pose{.world = m_world,
              .number = snake,
              .face = faceOf(snake, glide),
              .oldTail = actor.events.move ? actor.events.move->oldTail : Cell(),
              .meals = actor.meals};
    pose.skin = snake;
    pose.isPhantom = !pose.snake().isAlive() && !actor.events.crash && m_world->snakeCount() > 1
                     && m_world->winner != snake;
    // A tail that has stayed, or was cut off, does not glide.
    if (actor.events.move && actor.events.move->oldTail != pose.snake().body.tail() && !actor.events.meal
        && !actor.events.isCut)
        pose.tailLag = 1 - glide;
    if (actor.events.move)
        pose.headLag = 1 - glide;
    if (actor.events.crash) {
        // Into the obstacle, and back a little way beyond where it was.
        const double time = progress(m_movedAt, recoilTime, now);
        pose.recoil = 0.36 * (1 - time) * polar(time, 1).x();
        pose.face.squash = static_cast<std::uint8_t>(std::clamp(qRound(pose.recoil * 8), 0, Face::maxSquash));
    } else if (actor.events.meal && glide < 1) {
        pose.face.squash = static_cast<std::uint8_t>(qRound(Face::maxSquash * polar(glide / 2, 1).x()));
    }
    // The body follows the head through the exit.
    if (actor.events.enteredItem == ItemType::Exit && !m_world->run && glide >= 1 && m_motion == Motion::Full)
        pose.tailLag = (1 - pose.snake().body.length()) * progress(m_movedAt + m_glide, exitTime, now);
    return pose;
}

Face Animator::faceOf(int number, double glide) const
{
    const Actor &actor = m_actors[number];
    const Snake &snake = m_world->snakes[number];
    const int turn = modulo(indexOf(actor.heading) - indexOf(actor.formerHeading) + 1, 4) - 1;
    const double quarters = indexOf(actor.heading) - turn * std::max(0.0, 1 - glide * 2.5);
    Face face{static_cast<std::uint8_t>(
        modulo(qRound(quarters * Face::anglesPerQuarter), 4 * Face::anglesPerQuarter))};
    face.growth = m_showsGrowth ? getGrowth(*m_world) : Growth::None;
    if (!snake.isAlive()) {
        face.gaze = Face::Gaze::Out;
        return face;
    }
    if (actor.intent == turned(snake.heading, 1))
        face.gaze = Face::Gaze::Right;
    else if (actor.intent == turned(snake.heading, -1))
        face.gaze = Face::Gaze::Left;
    else if (m_motion == Motion::Full)
        face.gaze = findGazeAtFood(m_world->board, snake);

    int nearest = actor.events.meal && glide < 1 ? 0 : std::numeric_limits<int>::max();
    forEachCell({-2, -2, 5, 5}, [&](QPoint way) {
        const Cell cell = snake.body.head() + way;
        if (m_world->board.isFloor(cell) && m_world->board[cell].food
            && QPoint::dotProduct(way, offset(snake.heading)) >= 0)
            nearest = std::min(nearest, way.manhattanLength());
    });
    constexpr int ticksBetweenFlicks = 24;
    if (nearest <= 2 && m_motion == Motion::Full)
        face.mouth = nearest <= 1 ? Face::Mouth::Open : Face::Mouth::Ajar;
    else if (m_world->ticks == 0 || (m_world->ticks % ticksBetweenFlicks < 2 && m_motion == Motion::Full))
        face.mouth = Face::Mouth::Tongue;
    return face;
}
