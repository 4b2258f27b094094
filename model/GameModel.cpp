#include "model/GameModel.h"

namespace {

constexpr Milliseconds frameTime = 16ms;

} // namespace

GameModel::GameModel(QObject *parent) : GameSignals(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &GameModel::wake);
}

Direction GameModel::intent(int snake) const
{
    return m_seats[snake].nextTurn().value_or(world().snakes[snake].heading);
}

Clock::duration GameModel::moveDuration() const
{
    return std::chrono::duration_cast<Clock::duration>(
        (world().isChoosing() ? choiceTime : world().tickDuration) / m_pace);
}

void GameModel::setPace(double pace)
{
    // The next move comes a whole move after the last, so changing the pace to and fro gains no time.
    const Instant lastMove = m_due - moveDuration();
    m_pace = pace;
    if (m_phase == Phase::Playing && !m_inLastMoment)
        wakeAt(std::max(now(), lastMove + moveDuration()));
}

Direction GameModel::lastIntent(int snake) const
{
    return m_seats[snake].lastTurn().value_or(world().snakes[snake].heading);
}

void GameModel::load(Game game, const SharedTimeline &ghost)
{
    m_timer.stop();
    m_game = std::move(game);
    m_ghost = ghost ? std::optional(Ghost(ghost, world().ticks)) : std::nullopt;
    m_seats.assign(world().snakeCount(), {});
    m_inLastMoment = false;
    if (!m_game.canAdvance())
        m_phase = phaseAtEnd();
    else
        m_phase = world().ticks == 0 ? Phase::Ready : Phase::Paused;
    emit loaded();
    emit phaseChanged(m_phase);
}

void GameModel::rewindTo(int tick)
{
    Game earlier = m_game;
    earlier.rewindTo(tick);
    load(std::move(earlier), m_ghost ? m_ghost->timeline() : nullptr);
}

void GameModel::setPilot(int snake, std::shared_ptr<Pilot> pilot)
{
    const bool wasWaiting = waitsForPlayer();
    m_seats[snake] = Seat(std::move(pilot));
    if (wasWaiting && m_phase == Phase::Playing)
        wakeAt(now() + moveDuration());
    emit intentChanged();
}

void GameModel::steer(Direction direction, int snake)
{
    // A puzzle has no clock that a pause could stop.
    const bool isOpen =
        m_phase == Phase::Ready || isRunning()
        || (m_phase == Phase::Paused && (m_game.category().isTurnBased() || world().awaitsInput()));
    if (!isOpen || snake >= world().snakeCount() || hasPilot(snake) || world().isChoosing())
        return;
    if (world().awaitsInput())
        return answer(direction);
    if (waitsForSteps())
        return takeStep(direction);
    if (m_phase == Phase::Ready && world().snakeCount() > 1)
        return declareReady(snake);
    const bool queued = m_seats[snake].pushTurn(direction, world(), snake);
    if (queued)
        emit intentChanged();

    if (m_phase == Phase::Ready)
        play();
    else if (queued && m_inLastMoment && !hasOverslept())
        moveAndSchedule(now());
}

void GameModel::choose(int option)
{
    if (world().isChoosing() && !hasEnded() && !hasPilot(0))
        answer(Run::encodeOption(option));
}

void GameModel::answer(Direction input)
{
    if (!world().allows(0, input))
        return emit refused(input, Crash::None);
    m_seats[0].dropTurns();
    m_seats[0].setMove(input);
    setPhase(Phase::Playing);
    moveAndSchedule(now());
}

std::optional<int> GameModel::getTicksSinceCatch() const
{
    return world().snakes.front().lastCatchTick.transform([this](int tick) { return world().ticks - tick; });
}

void GameModel::play()
{
    if (isRunning())
        return;
    playAfterAMove();
    if (m_phase == Phase::Playing)
        moveAndSchedule(now());
}

void GameModel::playAfterAMove()
{
    if (m_phase != Phase::Ready && m_phase != Phase::Paused)
        return;
    setPhase(Phase::Playing);
    wakeAt(now() + moveDuration());
}

void GameModel::pause()
{
    if (!isRunning())
        return;
    for (Seat &seat : m_seats)
        seat.dropTurns();
    emit intentChanged();
    setPhase(Phase::Paused);
}

void GameModel::resume()
{
    if (m_phase != Phase::Ready && m_phase != Phase::Paused)
        return;
    if (waitsForPlayer())
        return setPhase(Phase::Playing);
    m_countdown = countdownSteps;
    setPhase(Phase::Resuming);
    wakeAt(now() + countdownStep);
    emit countdownChanged(m_countdown);
}

void GameModel::advance()
{
    if (hasEnded())
        return;
    const Decision::Kind decision = askPilots();
    if (decision == Decision::Kind::Move)
        emit moved(playTick());
    endIfOver(decision);
}

Decision::Kind GameModel::askPilots()
{
    for (int snake = 0; snake < world().snakeCount(); ++snake) {
        if (const Decision::Kind decision = m_seats[snake].decide(world(), snake);
            decision != Decision::Kind::Move)
            return decision;
    }
    return Decision::Kind::Move;
}

