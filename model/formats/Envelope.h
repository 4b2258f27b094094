#pragma once

#include <QList>
#include <QString>

// Bytes as letters and digits that survive a chat.

inline constexpr int maxCodeLength = 500'000;

/// Throws Refusal if it would be longer than maxCodeLength.
QString envelopeOf(const QString &name, const QByteArray &bytes);
/// The bytes of each distinct whole envelope with this `name`, in order; empty if `text` has no trace of one.
/// Throws Refusal if it has only damaged or newer ones.
QList<QByteArray> findEnvelopes(const QString &name, const QString &text);
/// Replaces the dashes in `text`, so that no envelope can begin there.
QString replaceDashes(QString text);

[[noreturn]] void refuseAsAltered();
[[noreturn]] void refuseAsTooLong();
