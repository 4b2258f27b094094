#pragma once

#include "view/board/BoardWidget.h"

#include <QBackingStore>
#include <QTest>

/// A board on screen, in a time that only the test moves on.
class Stage
{
public:
    Stage(const Game &game, const Theme &theme, QSize size)
    {
        model.load(game);
        model.setClock([this] { return m_now; });
        board.setTheme(theme);
        // At a fractional scale, an odd offset puts the board's corner inside a pixel.
        board.setGeometry({QPoint(1, 3), size});
        m_window.resize(size + QSize(1, 3));
        m_window.show();
        if (!QTest::qWaitForWindowExposed(&m_window))
            qFatal("The board did not appear");
        board.showFrame();
    }

    Instant now() const { return m_now; }

    /// Paints what the board has asked to have painted, and no more.
    void showFrameAfter(Clock::duration time)
    {
        m_now += time;
        board.showFrame();
    }

    /// Lets time pass as the timers of the model and the board would.
    void run(Clock::duration time)
    {
        const Instant end = m_now + time;
        while (m_now < end) {
            QCoreApplication::sendPostedEvents();
            m_now = std::max(
                m_now, std::min({end, model.nextWakeUp().value_or(end), board.nextFrame().value_or(end)}));
            if (model.nextWakeUp() == m_now)
                model.wake();
            if (board.nextFrame().value_or(Instant::max()) <= m_now)
                board.showFrame();
        }
    }

    /// What is on the screen.
    QImage picture() { return static_cast<QImage *>(m_window.backingStore()->paintDevice())->copy(); }

    QImage repainted()
    {
        board.update();
        board.showFrame();
        return picture();
    }

    GameModel model;

private:
    QWidget m_window;
    Instant m_now = Clock::now();

public:
    BoardWidget board{model, model, &m_window};
};
