#pragma once

#include "app/modes/Mode.h"
#include "app/play/Activity.h"
#include "app/play/Autosaver.h"
#include "app/play/Coach.h"
#include "app/play/Launch.h"
#include "app/play/Puzzle.h"
#include "app/records/Trophies.h"
#include "app/settings/Options.h"

enum class Driver { Player, Autopilot, FastAutopilot };

/// Runs a Mode: the player's own game, and the one after it.
class Session : public Activity, public ModeHost
{
    Q_OBJECT

public:
    Session(Profile &profile, const Launch &launch, Calendar calendar = QDateTime::currentDateTimeUtc);

    PanelContent content() override;
    void steer(Direction direction, Controller controller) override;
    void pressDirection(Direction direction, Controller controller) override;
    void togglePause() override;
    /// While it is held, a solo game's clock runs faster. Game time does not change.
    void setHurried(bool isHeld);

    void start(SharedMode mode) override;
    /// Carries out PlayAgain and SkipToEnd, and emits commandRequested() for all others.
    void trigger(Command command) override;
    /// Restarts an unsolved puzzle, and otherwise starts the next game.
    void playAgain();

    /// A game that the autopilot takes ranks as far as its player got; the rest is another game.
    void setDriver(Driver driver);
    Driver driver() const;
    bool allowsAutopilot() const
    {
        return !model().hasEnded() && model().world().snakeCount() == 1 && !m_puzzle.isActive();
    }
    /// Plays on a stored game that is unfinished.
    void reopen(const QUuid &id);
    /// Does what was put off to start faster, which includes bringing back the last launch's game.
    void warmUp();
    /// How long the panel waits for an ended game to be stored and reviewed, before it shows the result
    /// without.
    void setResultTimeout(Milliseconds timeout) { m_resultTimer.setInterval(timeout); }

    const Mode &mode() const { return *m_mode; }
    const EffectiveRules &effectiveRules() const { return m_effectiveRules; }
    Puzzle &puzzle() { return m_puzzle; }
    /// None until the game has ended.
    const std::optional<GameResult> &result() const { return m_result; }
    const std::optional<RetryPoint> &retryPoint() const { return m_retryPoint; }
    Autosaver &autosaver() { return m_autosaver; }
    /// The game on the board if it has made a move, or else the one before.
    const Replay *lastReplay() const;
    /// Of the category, with the game on the board.
    int best() const { return std::max(model().game().score(), records().best(m_categoryKey)); }
    /// Without the game on the board.
    int bestToBeat() const { return m_bestToBeat; }
    bool isNewBest() const;

    /// Whether the game on the board comes from the store, and has not run since.
    bool isRestored() const { return m_isRestored; }
    /// Whether a setting has changed that the game under way cannot follow.
    bool hasChangesWaiting() const { return m_hasChangesWaiting; }

signals:
    void commandRequested(Command command);
    /// mode() is another one, or allows other settings.
    void modeChanged();
    void bestPassed();

protected:
    bool applyTicks() override;
    void applyPhase() override;

private:
    void loadNextGame();
    void updateEffectiveRules();
    void load(Game game, const QUuid &stored = {});
    void adopt(const OpenGame &open, bool isStillWanted);
    /// Brings back the last try at the puzzle on the board, if that was left unfinished.
    void resumeHalfSolved();
    void rememberMode();
    /// Replaces a ready board that is no longer what the mode would give. True if it did.
    bool renewReadyBoard();
    void onRulesChanged();
    void onRecordsChanged();
    GameResult computeResult() const;
    /// Computes the result, and has the game stored and reviewed. The panel is built once that is done.
    void finishGame();
    /// Passes the value of `future` to `apply`, unless another game has been loaded by then.
    template <typename Value, typename Apply>
    void awaitResultPart(const QFuture<Value> &future, Apply apply);
    void applyStanding(const Standing &standing);
    void publishResult();
    void loadBestWin();
    /// Restarts a ready board whose ghost may have changed.
    void renewGhost();
    SharedTimeline bestGame() const
    {
        return m_bestWinCategory == m_categoryKey ? m_bestWin.timeline : nullptr;
    }
    /// Notes what the records are without the game on the board.
    void noteRecordsBefore();
    void watchForMidnight();

    Profile &m_profile;
    SharedMode m_mode;
    /// Of m_mode, as the game on the board was loaded.
    ModeInfo m_modeInfo;
    /// The mode that the set-up options asked for, which is not remembered.
    SharedMode m_launchMode;
    /// What the mode would have given when the game on the board began.
    Category m_offered;
    EffectiveRules m_effectiveRules{nullptr, {}};
    QString m_categoryKey;
    int m_bestToBeat = 0;
    bool m_hasChangesWaiting = false;
    bool m_isHurryHeld = false;
    bool m_isRestored = false;
    bool m_hasPassedBest = false;

    bool m_resumesAtLaunch;
    std::optional<Replay> m_formerReplay;
    QTimer m_midnight{this};
    int m_gamesBefore = 0;
    /// None until the stored games have been read.
    std::optional<std::vector<const Trophy *>> m_trophiesBefore;
    BestWin m_bestWin;
    QString m_bestWinCategory;
    std::optional<GameResult> m_result;
    std::optional<RetryPoint> m_retryPoint;
    int m_pendingResultParts = 0;
    /// Runs while the result is not on show yet.
    QTimer m_resultTimer{this};
    /// Tells the answers about the game on the board from those about an earlier one.
    int m_loadCount = 0;
    Puzzle m_puzzle{model()};
    // Last, because it saves the game as it goes.
    Autosaver m_autosaver;
};
