#pragma once

#include "view/board/Spine.h"
#include "view/board/Sprites.h"

/// Paints one posed snake.
class SnakePainter
{
public:
    /// Segments after which a meal no longer shows.
    static constexpr int digestion = 14;

    SnakePainter(Sprites &sprites, const Pose &pose);
    /// In a skin that is none of the theme's.
    SnakePainter(Sprites &sprites, const Pose &pose, const Skin &skin);

    void paint(QPainter &painter, const QRect &shown);

    /// The areas that change while the snake glides.
    void addGlidingAreas(std::vector<QRect> &areas) const;
    /// The areas that change only when it makes a move.
    void addMealAreas(std::vector<QRect> &areas) const;

private:
    /// One band of colour along the whole snake, such as its shadow. Its measures are in pixels.
    struct Coat {
        QColor colour;
        int width;
        int drop = 0;
    };

    void paintSolid(QPainter &painter, const QRect &area, const std::vector<int> &joints);
    void paintRound(QPainter &painter, const std::vector<int> &joints);
    void paintSquares(QPainter &painter, const std::vector<int> &joints);
    void paintGlow(QPainter &painter, const std::vector<int> &joints);
    void paintMarks(QPainter &painter, const std::vector<int> &joints, double width);
    void paintCoat(QPainter &painter, const std::vector<int> &joints, const Coat &coat);
    void paintJoint(QPainter &painter, int joint, const Coat &coat);
    void paintStretch(QPainter &painter, int joint, double from, double to, const Coat &coat);
    /// The share of the snake's width that its tail leaves.
    double narrowingAt(double along) const;
    double swellingAt(int joint) const;
    /// To a width that sits evenly in a cell.
    int snapped(double width) const;
    QRect areaOf(int joint) const;

    Sprites &m_sprites;
    const BoardLayout &m_layout;
    const Pose &m_pose;
    Spine m_spine;
    Skin m_skin;
    /// How far its shadow falls and its light spreads, in pixels.
    int m_shadowDrop;
    int m_glowReach;
};
