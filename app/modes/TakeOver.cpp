#include "app/modes/TakeOver.h"

#include "model/base/Tr.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"

TakeOver::TakeOver(ModeHost &host, Game moment, std::vector<Cell> wayOut)
    : Mode(host, modeTypeTakeOver), m_moment(std::move(moment)), m_wayOut(std::move(wayOut))
{
    m_moment.setKind(Kind::Practice);
    m_saved = {{"moment", toJson(m_moment)}};
}

SharedMode TakeOver::restore(ModeHost &host, const QJsonObject &saved)
{
    return std::make_shared<TakeOver>(host, readReplay(compactJson(saved["moment"].toObject())));
}

void TakeOver::describe(const PlayStatus &status, PanelContent &content) const
{
    const WorldState &now = status.model.world();
    // A puzzle can be undone to before the moment.
    const int moves = now.ticks - m_moment.world().ticks;
    if (!content.summary && moves >= 0 && moves < std::ssize(m_wayOut)
        && m_wayOut[moves] == now.snakes.front().body.head())
        content.wayOut.assign(m_wayOut.begin() + moves, m_wayOut.end());
    if (content.summary)
        content.findChoice(ChoiceId::PlayAgain)->text = Tr::tr("Try Again");
}

ModeInfo TakeOver::info() const
{
    return {.locks = SettingLocks::lockRules(Tr::tr("Practice has the rules of its replay."))};
}

constinit const ModeType modeTypeTakeOver{.key = "takeover", .restore = TakeOver::restore};
