#include "view/board/Damage.h"

#include "view/board/SnakePainter.h"

namespace {

void reflect(std::span<QRect> areas, const BoardLayout &layout)
{
    for (QRect &area : areas)
        area = layout.reflected(area);
}

std::pair<double, double> placeOf(const Prop &prop)
{
    return {prop.at.y(), prop.at.x()};
}

} // namespace

std::vector<QRect> Damage::advanceTo(const Scene &scene, Sprites &sprites)
{
    std::vector<QRect> gliding;
    std::vector<QRect> meals;
    for (const Pose &pose : scene.poses) {
        const SnakePainter snake(sprites, pose);
        const std::size_t firstGliding = gliding.size();
        const std::size_t firstMeal = meals.size();
        snake.addGlidingAreas(gliding);
        snake.addMealAreas(meals);
        if (pose.isReflection) {
            reflect(std::span(gliding).subspan(firstGliding), sprites.layout());
            reflect(std::span(meals).subspan(firstMeal), sprites.layout());
        }
    }
    for (const QPointF lamp : lampsOf(scene, sprites.layout()))
        gliding.push_back(sprites.sightArea(lamp, *scene.world->sightRadius));
    std::vector<QRect> areas = std::exchange(m_gliding, gliding);
    if (const double opacity = std::ranges::max(scene.poses, {}, &Pose::phantomOpacity).phantomOpacity;
        std::exchange(m_maxPhantomOpacity, opacity) != opacity)
        areas.push_back(sprites.layout().bounds());
    // A new wall also reshapes those beside it.
    const std::vector<Cell> &rubble = scene.world->board.rubble();
    for (std::size_t index = std::exchange(m_rubble, rubble.size()); index < rubble.size(); ++index)
        areas.push_back(grown(sprites.layout().rectOf(rubble[index]), sprites.layout().cell));
    const auto add = [&](const std::vector<QRect> &more) {
        areas.insert(areas.end(), more.begin(), more.end());
    };
    add(gliding);
    if (std::exchange(m_ticks, scene.world->ticks) != scene.world->ticks) {
        add(m_meals);
        add(meals);
    }
    m_meals = std::move(meals);

    const auto addMissing = [&](const std::vector<Prop> &props, const std::vector<Prop> &others) {
        for (const Prop &prop : props) {
            const auto first = std::ranges::lower_bound(others, placeOf(prop), {}, placeOf);
            const auto last = std::ranges::upper_bound(others, placeOf(prop), {}, placeOf);
            if (std::find(first, last, prop) == last)
                areas.push_back(sprites.areaOf(prop));
        }
    };
    std::vector<Prop> props = scene.props;
    std::ranges::sort(props, {}, placeOf);
    addMissing(m_props, props);
    addMissing(props, m_props);
    m_props = std::move(props);
    std::vector<QRect> captionAreas;
    std::ranges::transform(scene.captions, std::back_inserter(captionAreas),
                           [&](const Caption &caption) { return sprites.areaOf(caption); });
    // Positions compare fuzzily, and two that are equal so can still round to different pixels.
    if (std::exchange(m_captions, scene.captions) != scene.captions || m_captionAreas != captionAreas) {
        add(std::exchange(m_captionAreas, captionAreas));
        add(captionAreas);
    }
    return merged(areas);
}

std::vector<QRect> merged(const std::vector<QRect> &areas)
{
    // Merging is quadratic, and one pass over everything is cheaper than this many.
    constexpr std::size_t maxAreaCount = 512;
    if (areas.size() > maxAreaCount)
        return {std::ranges::fold_left(areas, QRect(), std::bit_or())};
    std::vector<QRect> result;
    for (QRect area : areas) {
        const auto touches = [&area](const QRect &other) { return grown(area, 1).intersects(other); };
        for (auto other = std::ranges::find_if(result, touches); other != result.end();
             other = std::ranges::find_if(result, touches)) {
            area |= *other;
            result.erase(other);
        }
        result.push_back(area);
    }
    return result;
}
