#pragma once

#include "view/board/BoardLayout.h"
#include "view/board/Scene.h"

#include <QVarLengthArray>

/// The line through a posed snake, in device pixels.
///
/// Joint i is the middle of segment i's cell; while the tail glides, the cell that it is leaving is
/// one joint more. A point of the line is named by `along`, which is i at joint i.
class Spine
{
public:
    /// Cells over which the tail narrows.
    static constexpr int taper = 2;
    /// The share of its width that is left at the tip.
    static constexpr double tipWidth = 0.5;

    /// Where one end of the snake is drawn. While it passes through an edge, it is in two places.
    struct Place {
        QPointF centre;
        /// Null where nothing is cut off.
        QRect clip{};
    };
    using Places = QVarLengthArray<Place, 2>;

    Spine(const Pose &pose, const BoardLayout &layout);

    double head() const { return m_pose.headLag; }
    double tail() const { return m_body.length() - 1 + m_pose.tailLag; }
    int lastJoint() const { return m_body.length() - (m_pose.tailLag > 0 ? 0 : 1); }
    Cell cellOf(int joint) const { return joint < m_body.length() ? m_body[joint].cell : m_pose.oldTail; }
    bool bendsAt(int joint) const;

    /// `along` is at most one cell from the joint.
    Direction travelNear(int joint, double along) const;
    QPointF pointNear(int joint, double along) const;
    Places headPlaces() const;
    Places tailPlaces() const { return placesOf(tail()); }

    /// The joints in a rectangle of cells, tail first. It costs no more for a longer snake.
    std::vector<int> jointsIn(const QRect &cells) const;

private:
    Places placesOf(double along) const;

    const Pose &m_pose;
    const Body &m_body;
    const BoardLayout &m_layout;
};

/// The points around which the board shows; none unless sight is limited.
std::vector<QPointF> lampsOf(const Scene &scene, const BoardLayout &layout);
