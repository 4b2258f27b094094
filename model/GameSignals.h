#pragma once

#include "model/rules/GameEvent.h"

#include <QObject>

/// The signals that a board needs to follow a game. GameModel emits them, and its listener passes them on.
class GameSignals : public QObject
{
    Q_OBJECT

public:
    /// Resuming is the countdown between Paused and Playing.
    enum class Phase { Ready, Playing, Paused, Resuming, Over, Won };
    Q_ENUM(Phase)

    using QObject::QObject;

signals:
    void loaded();
    void moved(const GameEvents &events);
    /// At a pace too fast to see, a frame's worth of ticks gives this one signal in place of moved().
    void skippedAhead();
    void phaseChanged(GameSignals::Phase phase);
    void intentChanged();
};
