#pragma once

#include "app/play/Activity.h"
#include "app/play/ReplayLoader.h"
#include "view/replay/ReplayBar.h"

/// Plays a recording back on a model of its own, so that watching changes nothing.
class ReplayPlayer : public Activity
{
    Q_OBJECT

public:
    void open(const LoadedReplay &loaded);
    /// Shows how it ended, and asks whether to race it or to watch.
    void invite(const LoadedReplay &loaded);
    Recording recording() const { return {m_timeline->game().replay(), m_player, m_date}; }
    const SharedTimeline &timeline() const { return m_timeline; }
    /// Lets go of the recording, which can be large.
    void clear();

    PanelContent content() override;
    ReplayBar::Status status() const;
    void steer(Direction direction, Controller controller) override;
    void togglePause() override;
    void handle(ReplayBar::Request request);
    void seek(int tick);

signals:
    void takeOverRequested(const Game &game);
    void raceRequested(const LoadedReplay &ghost);
    void closeRequested();

protected:
    void applyPhase() override;

private:
    PanelContent describeReplay();
    int countStars() const;
    int tick() const { return model().world().ticks; }
    bool canTakeOver() const;
    void changePace(double factor);

    SharedTimeline m_timeline;
    QString m_player;
    QDateTime m_date;
    bool m_isInviting = false;
    bool m_isSeeking = false;
};
