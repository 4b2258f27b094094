// What a Session does from the end of a game until its result is on show.

#include "app/play/Session.h"

#include "app/platform/Background.h"

GameResult Session::computeResult() const
{
    const Game &game = model().game();
    const bool isRanked = game.category().isRanked();
    return {.isRanked = isRanked,
            .previousBest = m_bestToBeat,
            .previousBestTime = bestGame() ? std::optional(bestGame()->game().world().elapsed) : std::nullopt,
            .isNewBest = isNewBest(),
            .medal = isRanked && medals() ? medals()->medalFor(game.score()) : Medal::None,
            .isPraised = isNewBest() || (isRanked && game.world().outcome == Outcome::Won)};
}

template <typename Value, typename Apply>
void Session::awaitResultPart(const QFuture<Value> &future, Apply apply)
{
    ++m_pendingResultParts;
    whenDone(future, this, [this, apply, loadCount = m_loadCount](const Value &value) {
        if (loadCount != m_loadCount)
            return;
        apply(value);
        if (--m_pendingResultParts == 0 && m_resultTimer.isActive())
            publishResult();
        else
            notifyChange();
    });
}

void Session::finishGame()
{
    setChangesSuspended(true);
    m_resultTimer.start();
    m_pendingResultParts = 0;
    m_mode->finishGame(model().game(), m_result.emplace(computeResult()));
    if (const std::optional<QFuture<Standing>> storing = m_autosaver.noteStop())
        awaitResultPart(*storing, std::bind_front(&Session::applyStanding, this));
    if (model().world().snakeCount() == 1 && !model().hasPilot(0) && !model().world().run)
        awaitResultPart(inBackground(findRetryPoint, model().game()),
                        [this](const std::optional<RetryPoint> &point) { m_retryPoint = point; });
    rememberMode();
}

void Session::applyStanding(const Standing &standing)
{
    if (standing.wasSealed) {
        model().setKind(Kind::Practice);
        m_result.emplace();
    }
    if (!m_result || !m_result->isRanked)
        return;
    m_result->rank = standing.rank;
    for (const Trophy *trophy : earnedTrophies(records())) {
        if (m_trophiesBefore && !std::ranges::contains(*m_trophiesBefore, trophy))
            m_result->newTrophies.push_back(trophy);
    }
}

void Session::publishResult()
{
    m_resultTimer.stop();
    setChangesSuspended(false);
    notifyChange();
    if (m_result && m_result->isPraised)
        emit soundRequested(model().phase() == GameModel::Phase::Won || model().world().winner
                                ? Effect::Win
                                : Effect::NewBest);
}
