#pragma once

#include "model/formats/ShareCode.h"

#include <QImage>
#include <QJsonObject>

/// A replay that also says who played it and when.
QJsonObject toJson(const SharedGame &shared);
/// A PNG file that opens as this game too. Throws Refusal if the replay is too large to be read back.
QByteArray pictureHolding(QImage picture, const SharedGame &shared);
bool isPng(const QByteArray &bytes);
/// Visits each replay in a file of any kind that can hold one: JSON, such a picture, or a text with codes.
/// Throws Refusal.
void forEachReplayIn(const QByteArray &bytes, const std::function<void(const QJsonObject &replay)> &visit);
/// The first of those.
QJsonObject replayIn(const QByteArray &bytes);
/// Plays and checks it. Throws Refusal.
SharedGame sharedGameOf(const QJsonObject &replay);
