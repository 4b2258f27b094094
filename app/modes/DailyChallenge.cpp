#include "app/modes/DailyChallenge.h"

#include "app/modes/ModeTiles.h"
#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"

SharedMode DailyChallenge::restore(ModeHost &host, const QJsonObject &saved)
{
    return std::make_shared<DailyChallenge>(host, QDate::fromString(saved["day"].toString(), Qt::ISODate));
}

QJsonObject DailyChallenge::save() const
{
    return m_day.isValid() ? QJsonObject{{"day", m_day.toString(Qt::ISODate)}} : QJsonObject();
}

void DailyChallenge::describe(const PlayStatus &, PanelContent &content) const
{
    const bool isReady = content.stage == PanelContent::Stage::Ready;
    if (isReady)
        setLeaveChoice(content, Tr::tr("Calendar"), Command::Calendar);
    if (!isReady && !content.summary)
        return;
    if (m_day.isValid()) {
        content.lines.push_back(
            {.title = Tr::tr("A past day does not count for the streak."), .picture = icon("clock")});
        return;
    }
    if (const int streak = host().records().streak(host().localDate()); streak > 0)
        content.lines.push_back(
            {.title = Tr::tr("Streak: %Ln day(s)", nullptr, streak), .picture = icon("flame")});
    if (content.summary) {
        const auto minutes = std::chrono::ceil<std::chrono::minutes>(
                                 24h - Milliseconds(host().now().time().msecsSinceStartOfDay()))
                                 .count();
        content.lines.push_back(
            {.title = Tr::tr("The next one in %L1 h %L2 min").arg(minutes / 60).arg(minutes % 60),
             .picture = icon("clock")});
    }
}

Category DailyChallenge::baseCategory() const
{
    Category category = setup().category;
    if (m_day.isValid())
        category.kind = Kind::PastDaily;
    return category;
}

ModeInfo DailyChallenge::info() const
{
    return {.locks = SettingLocks::lockRules(Tr::tr("The daily challenge has the same rules for everyone.")),
            .seed = setup().seed};
}

static ModeEntry createDailyChallengeEntry(ModeHost &host)
{
    const RecordBook &records = host.records();
    const SharedMode mode = std::make_shared<DailyChallenge>(host);
    const int streak = records.streak(host.localDate());
    TileContent tile{.title = Tr::tr("Daily Challenge"), .picture = pictureOf(TileArt::Daily)};
    // The first frame does not wait for the day's maze to be read.
    if (records.hasGames()) {
        const QString key = keyOf(mode->category());
        tile.text = records.categories().contains(key) ? Tr::tr("Best %L1").arg(records.best(key))
                                                       : Tr::tr("Not played yet");
    }
    if (streak > 0) {
        tile.badge = QLocale().toString(streak);
        tile.badgeIcon = icon("flame");
    }
    return {tile,
            Tr::tr("The same game for everyone today.") + u' '
                + Tr::tr("Streak: %Ln day(s)", nullptr, streak),
            mode};
}

constinit const ModeType modeTypeDailyChallenge{.key = "daily",
                                                .restore = DailyChallenge::restore,
                                                .isLasting = true,
                                                .createEntry = createDailyChallengeEntry,
                                                .isLinked = true};
