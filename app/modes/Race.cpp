#include "app/modes/Race.h"

#include "app/levels/Daily.h"
#include "model/base/Tr.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"
#include "model/text/Wording.h"

namespace {

QString progressText(const Ghost &ghost, const Game &live)
{
    const QString score = Tr::tr("Ghost %L1").arg(ghost.world().snakes.front().score);
    const std::optional<Milliseconds> lead = computeLead(live, ghost.timeline()->game());
    if (!lead)
        return caption({score, live.score() > 0 ? Tr::tr("You have beaten it") : QString()});
    if (*lead == 0ms)
        return caption({score, Tr::tr("Neck and neck")});
    return caption(
        {score, (*lead > 0ms ? Tr::tr("%1 s ahead") : Tr::tr("%1 s behind")).arg(secondsText(*lead, 1))});
}

/// How a game compares with its ghost.
struct Margin {
    /// Greater if the live game is the better one.
    std::strong_ordering order;
    /// Empty if only one of the two has reached the finish line.
    QString text{};
};

Margin computeMargin(const Game &live, const Game &ghost)
{
    const Category &category = live.category();
    const bool hasWon = live.world().outcome == Outcome::Won;
    const bool hasGhostWon = ghost.world().outcome == Outcome::Won;
    const bool isByFinish = category.hasFinishLine() && (hasWon || hasGhostWon);
    if (isByFinish && hasWon != hasGhostWon)
        return {hasWon <=> hasGhostWon};
    if (const int points = live.score() - ghost.score(); !isByFinish && points != 0)
        return {points <=> 0, Tr::tr("%Ln point(s)", nullptr, std::abs(points))};
    // Of equal scores, the one that was reached sooner wins.
    const Milliseconds lead =
        isByFinish ? ghost.world().elapsed - live.world().elapsed : computeLead(live, ghost).value_or(0ms);
    return {lead <=> 0ms, category.isTurnBased() ? finishText(category, std::chrono::abs(lead))
                                                 : Tr::tr("%1 s").arg(secondsText(lead, 1))};
}

} // namespace

SharedMode Race::restore(ModeHost &host, const QJsonObject &saved)
{
    return std::make_shared<Race>(
        host, std::make_shared<Timeline>(parseReplay(compactJson(saved["ghost"].toObject())).replay),
        saved["rival"].toString());
}

QJsonObject Race::save() const
{
    if (m_saved.isEmpty())
        m_saved = {{"ghost", toJson(m_ghost->game())}, {"rival", m_rival}};
    return m_saved;
}

void Race::finishGame(const Game &game, GameResult &result)
{
    if (game.category().kind != Kind::Autopilot)
        result.isPraised = std::is_gt(computeMargin(game, m_ghost->game()).order);
}

void Race::describe(const PlayStatus &status, PanelContent &content) const
{
    const Game &live = status.model.game();
    Category unseeded = live.category();
    unseeded.seed.reset();
    content.title = titleOf(unseeded);
    content.target = Tr::tr("To beat: %L1").arg(formatResult(m_ghost->game()));
    content.record = {.title = m_rival.isEmpty() ? Tr::tr("The ghost scored") : m_rival,
                      .picture = icon("ghost"),
                      .badge = formatResult(m_ghost->game())};
    if (!content.summary && live.world().ticks > 0 && !live.category().isTurnBased())
        content.note = caption({content.note, progressText(*status.model.ghost(), live)});
    if (!content.summary || live.category().kind == Kind::Autopilot)
        return;

    const auto [order, margin] = computeMargin(live, m_ghost->game());
    ResultSummary &summary = *content.summary;

    summary.figure = formatResult(live);
    summary.comparison.clear();
    summary.picture = icon(summary.praises ? "trophy" : "ghost");
    content.findChoice(ChoiceId::PlayAgain)->text = Tr::tr("Race Again");
    if (std::is_eq(order))
        summary.headline = Tr::tr("A draw");
    else if (margin.isEmpty())
        summary.headline = summary.praises ? Tr::tr("You win!") : Tr::tr("Game over");
    else if (!summary.praises && !m_rival.isEmpty())
        summary.headline = Tr::tr("%1 wins by %2").arg(isolated(m_rival), margin);
    else
        summary.headline =
            (summary.praises ? Tr::tr("You win by %1!") : Tr::tr("The ghost wins by %1")).arg(margin);
}

Category Race::baseCategory() const
{
    const Setup &raced = m_ghost->game().setup();
    const Setup daily = dailyChallenge(host().today());
    const bool isTodays = raced.seed == daily.seed
                          && raced.category.playedAs(Kind::Normal) == daily.category.playedAs(Kind::Normal);
    return isTodays ? daily.category : raced.category.racedOn(raced.seed);
}

ModeInfo Race::info() const
{
    return {.locks = SettingLocks::lockRules(Tr::tr("A race has the rules of its ghost.")),
            .seed = m_ghost->game().setup().seed,
            .ghost = m_ghost};
}

constinit const ModeType modeTypeRace{.key = "race", .restore = Race::restore};
