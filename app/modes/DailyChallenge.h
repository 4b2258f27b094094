#pragma once

#include "app/levels/Daily.h"
#include "app/modes/Mode.h"

extern const ModeType modeTypeDailyChallenge;

/// Today's game, the same for everyone; or a past day's, which does not count for the streak.
class DailyChallenge : public Mode
{
public:
    /// Without a day it is always today's.
    explicit DailyChallenge(ModeHost &host, QDate day = {})
        : Mode(host, modeTypeDailyChallenge), m_day(day < host.today() ? day : QDate())
    {
    }
    static SharedMode restore(ModeHost &host, const QJsonObject &saved);

    ModeInfo info() const override;
    QJsonObject save() const override;
    void describe(const PlayStatus &status, PanelContent &content) const override;

protected:
    Category baseCategory() const override;

private:
    Setup setup() const { return dailyChallenge(m_day.isValid() ? m_day : host().today()); }

    QDate m_day;
};
