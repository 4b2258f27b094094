#pragma once

#include <QJsonObject>
#include <QVariantMap>
#include <span>

class Database;

using Migration = void (*)(Database &database);

/// Step n takes a database from version n to n + 1. A released step never changes, and each changes the
/// schema.
std::span<const Migration> migrations();

/// Fills in what version 1 did not store with its games. Games that have it already stay as they are.
void completeOldGames(Database &database);
/// The stars by maze key that 1.0 kept in `settings`.
QMap<QString, int> readLegacyStars(const QVariantMap &settings);
/// Gives a match of 1.0 in the open game's `context` a line-up in place of its counts of people and bots.
QJsonObject upgradeContext(QJsonObject context);
