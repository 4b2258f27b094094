#pragma once

#include "app/modes/Mode.h"

extern const ModeType modeTypeRace;

/// A game on the seed of a recorded one, beside its ghost.
class Race : public Mode
{
public:
    /// The recording is of one snake.
    Race(ModeHost &host, SharedTimeline ghost, QString rival = {})
        : Mode(host, modeTypeRace), m_ghost(std::move(ghost)), m_rival(std::move(rival))
    {
    }
    static SharedMode restore(ModeHost &host, const QJsonObject &saved);

    ModeInfo info() const override;
    QJsonObject save() const override;
    void finishGame(const Game &game, GameResult &result) override;
    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    Category baseCategory() const override;

private:
    SharedTimeline m_ghost;
    /// Empty for a game of the player's own.
    QString m_rival;
    /// Written once, because a ghost can be long.
    mutable QJsonObject m_saved;
};
