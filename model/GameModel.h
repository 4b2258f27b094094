#pragma once

#include "model/GameSignals.h"
#include "model/replay/Ghost.h"
#include "model/steering/Seat.h"

#include <QTimer>

#include <memory>

/// Plays a Game against the clock. It owns the one gameplay timer and the phase.
class GameModel : public GameSignals
{
    Q_OBJECT

public:
    static constexpr int countdownSteps = 3;
    static constexpr Milliseconds countdownStep = 400ms;
    /// How long a fatal move waits for a turn, at most.
    static constexpr Milliseconds lastMoment = 60ms;
    /// The same, in the two moves after a coil has caught something, when the head faces its own body.
    static constexpr Milliseconds lastMomentAfterCatch = 400ms;
    /// The move after a catch comes so much later.
    static constexpr Milliseconds catchHold = 60ms;
    /// How long a pilot's or a replay's choice is on show.
    static constexpr Milliseconds choiceTime = 1800ms;
    /// After the program was frozen for longer, the game wakes paused.
    static constexpr Milliseconds longestStall = 1s;

    explicit GameModel(QObject *parent = nullptr);

    const Game &game() const { return m_game; }
    const WorldState &world() const { return m_game.world(); }
    Phase phase() const { return m_phase; }
    bool isRunning() const { return m_phase == Phase::Playing || m_phase == Phase::Resuming; }
    bool hasEnded() const { return m_phase == Phase::Over || m_phase == Phase::Won; }
    /// Steps left while Resuming.
    int countdown() const { return m_countdown; }
    /// Where a snake will go next, as far as its player has said.
    Direction intent(int snake) const;
    /// Where it will head once it has made all the turns that wait.
    Direction lastIntent(int snake) const;
    /// Several snakes wait on a ready board until every player has pressed a direction.
    bool isReady(int snake) const { return hasPilot(snake) || m_seats[snake].isReady; }
    bool hasPilot(int snake) const { return m_seats[snake].hasPilot(); }
    /// Of the first snake's pilot.
    std::vector<Cell> plannedPath() const { return m_seats[0].plannedPath(world()); }
    /// Real time from one move to the next.
    Clock::duration moveDuration() const;

    const std::optional<Ghost> &ghost() const { return m_ghost; }

    /// Replaces the game, with players in all seats. One that is under way comes paused.
    void load(Game game, const SharedTimeline &ghost = {});
    /// How many times faster than its rules the game runs.
    void setPace(double pace);
    double pace() const { return m_pace; }
    /// A stepwise game has no clock while its player steers: each direction is one move.
    void setStepwise(bool isStepwise) { m_isStepwise = isStepwise; }
    bool waitsForSteps() const { return (m_isStepwise || m_game.category().isTurnBased()) && !hasPilot(0); }
    /// Whether no tick comes before the player's next input.
    bool waitsForPlayer() const { return waitsForSteps() || (world().awaitsInput() && !hasPilot(0)); }
    void setKind(Kind kind) { m_game.setKind(kind); }
    /// Null gives the snake back to its player.
    void setPilot(int snake, std::shared_ptr<Pilot> pilot);

    /// A player's direction. It starts a ready game.
    void steer(Direction direction, int snake = 0);
    /// Answers the choice of a run, also while paused. An `option` that is not on offer is ignored.
    void choose(int option);
    /// Runs a ready or paused game from this moment, with no countdown.
    void play();
    /// Like play(), but the position stays for a whole move first.
    void playAfterAMove();
    void pause();
    /// Runs a ready or paused game after the countdown and a full tick.
    void resume();
    /// Takes back every move of a lone player's game after `tick`.
    void rewindTo(int tick);

    /// Plays one tick now, unless a pilot waits.
    void advance();

    Instant now() const { return m_clock ? m_clock() : Clock::now(); }
    /// With a clock of the caller's the timer never runs: call wake() when nextWakeUp() has come.
    void setClock(std::function<Instant()> clock) { m_clock = std::move(clock); }
    std::optional<Instant> nextWakeUp() const
    {
        return isRunning() && !waitsForPlayer() ? std::optional(m_due) : std::nullopt;
    }
    /// Does what is due. The timer calls this.
    void wake();

signals:

    void countdownChanged(int stepsLeft);

    /// In a puzzle or a waiting run, this move would have been fatal, and was not made.
    void refused(Direction move, Crash cause);

private:
    void setPhase(Phase phase);
    Phase phaseAtEnd() const;
    void wakeAt(Instant due);
    void countDown();
    void declareReady(int snake);
    void takeStep(Direction direction);
    /// Ends the wait of a run with `input`, if it allows that.
    void answer(Direction input);
    /// The ticks since the first snake's last catch; none if it has made none.
    std::optional<int> getTicksSinceCatch() const;
    /// Move, unless a pilot waits or resigns.
    Decision::Kind askPilots();
    GameEvents playTick();
    void skipAhead(Instant due);
    void endIfOver(Decision::Kind decision);
    void moveAndSchedule(Instant due);
    bool isAboutToCrash() const;
    bool hasOverslept() const;

    Game m_game{Setup()};
    std::optional<Ghost> m_ghost;
    /// Indexed by snake.
    std::vector<Seat> m_seats{1};

    double m_pace = 1;
    Phase m_phase = Phase::Ready;
    QTimer m_timer{this};
    std::function<Instant()> m_clock;
    Instant m_due;
    std::chrono::system_clock::time_point m_dueByCalendar;
    int m_countdown = 0;
    bool m_inLastMoment = false;
    bool m_isStepwise = false;
};
