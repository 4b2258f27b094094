#include "view/board/Spine.h"

Spine::Spine(const Pose &pose, const BoardLayout &layout)
    : m_pose(pose), m_body(pose.snake().body), m_layout(layout)
{
}

bool Spine::bendsAt(int joint) const
{
    return joint > 0 && joint < m_body.length() && m_body[joint - 1].entered != m_body[joint].entered;
}

Direction Spine::travelNear(int joint, double along) const
{
    return m_body[along < joint ? joint - 1 : std::min(joint, m_body.length() - 1)].entered;
}

QPointF Spine::pointNear(int joint, double along) const
{
    return m_layout.centreOf(cellOf(joint) + QPointF(offset(travelNear(joint, along))) * (joint - along));
}

Spine::Places Spine::headPlaces() const
{
    Places places = placesOf(head());
    places[0].centre += QPointF(offset(m_pose.snake().heading)) * m_pose.recoil * m_layout.cell;
    return places;
}

Spine::Places Spine::placesOf(double along) const
{
    const int front = std::max(0, static_cast<int>(std::ceil(along)) - 1);
    if (along == 0 || cellOf(front + 1) + offset(m_body[front].entered) == cellOf(front))
        return {{pointNear(front, along)}};
    // Each place is cut off where the two cells would meet.
    const QPoint step = offset(m_body[front].entered) * m_layout.cell;
    const auto around = [&](int joint) { return grown(m_layout.rectOf(cellOf(joint)), m_layout.cell); };
    return {{pointNear(front, along), around(front).translated(step)},
            {pointNear(front + 1, along), around(front + 1).translated(-step)}};
}

std::vector<int> Spine::jointsIn(const QRect &cells) const
{
    std::vector<int> joints;
    // The board names one segment for each cell, and none of a crashed snake.
    bool boardKnowsAll = m_pose.snake().isAlive() && cells.width() * cells.height() < m_body.length();
    if (boardKnowsAll) {
        forEachCell(cells, [&](Cell cell) {
            const Square &square = m_pose.world->board[cell];
            if (square.segments == 0 || square.owner != m_pose.number)
                return;
            boardKnowsAll &= square.segments == 1;
            joints.push_back(m_body.indexOf(square.serial));
        });
    }
    if (!boardKnowsAll) {
        joints.clear();
        for (int joint = 0; joint < m_body.length(); ++joint) {
            if (cells.contains(m_body[joint].cell))
                joints.push_back(joint);
        }
    }
    if (lastJoint() == m_body.length() && cells.contains(m_pose.oldTail))
        joints.push_back(lastJoint());
    std::ranges::sort(joints, std::greater());
    return joints;
}

std::vector<QPointF> lampsOf(const Scene &scene, const BoardLayout &layout)
{
    std::vector<QPointF> lamps;
    for (const Pose &pose : scene.poses) {
        if (scene.isSightLimited() && !pose.isPhantom)
            lamps.push_back(Spine(pose, layout).headPlaces().front().centre);
    }
    return lamps;
}
