#pragma once

#include "app/records/Records.h"
#include "model/formats/ReplayFormat.h"
#include "model/formats/ShareCode.h"
#include "model/replay/Timeline.h"

/// A game with who played it and when, as far as that is known.
struct Recording {
    Replay replay;
    QString player{};
    QDateTime date{};

    /// It takes as long as playing all the moves.
    SharedGame played() const { return {Game::replayed(replay), player, date}; }
};

/// A checked Recording.
struct LoadedReplay {
    SharedTimeline timeline{};
    QString player{};
    QDateTime date{};
};

/// Reads and checks replays off the window's thread.
class ReplayLoader : public QObject
{
    Q_OBJECT

public:
    using Done = std::function<void(const LoadedReplay &loaded)>;
    static constexpr int progressSteps = 100;

    explicit ReplayLoader(Records &records) : m_records(records) {}
    ~ReplayLoader() override { cancel(); }

    // Each of these cancels the one before it.
    void loadFile(const QString &path, const Done &done);
    void loadStored(const QUuid &id, const Done &done);
    /// `code` is one of ShareCodes::games.
    void loadCode(const QByteArray &code, const Done &done);
    void load(const Recording &recording, const Done &done);
    void cancel();

signals:
    /// The work has a progress, and can be cancelled.
    void started(const QFuture<void> &work);
    void refused(const QString &message);

private:
    void start(const QString &name, const std::function<QJsonObject()> &read, const Done &done);

    Records &m_records;
    QFuture<void> m_work;
    /// Tells a late answer from the one that is awaited.
    int m_request = 0;
};
