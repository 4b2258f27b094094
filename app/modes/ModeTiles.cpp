#include "app/modes/ModeTiles.h"

#include "app/records/Progress.h"
#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "model/rules/TrialTimes.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"

TileContent makeStarsTile(const QString &title, TileArt art, const std::vector<BuiltInLevel> &(*levels)(),
                          const RecordBook &records)
{
    TileContent tile{.title = title, .picture = pictureOf(art)};
    // The first frame waits neither for the games nor for the levels to be read.
    if (!records.hasGames())
        return tile;
    tile.text = Tr::tr("Next: %1").arg(titleOf(nextIn(records, levels()).level));
    if (const int stars = starsIn(records, levels()); stars > 0) {
        tile.badge = QLocale().toString(stars);
        tile.badgeIcon = icon("star");
    }
    return tile;
}

void addBest(TileContent &tile, const Category &category, const RecordBook &records)
{
    const QString key = keyOf(category);
    if (category.hasFinishLine()) {
        const std::optional<Milliseconds> fastest = records.categories().value(key).fastestWin;
        tile.text =
            fastest ? Tr::tr("Best %L1").arg(finishText(category, *fastest)) : Tr::tr("Not finished yet");
        return;
    }
    const int best = records.best(key);
    tile.text = best > 0 ? Tr::tr("Best %L1").arg(best) : Tr::tr("No score yet");
    if (const std::optional<MedalScores> medals = best > 0 ? medalScoresOf(category) : std::nullopt;
        medals && best >= medals->bronze)
        tile.badgeIcon = icon(medals->medalFor(best));
}

TileContent timeTrialTile(const Category &trial, const RecordBook &records)
{
    constexpr std::array looks{"night", "garden", "neon", "blocks"};
    static_assert(looks.size() == trialGoals.size());
    const QString look = looks.at(std::ranges::find(trialGoals, trial.rules.quota) - trialGoals.begin());
    const Picture art{"time trial " + look,
                      [sample = sampleOf(Theme::load(look), look)](QPainter &painter, const QRect &area) {
                          sample.paint(painter, area);
                          const int side = area.height() / 2;
                          icon("clock").paint(painter,
                                              {area.left() + side / 4, area.top() + side / 8, side, side});
                      }};
    TileContent tile{trialGoalText(trial.rules.quota), Tr::tr("No time yet"), art};
    if (const std::optional<Milliseconds> fastest = records.categories().value(keyOf(trial)).fastestWin) {
        tile.text = stopwatchText(*fastest);
        tile.badgeIcon = icon(trialMedalFor(fastest, trial.rules));
    }
    return tile;
}
