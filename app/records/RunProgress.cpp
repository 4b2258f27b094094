#include "app/records/RunProgress.h"

#include "model/expedition/Edition.h"

RunProgress::RunProgress(const RecordBook &book)
{
    for (const CategorySummary &summary : book.categories()) {
        if (!summary.category.isRun() || !summary.category.isRanked())
            continue;
        runCount += summary.games;
        bestRoomCount = std::max(bestRoomCount, summary.highest / Run::pointsPerRoom);
        if (summary.fastestWin)
            highestOpenRank = std::clamp(summary.category.rules.rank + 1, highestOpenRank, rankCount);
        discoveries |= summary.discoveries;
    }
}

bool RunProgress::isStarterOpen(int starter) const
{
    return bestRoomCount >= getStarters()[starter].requiredRoomCount;
}
