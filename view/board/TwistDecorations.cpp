#include "view/board/TwistDecorations.h"

#include "model/twists/Magnet.h"
#include "model/twists/Thorns.h"
#include "view/board/ObjectProps.h"

namespace {

/// Calls `visit` with the index and cell of each segment that the gliding head does not cover.
void forEachExposedSegment(const Pose &pose, const std::function<void(int index, Cell cell)> &visit)
{
    const Body &body = pose.snake().body;
    for (int index = 2; !pose.isPhantom && pose.snake().isAlive() && index < body.length(); ++index)
        visit(index, body[index].cell);
}

void addHoles(Scene &scene, const Pose &pose)
{
    const Body &body = pose.snake().body;
    forEachExposedSegment(pose, [&](int index, Cell cell) {
        if (index + 1 < body.length() && twistCheese.allowsSelfCrossing(*scene.world, cell)
            && scene.world->board[cell].serial == body.headSerial() - index && cell != body.head())
            scene.props.push_back(makeCover("hole", cell));
    });
}

void addVeils(Scene &scene, const Pose &pose)
{
    forEachExposedSegment(pose, [&](int index, Cell cell) {
        if (!twistLayers.allowsSelfCrossing(*scene.world, cell))
            return;
        scene.props.push_back(makeCover("veil", cell));
        if (index + 1 == pose.snake().body.length() && pose.tailLag > 0
            && scene.world->board.isFree(pose.oldTail))
            scene.props.push_back(makeCover("veil", pose.oldTail));
    });
}

void addThorns(Scene &scene, const Pose &pose)
{
    const Board &board = scene.world->board;
    forEachExposedSegment(pose, [&](int, Cell segment) {
        for (const Direction side : allDirections) {
            const Cell cell = board.beside(segment, offset(side));
            if (!board.isFloor(cell) || !findThornsOwner(*scene.world, cell, opposite(side)))
                continue;
            scene.props.push_back(figureProp(Prop::Kind::Object, "thorns", cell));
            scene.props.back().facing = opposite(side);
        }
    });
}

void addHeart(Scene &scene, const Pose &pose)
{
    const Snake &snake = pose.snake();
    if (snake.isWaiting)
        scene.props.push_back(figureProp(
            Prop::Kind::Cover, "heart",
            snake.body.head() + QPointF(offset(snake.heading) + offset(turned(snake.heading, 1))) * -0.5));
}

void addReflection(Scene &scene, const Pose &pose)
{
    if (pose.isPhantom)
        return;
    Pose &reflection = scene.poses.emplace_back(pose);
    reflection.isPhantom = reflection.isReflection = true;
    if (twistMirror.findLinkedCell(*scene.world, pose.snake().body.head(), 1))
        reflection.phantomOpacity = 0.92;
}

void addPairNumber(Scene &scene, int foodIndex, QPointF)
{
    if (scene.world->foodTarget > 2)
        scene.props.back().number = foodIndex / 2 + 1;
}

void addDie(Scene &scene, int, QPointF at)
{
    const int piecesPerPip = containsTwist(scene.world->rules.twists, TwistId::Warp) ? 2 : 1;
    const int pipCount = static_cast<int>(scene.world->board.food().size()) / piecesPerPip;
    scene.props.push_back(
        figureProp(Prop::Kind::LitObject, "die", at + QPointF(-0.3, 0.3), std::clamp(pipCount, 1, 6)));
}

void addMagnet(Scene &scene, int foodIndex, QPointF at)
{
    if (findPullingSnake(*scene.world, scene.world->board.food()[foodIndex]))
        scene.props.push_back(figureProp(Prop::Kind::LitObject, "magnet", at + QPointF(0.35, -0.35)));
}

struct TwistDecoration {
    TwistId twist;
    void (*onSnake)(Scene &scene, const Pose &pose) = nullptr;
    /// The food is drawn `at` a point on its way to its cell.
    void (*onFood)(Scene &scene, int foodIndex, QPointF at) = nullptr;
};

/// In painting order.
constexpr auto twistDecorations = std::to_array<TwistDecoration>({
    {.twist = TwistId::Warp, .onFood = addPairNumber},
    {.twist = TwistId::Dice, .onFood = addDie},
    {.twist = TwistId::Magnet, .onFood = addMagnet},
    {.twist = TwistId::Peaceful, .onSnake = addHeart},
    {.twist = TwistId::Cheese, .onSnake = addHoles},
    {.twist = TwistId::Layers, .onSnake = addVeils},
    {.twist = TwistId::Thorns, .onSnake = addThorns},
    {.twist = TwistId::Mirror, .onSnake = addReflection},
});

} // namespace

void decorateFood(Scene &scene, int foodIndex)
{
    const QPointF at = scene.props.back().at;
    for (const TwistDecoration &decoration : twistDecorations) {
        if (decoration.onFood && containsTwist(scene.world->rules.twists, decoration.twist))
            decoration.onFood(scene, foodIndex, at);
    }
}

void decorateSnakes(Scene &scene)
{
    if (scene.world->rules.twists.none())
        return;
    // A copy, because a decoration can add poses.
    for (const Pose &pose : std::vector(scene.poses)) {
        for (const TwistDecoration &decoration : twistDecorations) {
            if (decoration.onSnake && containsTwist(pose.snake().twists, decoration.twist))
                decoration.onSnake(scene, pose);
        }
    }
}
