#pragma once

#include "model/GameModel.h"

/// A time that moves only when the test says so.
class TestClock
{
public:
    void drive(GameModel &model)
    {
        model.setClock([this] { return m_now; });
    }

    /// Wakes the model whenever it asks to be woken.
    void pass(GameModel &model, Clock::duration time)
    {
        const Instant end = m_now + time;
        for (auto due = model.nextWakeUp(); due && *due <= end; due = model.nextWakeUp()) {
            m_now = std::max(m_now, *due);
            model.wake();
        }
        m_now = end;
    }

    /// Time in which the program does not run.
    void stall(Clock::duration time) { m_now += time; }

private:
    Instant m_now{1h};
};
