#pragma once

#include "model/replay/Game.h"

#include <QJsonObject>

inline constexpr int maxReplayMiB = 64;
/// The largest replay has about 250.
inline constexpr int maxJsonValues = 100'000;

/// A replay file as read: well-formed, but not played yet.
struct ReplayFile {
    Replay replay;
    QJsonObject claimedResult;

    /// Throws Refusal if the file claims another result than this one.
    void checkResult(const WorldState &end) const;
};

// Each of these four throws Refusal.
/// Within the limits of a replay; empty if it is no JSON object.
QJsonObject parseJson(const QByteArray &bytes);
ReplayFile parseReplay(const QByteArray &bytes);
ReplayFile parseReplay(const QJsonObject &json);
/// Plays a replay, and checks its result.
Game playedOut(ReplayFile file, const Game::Progress &progress = {});
/// Parses, plays and checks a replay. Throws Refusal.
Game readReplay(const QByteArray &bytes);

/// Throws Refusal unless version 1 of replays and codes can hold `replay`.
void checkFitsVersion1(const Replay &replay);
/// Throws Refusal as checkFitsVersion1() does.
QJsonObject toJson(const Game &game);

/// The final state, as `verify` prints it.
QJsonObject reportOf(const WorldState &world);
/// What `verify` and `solve` print of a run beside the rest.
QJsonObject reportRun(const WorldState &world);
