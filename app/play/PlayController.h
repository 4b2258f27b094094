#pragma once

#include "app/play/ReplayLoader.h"
#include "app/play/ReplayPlayer.h"
#include "app/play/Session.h"

struct Challenge;

/// Decides what is on the board: the player's game, or a replay.
class PlayController : public QObject
{
    Q_OBJECT

public:
    PlayController(Profile &profile, const Launch &launch,
                   const Session::Calendar &calendar = QDateTime::currentDateTimeUtc);

    Session &session() { return m_session; }
    ReplayPlayer &player() { return m_player; }
    ReplayLoader &loader() { return m_loader; }
    Activity &activity() { return *m_activity; }
    bool isWatching() const { return m_activity == &m_player; }
    /// The one being watched, or else the player's latest. None if there is none.
    std::optional<Recording> recording() const;
    bool hasRecording() const { return isWatching() || m_session.lastReplay(); }

    // Each of these ends with the player's game on show.
    void showSession();
    void start(SharedMode mode);
    void tryOut(const Challenge &challenge);
    /// Plays it, and keeps it in My Levels.
    void openLevel(const Challenge &challenge);
    void playAgain();
    void reopen(const QUuid &id);
    void race(const QUuid &id);
    void raceBest();

    // Each of these pauses the player's game and leaves it as it is.
    void watchLatest();
    void watch(const QUuid &id);
    /// Watches a replay, or plays a level.
    void openFile(const QString &path);
    /// The same for a code amid other words.
    void openText(const QString &text);

    /// Pauses the player's game. A replay needs no one's attention, and runs on.
    void pause() { m_session.model().pause(); }

signals:
    /// The player has turned to a game or to a replay.
    void activityStarted();
    /// The activity's content is no longer the same.
    void changed();
    void soundRequested(Effect effect);
    void problem(const QString &message);
    /// An opened file is a picture that has to be mended before it can be played.
    void editRequested(const QString &path);
    /// An opened text has several codes, of which only the first is on the board.
    void codesFound(const ShareCodes &codes);

private:
    void raceGhost(const LoadedReplay &ghost);

    enum class Opening { Watch, InviteToRace };
    ReplayLoader::Done thenWatch(Opening opening = Opening::Watch);

    Profile &m_profile;
    Session m_session;
    ReplayPlayer m_player;
    Activity *m_activity = &m_session;
    ReplayLoader m_loader;
};
