#pragma once

#include "app/records/Profile.h"
#include "app/storage/MoveJournal.h"
#include "model/GameModel.h"

#include <QTimer>

/// Stores whatever game a model holds: every few seconds while it runs, and for good when it ends.
///
/// It writes nothing before a move, so a resumed game keeps its name and date until it is played on.
class Autosaver : public QObject
{

public:
    /// `context` gives what it takes, beside the game, to go on after a relaunch. `calendar` gives the time.
    Autosaver(Profile &profile, const GameModel &model, std::function<QJsonObject()> context,
              std::function<QDateTime()> calendar);
    /// A game that is still open stays open, for the next launch.
    ~Autosaver() override;

    /// Leaves the model's game to the history. Call it before that game is replaced.
    void endGame();
    /// The model holds another game: a new one, or the stored one with this id.
    void beginGame(const QUuid &stored = {});
    /// To be called after every tick.
    void noteMove();
    /// To be called whenever the game stops running. If that stores an ended game, the future gives its
    /// standing.
    std::optional<QFuture<Standing>> noteStop();
    /// Saves the game as it stands, even without a move.
    QFuture<Standing> saveNow();
    /// Saves the game if it differs from the saved one.
    void saveIfChanged();
    /// For a game that has changed otherwise than by a further move.
    void saveSoon();
    /// Also makes it the name for the games to come.
    void rename(const QUuid &id, const QString &player);

    QUuid id() const { return m_id; }
    /// The last game that was left to the history.
    QUuid lastStored() const { return m_lastStored; }
    const QString &player() const { return m_player; }

private:
    bool hasUnsavedMoves() const { return !m_id.isNull() && m_model.world().ticks > m_savedTicks; }
    QFuture<Standing> store(bool isOpen);
    /// Call it after the last save of a game. The file stays if that save fails.
    void closeJournal();

    Profile &m_profile;
    const GameModel &m_model;
    std::function<QJsonObject()> m_context;
    std::function<QDateTime()> m_calendar;
    MoveJournal m_journal;
    /// Null while the model is being given another game.
    QUuid m_id;
    QUuid m_lastStored;
    QString m_player;

    int m_firstTick = 0;
    int m_savedTicks = 0;
    /// The database names this window as the game's owner.
    bool m_isOwned = false;
    QFuture<Standing> m_saving;
    QTimer m_timer{this};
};
