#pragma once

#include "app/levels/Catalogue.h"
#include "app/modes/Mode.h"

extern const ModeType modeTypeAdventure;

/// One stage of the adventure: reach its goal to earn stars and open more.
class Adventure : public Mode
{
public:
    Adventure(ModeHost &host, const BuiltInLevel &stage)
        : Mode(host, modeTypeAdventure), m_stage(*levelWithKey(stages(), stage.key))
    {
    }
    static SharedMode restore(ModeHost &host, const QJsonObject &saved);

    ModeInfo info() const override;
    /// Once the stage is cleared, that is the next one.
    QJsonObject save() const override;
    Game createGame() override;
    void finishGame(const Game &game, GameResult &result) override;
    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    Category baseCategory() const override { return m_stage.category(); }

private:
    /// Null after the last, and before a world that is not open.
    const BuiltInLevel *nextStage() const;
    void describeWin(PanelContent &content) const;

    const BuiltInLevel &m_stage;
    bool m_isCleared = false;
    /// The game on the board has cleared the last stage that its world lacked.
    bool m_finishesWorld = false;
};
