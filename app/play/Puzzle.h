#pragma once

#include "app/modes/Mode.h"
#include "model/steering/Solver.h"

/// Undo, redo and hints for the puzzle that a model holds.
class Puzzle : public QObject
{
    Q_OBJECT

public:
    static constexpr QKeyCombination undoKey{Qt::Key_Backspace};
    static constexpr QKeyCombination redoKey{Qt::CTRL | Qt::Key_Y};
    static constexpr QKeyCombination hintKey{Qt::Key_F3};

    explicit Puzzle(GameModel &model) : m_model(model) {}

    /// For a game that has just been put on the board.
    void reset();
    /// Whether the model holds a puzzle that is not solved yet.
    bool isActive() const { return m_model.game().category().isTurnBased() && !m_model.hasEnded(); }
    bool canUndo() const { return isActive() && (m_model.world().ticks > 0 || !m_restarted.empty()); }
    bool canRedo() const { return isActive() && !m_undone.empty(); }
    /// To be called after every tick.
    void noteMove();
    /// To be called when the model has refused a fatal move.
    void noteRefusal(Crash cause);
    void undo();
    void redo();
    /// Takes back all moves as one step of undo. The game stays the same one, so a hint goes on counting.
    void restart();
    /// The answer comes later. It marks the game as helped.
    void askForHint();

    /// What the player should know now; often nothing.
    QString message() const;
    /// Replaces the score, the hint and the choices of `content`. A puzzle is never ready or paused.
    void describe(PanelContent &content, ModeHost &host);

signals:
    /// The game differs from the one that was saved, even if it has no more moves.
    void rewritten();
    void changed();

private:
    void undoRestart();
    void replaceGame(Game game);
    void forgetAdvice();

    GameModel &m_model;
    /// The next one to redo is last.
    std::vector<Direction> m_undone;
    /// The game before each restart, the latest last.
    std::vector<Game> m_restarted;
    std::optional<Hint> m_hint;
    bool m_isThinking = false;
    /// Why the last move was not made.
    Crash m_refusal = Crash::None;
    /// Tells the hint that is awaited from late ones.
    int m_request = 0;
};
