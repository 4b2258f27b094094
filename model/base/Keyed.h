#pragma once

#include <QString>

#include <algorithm>
#include <optional>

/// A row that ties a value to the stable word under which it is stored.
template <typename Value>
struct Keyed {
    Value value;
    const char *key;
};

/// The row of a table whose `key` matches in any letter case, or null.
template <typename Table>
const auto *rowWithKey(const Table &table, QStringView key)
{
    const auto row = std::ranges::find_if(table, [key](const auto &candidate) {
        return key.compare(QLatin1String(candidate.key), Qt::CaseInsensitive) == 0;
    });
    return row == std::end(table) ? nullptr : &*row;
}

/// The key of a value that the table is known to hold.
template <typename Table, typename Value>
QLatin1String keyOf(const Table &table, Value value)
{
    return QLatin1String(
        std::ranges::find_if(table, [value](const auto &row) { return row.value == value; })->key);
}
