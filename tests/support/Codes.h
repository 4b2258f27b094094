#pragma once

#include "model/formats/ShareCode.h"

/// The game of the first code in `text`. Throws Refusal.
inline std::optional<SharedGame> findSharedGame(const QString &text)
{
    const QList<QByteArray> codes = findShareCodes(text).games;
    return codes.isEmpty() ? std::nullopt : std::optional(decodeGame(codes.first()));
}

/// The level file of the first code in `text`. Throws Refusal.
inline std::optional<QByteArray> findSharedLevel(const QString &text)
{
    const QList<QByteArray> codes = findShareCodes(text).levels;
    return codes.isEmpty() ? std::nullopt : std::optional(decodeLevel(codes.first()));
}
