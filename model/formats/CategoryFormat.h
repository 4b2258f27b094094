#pragma once

#include "model/rules/Setup.h"

#include <QJsonObject>

/// The keys of a replay file that say what was played.
QJsonObject toJson(const Category &category);
/// Throws Refusal.
Category categoryFromJson(const QJsonObject &json, int snakes);
/// Throws Refusal.
Seed seedFromJson(const QJsonObject &json);

/// The name under which a category's scores are stored. It never changes between versions.
QString keyOf(Category category);
