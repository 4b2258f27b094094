#include "app/modes/TimeTrial.h"

#include "app/modes/ModeTiles.h"
#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/Json.h"
#include "model/rules/TrialTimes.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"

namespace {

/// Five checkpoints, of which the last is the goal.
std::array<int, 5> checkpointsOf(int goal)
{
    const int step = (goal + 4) / 5;
    return {step, 2 * step, 3 * step, 4 * step, goal};
}

} // namespace

SharedMode TimeTrial::restore(ModeHost &host, const QJsonObject &saved)
{
    if (std::ranges::count(trialGoals, saved["goal"].toInt()) == 0)
        refuseValue("goal");
    return std::make_shared<TimeTrial>(host, saved["goal"].toInt());
}

void TimeTrial::finishGame(const Game &game, GameResult &result)
{
    if (result.isRanked)
        result.isPraised = game.world().outcome == Outcome::Won
                           && game.world().elapsed < result.previousBestTime.value_or(Milliseconds::max());
}

void TimeTrial::describe(const PlayStatus &status, PanelContent &content) const
{
    const Game &game = status.model.game();
    if (!game.category().isRanked())
        return;
    const CategorySummary summary = host().records().categories().value(keyOf(game.category()));
    const Rules &rules = game.category().rules;
    const Medal won = trialMedalFor(summary.fastestWin, rules);
    const Medal next = won >= Medal::Silver ? Medal::Gold : Medal::Silver;
    content.figure = stopwatchText(game.world().elapsed);
    content.target = QStringLiteral("%L1 / %L2").arg(game.score()).arg(m_goal);
    content.note = Tr::tr("Attempt %L1").arg(status.attempt);
    content.record = {
        .title = Tr::tr("Your best"),
        .text = won == Medal::Gold
                    ? titleOf(won)
                    : Tr::tr("%1 within %2").arg(titleOf(next), clockText(trialTimeFor(next, rules))),
        .picture = icon(won),
        .badge = summary.fastestWin ? stopwatchText(*summary.fastestWin) : QStringLiteral("–")};
    if (content.stage != PanelContent::Stage::Ready)
        std::ranges::copy(splitsOf(game, status.bestGame), std::back_inserter(content.lines));
    if (content.stage == PanelContent::Stage::Playing)
        content.choices.push_back(host().makeChoice(ChoiceId::PlayAgain, Tr::tr("Restart"),
                                                    Command::PlayAgain, nameOf(Qt::Key_F2)));
    if (status.result && content.summary)
        describeResult(game, *status.result, *content.summary);
}

Category TimeTrial::baseCategory() const
{
    Category trial{.rules = host().settings().rules()};
    trial.rules.twists.reset();
    trial.rules.quota = m_goal;
    return trial;
}

std::vector<TileContent> TimeTrial::splitsOf(const Game &game, const SharedTimeline &best) const
{
    std::vector<TileContent> lines;
    for (const int score : checkpointsOf(m_goal)) {
        const std::optional<Milliseconds> ours = game.timeTo(score);
        const std::optional<Milliseconds> former = best ? best->game().timeTo(score) : std::nullopt;
        TileContent line{.lead = QLocale().toString(score), .isDimmed = !ours};
        if (ours || former)
            line.badge = stopwatchText(ours ? *ours : *former);
        if (ours && former) {
            line.isGain = *ours <= *former;
            line.title = (line.isGain ? QLocale().negativeSign() : QLocale().positiveSign())
                         + secondsText(*ours - *former, 2);
        }
        lines.push_back(line);
    }
    return lines;
}

void TimeTrial::describeResult(const Game &game, const GameResult &result, ResultSummary &summary) const
{
    if (game.world().outcome != Outcome::Won) {
        summary = {.headline = Tr::tr("Game over"),
                   .figure = summary.figure,
                   .comparison = QStringLiteral("/ %L1").arg(m_goal),
                   .detail = summary.detail};
        return;
    }
    const Milliseconds time = game.world().elapsed;
    const std::optional<Milliseconds> best = result.previousBestTime;
    const Milliseconds lead = best.value_or(time) - time;
    summary.headline = summary.praises ? Tr::tr("New best!") : Tr::tr("Finished");
    summary.figure = stopwatchText(time);
    summary.comparison.clear();
    summary.detail = !best         ? QString()
                     : lead == 0ms ? Tr::tr("Equal to your best")
                                   : (lead > 0ms ? Tr::tr("%1 s faster than before")
                                                 : Tr::tr("%1 s slower than your best"))
                                         .arg(secondsText(lead, 2));
    summary.picture = icon(trialMedalFor(time, game.category().rules));
}

ModeInfo TimeTrial::info() const
{
    const QString reason = Tr::tr("A time trial has no twists and no step mode.");
    return {.list = Command::TimeTrials,
            .locks = {.twists = reason, .stepMode = reason},
            .isAgainstTheClock = true};
}

static ModeEntry createTimeTrialEntry(ModeHost &host)
{
    TileContent tile = timeTrialTile(TimeTrial(host, trialGoals.front()).category(), host.records());
    tile.text = caption({tile.title, tile.text});
    tile.title = Tr::tr("Time Trial");
    return {tile, Tr::tr("Race the clock to 25, 50 or 100 apples, or to all of them."), Command::TimeTrials};
}

constinit const ModeType modeTypeTimeTrial{.key = "timetrial",
                                           .restore = TimeTrial::restore,
                                           .isLasting = true,
                                           .createEntry = createTimeTrialEntry};
