#pragma once

#include "app/modes/Mode.h"

extern const ModeType modeTypeTimeTrial;

/// Classic against the clock: to a goal in the least game time.
class TimeTrial : public Mode
{
public:
    /// `goal` is one of trialGoals.
    TimeTrial(ModeHost &host, int goal) : Mode(host, modeTypeTimeTrial), m_goal(goal) {}
    static SharedMode restore(ModeHost &host, const QJsonObject &saved);

    ModeInfo info() const override;
    QJsonObject save() const override { return {{"goal", m_goal}}; }
    void finishGame(const Game &game, GameResult &result) override;
    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    Category baseCategory() const override;

private:
    std::vector<TileContent> splitsOf(const Game &game, const SharedTimeline &best) const;
    void describeResult(const Game &game, const GameResult &result, ResultSummary &summary) const;

    int m_goal;
};
