#pragma once

#include "app/platform/Paths.h"
#include "app/storage/GameStore.h"
#include "app/storage/InstanceLock.h"

/// Which window has which unfinished game, so that no two play the same one.
class OpenGames
{
public:
    OpenGames(GameStore &store, InstanceLock &window, const Paths &paths)
        : m_store(store), m_window(window), m_paths(paths)
    {
    }

    /// The latest game that was open in a window that has gone.
    std::optional<OpenGame> adoptOrphan();
    /// Leaves such games to the history.
    void releaseOrphans();
    /// Throws Refusal if it cannot be played on.
    OpenGame reopen(const QUuid &id);
    void release(const QUuid &id);

private:
    struct Claim {
        QUuid game;
        QString owner;
    };

    /// Adds the moves that windows made after their last save and before they were killed.
    void applyJournals();
    QJsonObject readContext(const QUuid &id);
    /// The latest first.
    std::vector<Claim> orphans();
    /// None if the game has ended, or another window was quicker.
    std::optional<OpenGame> takeFrom(const Claim &claim);

    GameStore &m_store;
    InstanceLock &m_window;
    const Paths &m_paths;
};
