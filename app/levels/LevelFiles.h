#pragma once

#include "model/formats/LevelFormat.h"
#include "model/rules/Setup.h"

#include <QFileInfo>

/// Whether a file that is to be opened is a level, as against a replay. The suffix decides only where the
/// content is neither.
bool isLevelFile(const QString &path);
/// Whether it is a text with codes, such as a saved chat.
bool holdsCodes(const QString &path);
/// Whether it is a drawing that the editor can show, playable or not.
bool holdsPicture(const QString &path);
/// Throws Refusal, with the file's name in it. A level without a title gets that of its file.
Challenge loadChallenge(const QString &path);
/// Like loadChallenge(), but unchecked and as it is written, for the editor.
LevelFile loadDraft(const QString &path);
/// With the snake as long as the rules want, or as the level has room for.
Category playedOn(const Challenge &challenge, const Rules &rules);
/// Only letters, digits and hyphens, so that no title is a path.
QString fileNameFor(const QString &title);
/// `name` itself if this system allows it as the name of a visible file, or else fileNameFor() it.
QString makeSafeFileName(const QString &name);
/// Gives the path, which no file had. Throws Refusal.
QString saveAsNewLevel(const QString &folder, const QString &name, const QByteArray &bytes);
/// Saves it in the folder unless a level there has the same picture and headers. Gives the path of either.
/// Throws Refusal.
QString keepOnce(const QString &folder, const Challenge &challenge);
/// Changes the title in the file. Throws Refusal.
void retitleLevel(const QString &path, const QString &title);
/// The newest first.
QFileInfoList levelFilesIn(const QString &folder);
/// Puts the code of a level file on the clipboard, and gives what to tell the player.
QString copyLevelCode(const QByteArray &file);
