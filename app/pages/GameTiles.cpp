#include "app/pages/GameTiles.h"

#include "model/base/Tr.h"
#include "model/rules/TrialTimes.h"
#include "model/text/Wording.h"

namespace {

QString dayOf(const GameRow &game)
{
    return game.id.isNull() ? Tr::tr("No replay") : dayText(game.date.toLocalTime().date());
}

QString resultOf(const GameRow &game, const Category &category)
{
    return game.id.isNull() ? QLocale().toString(game.score)
                            : formatResult(category, game.outcome, game.score, game.duration);
}

} // namespace

TileContent categoryTile(const Category &category, int best, std::optional<Milliseconds> fastest)
{
    TileContent tile{
        .title = titleOf(category),
        .picture = (category.hasGoal() ? fastest.has_value() : best > 0) ? icon("trophy") : icon(Medal::None),
        .badge = best > 0 && !category.isTurnBased() ? QLocale().toString(best) : QStringLiteral("–")};
    if (const std::optional<MedalScores> medals = medalScoresOf(category))
        tile.picture = icon(medals->medalFor(best));
    if (isTimeTrial(category))
        tile.picture = icon(trialMedalFor(fastest, category.rules));
    if (category.hasFinishLine() && fastest)
        tile.badge = finishText(category, *fastest);
    return tile;
}

TileContent podiumTile(const GameRow &game, const Category &category, int rank)
{
    return {.title = game.player.isEmpty() ? Tr::tr("Rank %L1").arg(rank)
                                           : caption({QLocale().toString(rank), isolated(game.player)}),
            .text = dayOf(game),
            .badge = resultOf(game, category)};
}

TileContent rankingTile(const GameRow &game, const Category &category, int rank, int best)
{
    return {.title = isolated(game.player),
            .text = caption({formatDuration(category, game.duration), dayOf(game)}),
            .badge = resultOf(game, category),
            .progress = static_cast<double>(game.score) / best,
            .lead = QLocale().toString(rank)};
}

TileContent historyTile(const GameRow &game, const Category &category)
{
    const QString when = dayOf(game) + u' ' + timeOfDayText(game.date.toLocalTime().time());
    if (!game.winner)
        return {.title = titleOf(category),
                .text =
                    caption({game.origin == Origin::Friend ? Tr::tr("A friend’s game") : QString(),
                             isolated(game.player), endingText(category, game.outcome, game.cause), when}),
                .badge = resultOf(game, category)};
    const QStringList gameAndArena = captionParts(titleOf(category)).mid(0, 2);
    return {.title = game.winner->isEmpty() ? Tr::tr("A draw") : Tr::tr("%1 won").arg(isolated(*game.winner)),
            .text = caption(gameAndArena + QStringList(when))};
}

TileContent trophyTile(const Trophy &trophy, const RecordBook &book)
{
    const int progress = trophy.progress(book);
    const bool isEarned = progress >= trophy.goal;
    return {.title = Tr::tr(trophy.title),
            .text = Tr::tr(trophy.description),
            .picture = icon(trophy.icon),
            .badge =
                isEarned ? QStringLiteral("✓") : QStringLiteral("%L1/%L2").arg(progress).arg(trophy.goal),
            .isDimmed = !isEarned};
}

void markAsLatest(TileContent &tile)
{
    tile.text = Tr::tr("Last game");
    tile.isGain = true;
}
