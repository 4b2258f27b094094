#pragma once

#include "app/input/DoubleClickFilter.h"
#include "app/input/Gamepads.h"
#include "app/input/Keyboard.h"
#include "app/input/Pointer.h"
#include "app/play/PlayController.h"

/// Every input device, set up as the player prefers and heard by the game.
class Inputs : public QObject
{
    Q_OBJECT

public:
    Inputs(const Settings &settings, PlayController &play, GameView &view);

    /// Gamepads are looked for only from here on, to start faster.
    void warmUp() { m_gamepads.open(); }
    /// Away from the board, a pad's press is first offered to this, which tells whether it has taken it.
    void setAdmission(std::function<bool(Controller)> admit) { m_admit = std::move(admit); }
    /// For when the board loses the focus.
    void releaseKeys() { m_keyboard.releaseKeys(); }
    bool hasGamepad() const { return m_pads > 0; }

signals:
    void gamepadsChanged();

private:
    void connectGamepads();
    /// Pauses, goes on, or at a result plays again.
    void pressStart();

    PlayController &m_play;
    GameView &m_view;
    Keyboard m_keyboard;
    Pointer m_pointer;
    Gamepads m_gamepads;
    std::function<bool(Controller)> m_admit;
    int m_pads = 0;
    /// The set of keys that steered last.
    int m_lastKeySet = 0;
    DoubleClickFilter m_doubleClickFilter;
};
