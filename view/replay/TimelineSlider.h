#pragma once

#include "model/replay/Timeline.h"

#include <QSlider>

/// The ticks of a replay, with a mark for each meal and crash.
class TimelineSlider : public QSlider
{
    Q_OBJECT

public:
    explicit TimelineSlider(QWidget *parent = nullptr);

    void setTimeline(SharedTimeline timeline);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    int xOf(int tick) const;

    SharedTimeline m_timeline;
};
