#include "view/replay/TimelineSlider.h"

#include "view/style/Shapes.h"

#include <QMouseEvent>
#include <QStyle>

namespace {

constexpr int endMargin = 12;

} // namespace

TimelineSlider::TimelineSlider(QWidget *parent) : QSlider(Qt::Horizontal, parent) {}

void TimelineSlider::setTimeline(SharedTimeline timeline)
{
    m_timeline = std::move(timeline);
    setMaximum(m_timeline->ticks());
    setPageStep(std::max(1, maximum() / 10));
    update();
}

QSize TimelineSlider::sizeHint() const
{
    return {120, 34};
}

void TimelineSlider::paintEvent(QPaintEvent *)
{
    if (!m_timeline)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().color(QPalette::WindowText);
    const double y = height() / 2.0 + 4;
    const auto pointOf = [&](int tick) { return QPointF(xOf(tick), y); };
    strokeLine(painter, palette().color(QPalette::Mid), 4, {pointOf(0), pointOf(maximum())});
    strokeLine(painter, ink, 4, {pointOf(0), pointOf(value())});

    int lastMeal = -endMargin;
    for (const Timeline::Mark &mark : m_timeline->marks()) {
        const QPointF above = pointOf(mark.tick) - QPointF(0, 13);
        if (mark.isCrash) {
            strokeCross(painter, ink, 2, above, 3.5);
        } else if (above.x() >= lastMeal + 3) {
            fillDisc(painter, ink, above, 2);
            lastMeal = xOf(mark.tick);
        }
    }
    if (hasFocus())
        fillDisc(painter, palette().color(QPalette::Mid), pointOf(value()), 11);
    fillDisc(painter, ink, pointOf(value()), 7);
}

void TimelineSlider::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void TimelineSlider::mouseMoveEvent(QMouseEvent *event)
{
    setValue(QStyle::sliderValueFromPosition(0, maximum(), event->position().toPoint().x() - endMargin,
                                             width() - 2 * endMargin));
}

int TimelineSlider::xOf(int tick) const
{
    return endMargin + QStyle::sliderPositionFromValue(0, maximum(), tick, width() - 2 * endMargin);
}
