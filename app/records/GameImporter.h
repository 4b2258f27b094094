#pragma once

#include "app/platform/JsonFile.h"
#include "app/storage/Storage.h"

/// Adds games that the store does not have, in batches. Of two with the same date, the first added is the
/// newer.
class GameImporter
{
public:
    /// Each game that cannot be stored is named through `complain`.
    GameImporter(Storage &storage, Complain complain) : m_storage(storage), m_complain(std::move(complain)) {}

    /// Checks `replay` by playing it, and queues it. `source` names it in a message. Throws Refusal.
    void add(const QJsonObject &replay, Origin origin, const QString &source, const Game::Progress &progress);
    /// Stores the queued games.
    void flush();

    int addedCount() const { return m_addedCount; }
    int knownCount() const { return m_knownCount; }
    bool hasFailed() const { return m_error.has_value(); }

private:
    struct Candidate {
        GameEntry entry;
        Replay replay;
        bool isDated;
        QString source;
    };

    /// The id to store `candidate` under: a new one, or that of an earlier save. None if it is there already.
    static std::optional<QUuid> findTargetId(GameStore &store, const Candidate &candidate);

    Storage &m_storage;
    Complain m_complain;
    std::vector<Candidate> m_queue;
    qint64 m_queuedBytes = 0;
    std::optional<qint64> m_nextNumber;
    int m_addedCount = 0;
    int m_knownCount = 0;
    /// Why a batch could not be stored.
    std::optional<QString> m_error;
};
