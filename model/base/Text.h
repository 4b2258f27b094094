#pragma once

#include <QString>

// The one place in which text from players and files is made safe to show.

/// Whether `character` can command a terminal, break a line, or change the direction of the text after it.
bool isControlCharacter(QChar character);
/// Replaces line breaks and tabs in `text` with spaces and other control characters with U+FFFD, and removes
/// direction controls and unpaired surrogates.
QString replaceControls(const QString &text);
/// For a name or a title: replaceControls() with simplified spaces, cut between graphemes to at most
/// `maxLength` UTF-16 units.
QString cleanText(const QString &text, qsizetype maxLength);
