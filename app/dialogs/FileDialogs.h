#pragma once

#include <QString>

#include <functional>

class QWidget;

struct FileType {
    /// A source text.
    const char *name;
    const char *suffix;
    /// Further patterns that an open dialog shows.
    const char *relatives = "";
};

inline constexpr FileType replayFiles{QT_TRANSLATE_NOOP("Snake", "Snake replays"), "snakereplay"};

inline constexpr FileType levelFiles{QT_TRANSLATE_NOOP("Snake", "Snake levels"), "snakelevel",
                                     "*.txt *.map *.dat *.lvl"};

inline constexpr FileType pictureFiles{QT_TRANSLATE_NOOP("Snake", "pictures of results"), "png"};

inline constexpr FileType backupFiles{QT_TRANSLATE_NOOP("Snake", "Snake backups"), "snakebackup"};

using PathChosen = std::function<void(const QString &path)>;

// These return at once, and call back unless the player cancels.
void askToOpen(QWidget *window, const QList<FileType> &types, const PathChosen &chosen);
void askToSave(QWidget *window, FileType type, const QString &suggestedPath, const PathChosen &chosen);
