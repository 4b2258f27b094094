#pragma once

#include "app/input/InputDevice.h"
#include "app/settings/Settings.h"

#include <QTimer>

class DirectionPad;
class GameView;

/// Fingers and the mouse: swipes on the board, and the on-screen buttons.
class Pointer : public InputDevice
{
    Q_OBJECT

public:
    explicit Pointer(GameView &view);

    void setButtons(Buttons wish);
    void setPaused(bool isPaused);
    /// While a game runs, the pointer is hidden except for a second after it has moved.
    void setRunning(bool isRunning);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void updateCursor();
    void follow(QPoint position);
    void tap(QPoint position);

    GameView &m_view;
    /// Made when first needed.
    DirectionPad *m_pad = nullptr;
    Buttons m_wish = Buttons::Never;
    bool m_hasTouchScreen;
    bool m_isPaused = false;
    bool m_isRunning = false;
    /// Where the present stroke of a swipe began.
    QPoint m_anchor;
    std::optional<Direction> m_stroke;
    QTimer m_hideTimer{this};
};
