// The props and captions that an Animator adds to a Scene.

#include "view/board/Animator.h"

#include "model/text/Wording.h"
#include "view/board/ObjectProps.h"
#include "view/board/TwistDecorations.h"

void Animator::addFood(Scene &scene, Instant now) const
{
    const double glide = progress(m_movedAt, m_glide, now);

    for (int index = 0; const Morsel &morsel : m_food) {
        const QPointF at = morsel.from + QPointF(morsel.cell - morsel.from) * glide;
        const int size =
            Prop::stepsOf(scene.emphasis() * followSpring(progress(morsel.appeared, popTime, now)));
        if (scene.isSightLimited())
            scene.props.push_back({Prop::Kind::Glow, at, std::min(2 * size, 3 * Prop::fullSize)});
        scene.props.push_back({Prop::Kind::Food, at, size});
        decorateFood(scene, index++);
    }
    for (const Actor &actor : m_actors) {
        if (actor.events.meal && glide < 1)
            scene.props.push_back(
                {Prop::Kind::Food, actor.events.meal->cell, Prop::stepsOf(1 - glide * glide)});
    }
}

void Animator::addFixtures(Scene &scene, Instant now) const
{
    for (const Portal &portal : m_world->board.portals())
        scene.props.push_back({.kind = Prop::Kind::Portal, .at = portal.cell, .number = portal.number});
    addObjects(scene);
    // A crate that is pushed keeps just ahead of the head.
    for (const Actor &actor : m_actors) {
        const std::optional<SnakeMoved> &move = actor.events.move;
        if (!move || actor.events.enteredItem != ItemType::Crate)
            continue;
        const Prop resting = propOf({ItemType::Crate, move->target + offset(move->direction)});
        for (Prop &prop : scene.props) {
            if (prop.at == resting.at && prop.figure == resting.figure)
                prop.at -= QPointF(offset(move->direction)) * (1 - progress(m_movedAt, m_glide, now));
        }
    }
}

void Animator::addMarks(Scene &scene, Instant now) const
{
    const Board &board = m_world->board;
    for (int number = 0; number < m_world->snakeCount(); ++number) {
        const Snake &snake = m_world->snakes[number];
        const Cell head = snake.body.head();
        const QPoint way = offset(snake.heading);
        const bool justCrashed = m_actors[number].events.crash.has_value();
        if (justCrashed || (!snake.isAlive() && m_world->snakeCount() == 1)) {
            addCrashMarks(scene, number, now);
        } else if (m_world->rules.wrap && m_world->snakeCount() == 1) {
            const Cell behind = head - way * Level::maxSide;
            const Cell entry(std::clamp(behind.x(), 0, board.bounds().right()),
                             std::clamp(behind.y(), 0, board.bounds().bottom()));
            if (board.isFloor(entry))
                scene.props.push_back({.kind = Prop::Kind::Return, .at = entry, .facing = snake.heading});
        }
    }
}

void Animator::addCrashMarks(Scene &scene, int number, Instant now) const
{
    const Snake &snake = m_world->snakes[number];
    const Board &board = m_world->board;
    const Cell head = snake.body.head();
    const double time = progress(m_movedAt, recoilTime, now);
    const int size = Prop::stepsOf(followSpring(time));
    if (const Cell fatal = board.ahead(head, snake.heading); board.bounds().contains(fatal))
        scene.props.push_back({Prop::Kind::Ring, fatal, size});
    scene.props.push_back({Prop::Kind::Impact, head + QPointF(offset(snake.heading)) * 0.6, size});
    // A small picture has no room for words, and several snakes would bury each other's.
    if (scene.visibility == Scene::Visibility::Full || m_world->snakeCount() > 1)
        return;
    const double distance = 1.4 + std::max(board.size().width(), board.size().height()) / 28.0;
    scene.captions.push_back({Caption::Style::Label, describeCrash(*m_world, number),
                              head + QPointF(0, head.y() < distance ? distance : -distance),
                              Prop::stepsOf(time)});
}

void Animator::addGates(Scene &scene, const Pose &pose) const
{
    constexpr int colours = 7;
    const Body &body = pose.snake().body;
    for (const Body::Serial cut : m_actors[pose.number].cuts) {
        const int index = body.indexOf(cut);
        const bool isTailPassing = index + 1 == body.length();
        if (pose.isPhantom || (isTailPassing && pose.tailLag == 0))
            continue;
        const Direction way = body[index].entered;
        const auto add = [&](Cell cell, double ahead) {
            if (!scene.isSightLimited() || m_world->isInSight(cell))
                scene.props.push_back({Prop::Kind::Gate, cell + QPointF(offset(way)) * ahead, Prop::fullSize,
                                       way, 1 + cut % colours});
        };
        add(isTailPassing ? pose.oldTail : body[index + 1].cell, 0.68);
        add(body[index].cell, -0.68);
    }
}

void Animator::addEffects(Scene &scene, Instant now) const
{
    const Snake &first = hero();
    const double lag = std::ranges::find(scene.poses, m_world->winner.value_or(0), &Pose::number)->headLag;
    const QPointF head = first.body.head() - QPointF(offset(first.heading)) * lag;
    for (const BoardEffect &effect : m_effects) {
        const double time = std::chrono::duration<double>(now - effect.began) / effect.type->duration;
        if (time > 0 && time < 1)
            effect.type->addTo(
                scene, {effect, m_motion == Motion::Full ? time : effect.type->stillTime.value_or(0), head});
    }
}
