#pragma once

#include "model/base/Keyed.h"
#include "model/base/Refusal.h"

#include <QJsonObject>

// Strict reading of JSON values. Each function throws a Refusal that names the key.

[[noreturn]] void refuseValue(const QString &key);

qint64 wholeNumber(const QJsonObject &object, const QString &key, qint64 min, qint64 max);
QStringList textList(const QJsonObject &object, const QString &key);
QJsonObject optionalObject(const QJsonObject &object, const QString &key);

/// On one line.
QByteArray compactJson(const QJsonObject &object);
