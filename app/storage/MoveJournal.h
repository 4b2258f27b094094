#pragma once

#include "app/platform/Paths.h"
#include "model/replay/Game.h"

#include <QFile>
#include <QThreadPool>
#include <QUuid>

/// Logs every move of a stored game that is still being played, so that killing the program takes none back.
///
/// The file is a line with the first tick's number, and then a digit for each living snake in each tick. It
/// is written on a thread of its own and never synced. If it cannot be written, the last save still stands.
class MoveJournal
{
public:
    MoveJournal() { m_thread.setMaxThreadCount(1); }

    static QString getPath(const Paths &paths, const QUuid &game);
    /// The games that have a journal.
    static QList<QUuid> listGames(const Paths &paths);
    /// Plays the moves in the journal at `path` that `game` lacks.
    static void apply(const QString &path, Game &game);

    bool isOpen() const { return m_file != nullptr; }
    /// Begins a journal at `path` with the moves after `firstTick`.
    void open(const QString &path, int firstTick);
    /// Logs the moves that `game` has made since the last call.
    void append(const Game &game);
    void close();

private:
    /// Only m_thread reads and writes it.
    std::shared_ptr<QFile> m_file;
    int m_nextTick = 0;
    QThreadPool m_thread;
};
