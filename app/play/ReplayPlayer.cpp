#include "app/play/ReplayPlayer.h"

#include "app/levels/Catalogue.h"
#include "app/modes/RunContent.h"
#include "model/base/Tr.h"
#include "model/steering/Playback.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"

#include <QScopedValueRollback>

using Request = ReplayBar::Request;

namespace {

constexpr double slowestPace = 0.25;
constexpr double fastestPace = 64;

} // namespace

void ReplayPlayer::open(const LoadedReplay &loaded)
{
    m_timeline = loaded.timeline;
    m_player = loaded.player;
    m_date = loaded.date;
    model().setPace(1);
    seek(0);
    model().playAfterAMove();
}

void ReplayPlayer::invite(const LoadedReplay &loaded)
{
    open(loaded);
    model().pause();
    seek(m_timeline->ticks());
    m_isInviting = true;
    emit changed();
}

void ReplayPlayer::clear()
{
    model().load(Game(Setup()));
    m_timeline.reset();
}

PanelContent ReplayPlayer::content()
{
    PanelContent content = describeReplay();
    if (model().world().run)
        describeRun(model().game(), content);
    if (m_isInviting)
        content.offers.reset();
    if (content.offers)
        content.offers->recordedOption = m_timeline->game().replay().findInput(0, tick()).transform(
            [](SnakeInput input) { return indexOf(input.direction); });
    return content;
}

PanelContent ReplayPlayer::describeReplay()
{
    const WorldState &world = model().world();
    const WorldState &end = m_timeline->game().world();
    const QStringList &names = model().game().setup().names;
    const QString ending = tick() < end.ticks ? QString()
                           : names.isEmpty() || end.outcome == Outcome::Playing
                               ? endingText(m_timeline->game())
                               : roundEndingText(m_timeline->game(), names);
    std::vector<RosterEntry> roster;
    for (const Snake &snake : world.snakes) {
        if (world.snakeCount() > 1)
            roster.push_back(
                {isolated(names.value(std::ssize(roster), Tr::tr("Snake %L1").arg(roster.size() + 1))),
                 QLocale().toString(snake.score),
                 {},
                 !snake.isAlive(),
                 static_cast<int>(roster.size())});
    }
    const bool isSolo = world.snakeCount() == 1;
    const bool isPuzzle = model().game().category().isTurnBased();
    const auto choice = [this](ChoiceId id, const QString &text, Request request, const QString &key = {},
                               bool isEnabled = true) {
        return Choice{id, text, [this, request] { handle(request); }, key, isEnabled};
    };
    if (m_isInviting) {
        const auto keyName = [](Qt::Key key) { return QKeySequence(key).toString(QKeySequence::NativeText); };
        return {.stage = PanelContent::Stage::Invitation,
                .title = titleOf(model().game().category()),
                .score = m_timeline->game().score(),
                .figure = formatResult(m_timeline->game()),
                .hint = Tr::tr("%1. Beat it?").arg(scoredText(isolated(m_player), m_timeline->game())),
                .note = caption({formatDuration(model().game().category(), end.elapsed),
                                 m_date.isValid() ? dayText(m_date.toLocalTime().date()) : QString()}),
                .rules = twistTiles(world.rules),
                .choices = {
                    choice(ChoiceId::Race, Tr::tr("Race It"), Request::Race, keyName(Qt::Key_Enter)),
                    choice(ChoiceId::Watch, Tr::tr("Watch"), Request::TogglePause, keyName(Qt::Key_Space)),
                    choice(ChoiceId::Leave, Tr::tr("Close"), Request::Close, keyName(Qt::Key_Escape))}};
    }
    return {.stage = PanelContent::Stage::Replay,
            .title = caption({Tr::tr("Replay"), isolated(m_player), titleOf(model().game().category())}),
            .score = isSolo ? std::optional(isPuzzle ? tick() : model().game().score()) : std::nullopt,
            .target = !isSolo
                          ? QString()
                          : QStringLiteral("/ %L1").arg(isPuzzle ? end.ticks : m_timeline->game().score()),
            .note = caption(
                {isPuzzle ? QString() : clockText(world.elapsed) + " / " + clockText(end.elapsed), ending}),
            .rules = twistTiles(world.rules),
            .roster = roster,
            .choices = {choice(ChoiceId::Race, Tr::tr("Race It"), Request::Race, {}, isSolo),
                        choice(ChoiceId::TakeOver, Tr::tr("Take Over"), Request::TakeOver, {}, canTakeOver()),
                        //: Short. It shows the last three seconds in slow motion.
                        choice(ChoiceId::SlowFinish, Tr::tr("Slow Finish"), Request::SlowFinish),
                        choice(ChoiceId::Leave, Tr::tr("Close"), Request::Close,
                               QKeySequence(Qt::Key_Escape).toString(QKeySequence::NativeText))},
            .starCount = countStars()};
}

int ReplayPlayer::countStars() const
{
    const Game &game = model().game();
    const BuiltInLevel *level =
        game.world().outcome == Outcome::Won ? starredLevelOf(game.category()) : nullptr;
    return level ? starsFor(game.category(), level->headers.par.value(), {game.world().elapsed, game.score()})
                 : 0;
}

void ReplayPlayer::applyPhase()
{
    // Seeking to the end celebrates nothing.
    if (!m_isSeeking && model().phase() == GameModel::Phase::Won) {
        notifyChange();
        emit soundRequested(Effect::Win);
    }
}

ReplayBar::Status ReplayPlayer::status() const
{
    return {tick(), model().pace(), model().isRunning()};
}

bool ReplayPlayer::canTakeOver() const
{
    return model().world().snakeCount() == 1 && model().game().canAdvance();
}

void ReplayPlayer::steer(Direction direction, Controller)
{
    handle(
        std::array{Request::Faster, Request::StepOn, Request::Slower, Request::StepBack}[indexOf(direction)]);
}

void ReplayPlayer::togglePause()
{
    if (model().isRunning())
        return model().pause();
    if (tick() == m_timeline->ticks())
        seek(0);
    model().play();
}

void ReplayPlayer::handle(Request request)
{
    switch (request) {
    case Request::StepBack:
        model().pause();
        return seek(tick() - 1);
    case Request::StepOn:
        model().pause();
        return model().advance();
    case Request::TogglePause:
        return togglePause();
    case Request::Slower:
        return changePace(0.5);
    case Request::Faster:
        return changePace(2);
    case Request::SlowFinish:
        model().setPace(slowestPace);
        seek(m_timeline->tickAt(m_timeline->game().world().elapsed - 3s));
        return model().playAfterAMove();
    case Request::TakeOver:
        if (canTakeOver())
            emit takeOverRequested(Game(model().game()));
        return;
    case Request::Race:
        if (model().world().snakeCount() == 1)
            emit raceRequested(LoadedReplay{m_timeline, m_player, m_date});
        return;
    case Request::Close:
        return emit closeRequested();
    }
}

void ReplayPlayer::seek(int tick)
{
    m_isInviting = false;
    const bool wasRunning = model().isRunning();
    const QScopedValueRollback seeking(m_isSeeking, true);
    model().load(m_timeline->gameAt(tick));
    for (int snake = 0; snake < model().world().snakeCount(); ++snake)
        model().setPilot(snake, std::make_shared<Playback>(m_timeline));
    if (wasRunning)
        model().playAfterAMove();
}

void ReplayPlayer::changePace(double factor)
{
    model().setPace(std::clamp(model().pace() * factor, slowestPace, fastestPace));
    emit changed();
}
