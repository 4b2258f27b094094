#pragma once

#include "app/settings/KeyBindings.h"
#include "app/settings/Setting.h"
#include "model/rules/Setup.h"

#include <QJsonObject>

/// Where a window was.
struct Placement {
    /// QWidget::saveGeometry(), from when the window was neither maximised nor full screen.
    QByteArray geometry{};
    Qt::WindowStates states{};

    bool operator==(const Placement &) const = default;
};

// How each type of setting is read as people type it, and written.

Format<bool> switchAt(const QString &key);
Format<int> numberAt(const QString &key, int min, int max);
Format<int> ruleFormat(const NumberRule &rule);
Format<QString> textAt(const QString &key);
/// A player's name, read through cleanText().
Format<QString> makeNameFormat(const QString &key);
Format<Placement> makePlacementFormat(const QString &group);
Format<QJsonObject> jsonAt(const QString &key);
Format<Level> boardFormat();
Format<TwistSet> twistsFormat();
Format<std::vector<Player>> botsFormat();
Format<KeyBindings> keysFormat();

/// The table of Keyed rows outlives the format.
template <typename Value, std::size_t size>
Format<Value> choiceAt(const QString &key, const std::array<Keyed<Value>, size> &table)
{
    return {[key, &table](const StoredValues &stored, Value fallback) {
                const auto *row = rowWithKey(table, stored.text(key));
                return row ? row->value : fallback;
            },
            [key, &table](Value value) { return QVariantMap{{key, keyOf(table, value)}}; }};
}
