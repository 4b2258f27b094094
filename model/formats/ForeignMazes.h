#pragma once

#include <QStringList>

// How other snake games draw their mazes.

/// With our marks in place of box drawing, blocks and triangles. An `@` stays, for faceStarts().
QString withOwnMarks(QString row);
/// Redraws a maze of `+`, `-` and `|` in `text` with walls. Any other text is returned unchanged.
QString convertLineMaze(QString text);
/// Whether `text` draws a warehouse with a goal (`.`) for each box (`$`).
bool isSokoban(const QString &text);
/// Turns each `@` into a start with room behind it if it can, and then with the longest run ahead.
void faceStarts(QStringList &rows);
/// Whether a line such as "20 15" gives the size of the rows below it, and is not a row of portals.
bool isSizeLine(const QString &line, const QStringList &rowsBelow);

inline constexpr QChar undirectedStart = u'@';
