#pragma once

#include "view/board/Sprites.h"

/// Follows a run of scenes and tells where each differs from the one before.
class Damage
{
public:
    /// In device pixels.
    std::vector<QRect> advanceTo(const Scene &scene, Sprites &sprites);

private:
    std::vector<QRect> m_gliding;
    std::vector<QRect> m_meals;
    /// In reading order.
    std::vector<Prop> m_props;
    double m_maxPhantomOpacity = Pose().phantomOpacity;
    std::vector<Caption> m_captions;
    std::vector<QRect> m_captionAreas;
    int m_ticks = 0;
    std::size_t m_rubble = 0;
};

/// Fewer rectangles that cover the same and touch no other: each one costs a pass of painting.
std::vector<QRect> merged(const std::vector<QRect> &areas);
