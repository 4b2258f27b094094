#pragma once

#include "app/records/RecordBook.h"

/// What the stored runs have opened.
struct RunProgress {
    int runCount = 0;
    /// The most rooms that one run has finished.
    int bestRoomCount = 0;
    /// From 1.
    int highestOpenRank = 1;
    Discoveries discoveries{};

    explicit RunProgress(const RecordBook &book);
    bool isStarterOpen(int starter) const;
};
