#pragma once

#include "model/replay/Timeline.h"

#include <QWidget>

class FlatButton;
class IconButton;
class QBoxLayout;
class QLabel;
class TimelineSlider;

/// The controls under a replay. Each has a key that works while the bar is shown.
class ReplayBar : public QWidget
{
    Q_OBJECT

public:
    enum class Request { StepBack, TogglePause, StepOn, Slower, Faster, SlowFinish, TakeOver, Race, Close };

    struct Status {
        int tick;
        double pace;
        bool isPlaying;
    };

    explicit ReplayBar(QWidget *parent = nullptr);

    void setTimeline(const SharedTimeline &timeline);
    void setStatus(const Status &status);

signals:
    void requested(ReplayBar::Request request);
    void sought(int tick);

private:
    /// `name` is a source text.
    void addButton(QBoxLayout &row, FlatButton *button, Request request, const char *name,
                   const QKeySequence &key);

    TimelineSlider *m_slider;
    IconButton *m_play;
    QLabel *m_pace;
};
