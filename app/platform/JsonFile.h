#pragma once

#include "model/formats/ReplayFormat.h"

#include <functional>
#include <optional>

using Complain = std::function<void(const QString &message)>;

/// Where an object was found.
struct JsonSource {
    /// Given only in a file that holds several objects.
    std::optional<int> line;
    /// Whether it is a line of an export or a backup, as against a single replay, a code or a picture.
    bool isExported = false;
    /// How much of the file has been read, from 0 to 1.
    double progress = 0;
};
using VisitJson = std::function<void(const QJsonObject &json, const JsonSource &source)>;

/// Such as "games.txt, line 3".
QString describeSource(const QString &path, std::optional<int> line);

/// Reads a file with one JSON object on each line, or any file that forEachReplayIn() reads, within the
/// limits of a replay for each object.
///
/// A Refusal, the visitor's too, is passed to `complain` with the file and the line, and costs only that
/// object. False if there was any.
bool readJsonFile(const QString &path, const VisitJson &visit, const Complain &complain);