GameEvents GameModel::playTick()
{
    TickInput input(world().snakeCount());
    for (int snake = 0; snake < world().snakeCount(); ++snake)
        input.snakes[snake] = m_seats[snake].takeMove(world().snakes[snake].heading);
    if (m_ghost)
        m_ghost->advance();
    GameEvents events = m_game.advance(input);
    // Turns that were meant for one end of a snake make no sense at the other.
    for (int snake = 0; snake < world().snakeCount(); ++snake) {
        if (world().snakes[snake].heading != input.snakes[snake].direction || world().awaitsInput())
            m_seats[snake].dropTurns();
    }
    return events;
}

void GameModel::skipAhead(Instant due)
{
    // Half of the frame is left for painting and input, however slow the pilots are.
    const Instant deadline = now() + frameTime / 2;
    Instant next = due;
    Decision::Kind decision = Decision::Kind::Move;
    while (next < due + frameTime && m_game.canAdvance() && now() < deadline
           && (decision = askPilots()) == Decision::Kind::Move) {
        playTick();
        next += moveDuration();
    }
    wakeAt(std::max(next, due + frameTime));
    emit skippedAhead();
    endIfOver(decision);
}

void GameModel::endIfOver(Decision::Kind decision)
{
    if (decision == Decision::Kind::Resign || !m_game.canAdvance())
        setPhase(phaseAtEnd());
}

void GameModel::setPhase(Phase phase)
{
    m_timer.stop();
    m_inLastMoment = false;
    m_phase = phase;
    emit phaseChanged(phase);
}

GameModel::Phase GameModel::phaseAtEnd() const
{
    return world().outcome == Outcome::Won ? Phase::Won : Phase::Over;
}

void GameModel::wakeAt(Instant due)
{
    // A listener may have paused the game from phaseChanged().
    if (!isRunning() || (world().awaitsInput() && !hasPilot(0)))
        return;
    m_due = due;
    m_dueByCalendar = std::chrono::system_clock::now() + std::chrono::ceil<Milliseconds>(due - now());
    if (!m_clock)
        m_timer.start(std::max(0ms, std::chrono::floor<Milliseconds>(due - now())));
}

void GameModel::declareReady(int snake)
{
    // The key is no turn, which could send a snake that nobody has found yet into a wall.
    m_seats[snake].isReady = true;
    emit intentChanged();
    for (int other = 0; other < world().snakeCount(); ++other) {
        if (!isReady(other))
            return;
    }
    // With a countdown, so that whoever presses last has no head start.
    resume();
}

void GameModel::takeStep(Direction direction)
{
    if (!world().allows(0, direction))
        return;
    if (const Crash cause = planMove(world(), direction).collision.cause;
        cause != Crash::None && m_game.category().isTurnBased())
        return emit refused(direction, cause);
    setPhase(Phase::Playing);
    m_seats[0].pushTurn(direction, world(), 0);
    advance();
}

void GameModel::wake()
{
    if (waitsForPlayer())
        return;
    if (hasOverslept()) {
        pause();
    } else if (m_phase == Phase::Resuming) {
        countDown();
    } else if (!m_inLastMoment && isAboutToCrash()) {
        m_inLastMoment = true;
        wakeAt(now()
               + (getTicksSinceCatch().value_or(2) < 2
                      ? lastMomentAfterCatch
                      : std::min<Clock::duration>(lastMoment, moveDuration() / 2)));
    } else {
        // Keeping to the plan cancels the timer's jitter, but a stall is never caught up.
        constexpr auto jitter = 5ms;
        moveAndSchedule(now() - m_due > jitter ? now() : m_due);
    }
}

void GameModel::countDown()
{
    if (--m_countdown > 0) {
        wakeAt(m_due + countdownStep);
    } else {
        setPhase(Phase::Playing);
        wakeAt(now() + moveDuration());
    }
    emit countdownChanged(m_countdown);
}

void GameModel::moveAndSchedule(Instant due)
{
    m_inLastMoment = false;
    if (moveDuration() < frameTime)
        return skipAhead(due);
    const int ticks = world().ticks;
    advance();
    const bool pilotWaits = world().ticks == ticks;
    const bool holds = getTicksSinceCatch() == 0 && world().snakeCount() == 1 && m_pace <= 1;
    if (m_phase == Phase::Playing)
        wakeAt(due + (pilotWaits ? frameTime : moveDuration() + (holds ? catchHold : 0ms)));
}

bool GameModel::isAboutToCrash() const
{
    return world().snakeCount() == 1 && !hasPilot(0) && !m_seats[0].nextTurn()
           && planMove(world(), intent(0)).collision.cause != Crash::None;
}

bool GameModel::hasOverslept() const
{
    // The steady clock stands still while the computer is suspended, but the calendar's does not.
    return now() - m_due > longestStall
           || (!m_clock && std::chrono::system_clock::now() - m_dueByCalendar > longestStall);
}
