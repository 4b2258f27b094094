#pragma once

#include "app/modes/Mode.h"

extern const ModeType modeTypeTakeOver;

/// Practice from one moment of a recorded game, again and again.
class TakeOver : public Mode
{
public:
    /// `wayOut` begins at the head, and is shown for as long as the snake follows it.
    TakeOver(ModeHost &host, Game moment, std::vector<Cell> wayOut = {});
    static SharedMode restore(ModeHost &host, const QJsonObject &saved);

    ModeInfo info() const override;
    QJsonObject save() const override { return m_saved; }
    Game createGame() override { return m_moment; }

    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    Category baseCategory() const override { return m_moment.category(); }

private:
    Game m_moment;
    std::vector<Cell> m_wayOut;
    QJsonObject m_saved;
};
