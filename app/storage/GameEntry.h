#pragma once

#include "app/storage/StoredGames.h"

#include <QVariantMap>

/// A game encoded for the database. It is far smaller than the Game, whose board it does not hold.
struct GameEntry {
    explicit GameEntry(const GameRecord &record);

    /// The row of `games`, without its number and owner.
    QVariantMap game;
    /// The row of `categories`.
    QVariantMap category;
    /// The row of `replays`.
    QVariantMap replay;
    Origin origin;

    void setId(const QUuid &id) { game["id"] = replay["id"] = id.toString(); }
};

/// The key under which the games of the category with `key` are stored.
QString getStoredKey(const QString &key, Origin origin);
Origin getOrigin(const QString &storedKey);
QVariantMap encodeCategory(const Category &category, Origin origin);
/// A positive hash of the seed and the moves in a replay's `json`.
qint64 computeDigest(const QJsonObject &json);
/// The column that holds the time to `milestone` points.
QString getMilestoneColumn(int milestone);
/// Adds what an export says of a game to its `replay`.
QJsonObject addGameDetails(QJsonObject replay, const GameRow &row);

/// The column "crash": the key of the obstacle if there is one, and otherwise that of the Crash.
QString encodeCrash(const CrashCause &cause);
CrashCause decodeCrash(const QString &key);
/// The column "discoveries": the keys of the perks and the creatures, between commas.
QString encodeDiscoveries(const Discoveries &discoveries);
Discoveries decodeDiscoveries(const QString &text);
