#pragma once

#include "app/settings/Entrant.h"
#include "app/sound/Effects.h"
#include "model/GameModel.h"
#include "view/panel/PanelContent.h"

/// What the window can be showing: a game being played, or one being watched.
///
/// It is its model's only listener, and passes each change on in this order: picture (gameSignals()), state
/// (the virtual functions), panel (changed()), sound, speech.
class Activity : public QObject
{
    Q_OBJECT

public:
    GameModel &model() { return m_model; }
    const GameModel &model() const { return m_model; }
    /// The model's signals, relayed for the board.
    const GameSignals &gameSignals() const { return m_relay; }

    /// Of the category of the game on the board.
    const std::optional<MedalScores> &medals() const { return m_medals; }

    virtual PanelContent content() = 0;
    virtual void steer(Direction direction, Controller controller) = 0;
    /// Like steer(), for a key or a pad, whose meaning can depend on the heading.
    virtual void pressDirection(Direction direction, Controller controller) { steer(direction, controller); }
    virtual void togglePause() = 0;

signals:
    /// content() is no longer the same.
    void changed();
    void soundRequested(Effect effect);
    /// The game on the board has just reached the score for `medal`.
    void medalReached(Medal medal);
    /// The snakes have moved, and all else has been told.
    void tickPlayed();

protected:
    Activity();

    /// Called after one tick, or after several at once. Returns whether content() changes with every tick.
    virtual bool applyTicks() { return true; }
    virtual void applyPhase() {}

    /// Emits changed(), unless it is suspended.
    void notifyChange();
    void setChangesSuspended(bool isSuspended) { m_areChangesSuspended = isSuspended; }

private:
    void onLoaded();
    void onMoved(const GameEvents &events);
    void updateReachedMedal();

    GameModel m_model{this};
    GameSignals m_relay{this};
    bool m_areChangesSuspended = false;
    /// The category that m_medals belongs to.
    std::optional<Category> m_medalCategory;
    std::optional<MedalScores> m_medals;
    Medal m_reachedMedal = Medal::None;
};
