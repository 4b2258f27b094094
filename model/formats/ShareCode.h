#pragma once

#include "model/replay/Game.h"

#include <QDateTime>

/// The moves of all snakes together that a code can hold.
inline constexpr int maxSharedMoves = 2'000'000;
inline constexpr int maxSharedNameLength = 80;
/// Of a file with a chat or a letter around its codes.
inline constexpr int maxCodeTextMiB = 8;

struct SharedGame {
    Game game;
    /// A code keeps the first maxSharedNameLength characters. It is a stranger's text: show it as plain.
    QString player;
    /// A code keeps it to the minute. It may be invalid.
    QDateTime date;
};

/// Throws Refusal beyond maxSharedMoves, or 500,000 characters.
QString shareCodeOf(const SharedGame &shared);
/// Throws Refusal beyond the size of a level file, or 500,000 characters.
QString shareCodeOfLevel(const QByteArray &levelFileBytes);

/// The whole codes in a text, in order, and not decoded yet.
struct ShareCodes {
    QList<QByteArray> games;
    QList<QByteArray> levels;

    qsizetype count() const { return games.size() + levels.size(); }
};

/// Throws Refusal if `text` has only codes that are cut off, altered, or made by a newer version.
ShareCodes findShareCodes(const QString &text);
/// Plays one of ShareCodes::games. Throws Refusal.
SharedGame decodeGame(const QByteArray &code);
/// The bytes of the file in one of ShareCodes::levels, not checked as a level yet. Throws Refusal.
QByteArray decodeLevel(const QByteArray &code);
/// Whether a code seems to begin in `text`. It is quick, and checks nothing.
bool mentionsCode(const QString &text);
/// `text`, changed only if it could be read as a code.
QString disableCodes(const QString &text);
