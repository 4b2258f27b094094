#include "app/pages/ProgressPage.h"

#include "model/base/Tr.h"
#include "model/rules/Stars.h"
#include "model/text/Wording.h"
#include "view/pages/ProgressChart.h"
#include "view/pages/TileList.h"

#include <QBoxLayout>

namespace {

ProgressChart::Series scoresIn(const Statistics &statistics)
{
    ProgressChart::Series series{.earlierBest = statistics.bestBeforeRecent};
    for (const GameRow &game : statistics.recent)
        series.points.push_back({game.date, static_cast<double>(game.score)});
    return series;
}

/// Games that reach a finish line all score about the same, and differ in how long they took.
ProgressChart::Series finishesIn(const Category &category, const Statistics &statistics)
{
    using enum ProgressChart::Series::Unit;
    const auto valueOf = [&](Milliseconds time) {
        return category.resultUnit() == ResultUnit::Moves ? movesIn(category, time)
                                                          : std::chrono::duration<double>(time).count();
    };
    ProgressChart::Series series{category.resultUnit() == ResultUnit::Moves ? MoveCount : Seconds};
    for (const GameRow &game : statistics.recent) {
        if (category.hasFinishLine() && game.outcome == Outcome::Won)
            series.points.push_back({game.date, valueOf(game.duration)});
    }
    if (statistics.fastestWinBeforeRecent)
        series.earlierBest = valueOf(*statistics.fastestWinBeforeRecent);
    return series;
}

} // namespace

ProgressPage::ProgressPage(QWidget *parent)
    : QWidget(parent), m_chart(new ProgressChart),
      m_figures(new TileList(TileShape::Line, {19, 2.9}, TileList::Length::ShowsAll))
{
    m_figures->setObjectName("figures");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_chart, 1);
    column->addWidget(m_figures);
}

void ProgressPage::setStatistics(const Category &category, const Statistics &statistics)
{
    ProgressChart::Series series = finishesIn(category, statistics);
    if (series.points.empty())
        series = scoresIn(statistics);
    std::ranges::reverse(series.points);
    m_chart->setSeries(std::move(series));

    // Each figure shares a tile with its name, so the two stay together in any direction of writing.
    const QLocale locale;
    std::vector<TileContent> tiles{
        {.title = Tr::tr("Games played"), .badge = locale.toString(statistics.games)}};
    if (category.resultUnit() != ResultUnit::Moves)
        tiles.push_back(
            {.title = Tr::tr("Average score"), .badge = locale.toString(statistics.averageScore, 'f', 1)});
    for (std::size_t index = 0; index < Statistics::milestones.size(); ++index) {
        const std::optional<Milliseconds> time = statistics.fastest[index];
        // A game with a finish line may never get that far.
        if (category.isRun()
            || (category.hasFinishLine() && Statistics::milestones[index] > category.rules.quota && !time))
            break;
        tiles.push_back({.title = Tr::tr("Fastest to %L1").arg(Statistics::milestones[index]),
                         .badge = time ? stopwatchText(*time) : QStringLiteral("—")});
    }
    for (const Statistics::Ending &ending : statistics.endings)
        tiles.push_back({.title = endingText(category, ending.outcome, ending.cause),
                         .badge = locale.toString(ending.games)});
    m_figures->setAccessibleName(Tr::tr("Progress"));
    m_figures->setTiles(static_cast<int>(tiles.size()), [tiles](int row) { return tiles[row]; });
}
