#pragma once

#include "app/modes/Mode.h"

/// A mode with all that it needs to come back.
QJsonObject saveMode(const Mode &mode);
/// Null if it is unknown or damaged.
SharedMode restoreMode(ModeHost &host, const QJsonObject &saved);
/// The mode in which a stored game goes on: its own, or else a plain one with seats for its snakes.
SharedMode modeFor(ModeHost &host, const Game &game, const QJsonObject &saved);
std::span<const ModeType> modeTypes();
/// The ways from a ready board to modes other than `current`.
std::vector<Link> createLinks(const Mode &current, ModeHost &host);
