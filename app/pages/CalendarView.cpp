#include "app/pages/CalendarView.h"

#include "app/levels/Daily.h"
#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "view/pages/TileList.h"
#include "view/style/IconButton.h"
#include "view/style/Retranslate.h"
#include "view/style/Text.h"

#include <QBoxLayout>

namespace {

constexpr int week = 7;

} // namespace

CalendarView::CalendarView(const ModeHost &host)
    : m_host(host), m_day(host.today()), m_month(new Text),
      m_days(new TileList(TileShape::Icon, {.height = 4.9, .columns = week}, TileList::Length::ShowsAll))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto *top = new QHBoxLayout;
    top->addWidget(m_month, 1);
    const auto addStep = [&](IconButton::Symbol symbol, const char *name, int months) {
        auto *button = new IconButton(symbol);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        keepTranslated(button, [button, name] { button->setAccessibleName(Tr::tr(name)); });
        connect(button, &QPushButton::clicked, this, [this, months] { showDay(m_day.addMonths(months)); });
        top->addWidget(button);
        return button;
    };
    addStep(IconButton::Symbol::Up, QT_TRANSLATE_NOOP("Snake", "Month before"), -1);
    m_next = addStep(IconButton::Symbol::Down, QT_TRANSLATE_NOOP("Snake", "Month after"), 1);
    m_month->setLook({1.3, Role::text, QFont::Bold});
    auto *names = new QHBoxLayout;
    for (int index = 0; index < week; ++index) {
        m_weekdays += new Text;
        m_weekdays.last()->setLook({.size = 0.9, .side = Qt::AlignHCenter});
        m_weekdays.last()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        names->addWidget(m_weekdays.last(), 1);
    }
    column->addLayout(top);
    column->addLayout(names);
    column->addWidget(m_days);
    m_days->setObjectName("days");
    m_days->setMarksCurrent(true);
    setFocusProxy(m_days);
    connect(m_days, &TileList::currentRowChanged, this, [this] {
        m_day = dayAt(m_days->current().value_or(0));
        emit dayChanged();
    });
    connect(m_days, &TileList::confirmed, this, &CalendarView::confirmed);
}

void CalendarView::showDay(QDate day)
{
    m_day = std::min(day, m_host.today());
    m_first = QDate(m_day.year(), m_day.month(), 1);
    const QDate last = m_first.addMonths(1).addDays(-1);
    const QLocale locale;
    //: The name of a month, and its year.
    m_month->setText(
        Tr::tr("%1 %2").arg(locale.standaloneMonthName(m_day.month()), locale.toString(m_day, "yyyy")));
    m_next->setEnabled(last < m_host.today());
    // The grid begins with the week, in the month before.
    m_first = m_first.addDays(-modulo(m_first.dayOfWeek() - locale.firstDayOfWeek(), week));
    for (int index = 0; index < week; ++index)
        m_weekdays[index]->setText(locale.standaloneDayName(dayAt(index).dayOfWeek(), QLocale::ShortFormat));
    {
        const QSignalBlocker blocker(m_days);
        m_days->setAccessibleName(m_month->text());
        m_days->setTiles(static_cast<int>(m_first.daysTo(last)) + 1, [this, month = m_day.month()](int row) {
            TileContent tile = tileOf(dayAt(row));
            tile.isDimmed = dayAt(row).month() != month || dayAt(row) > m_host.today();
            if (dayAt(row) > m_host.today())
                tile.picture = icon("lock");
            return tile;
        });
        m_days->setCurrent(static_cast<int>(m_first.daysTo(m_day)));
    }
    emit dayChanged();
}

QDate CalendarView::dayAt(int row) const
{
    return m_first.addDays(row);
}

TileContent CalendarView::tileOf(QDate day) const
{
    TileContent tile{.title = QLocale().toString(day.day()), .isChecked = day == m_host.today()};
    const std::vector<const CategorySummary *> played = m_host.records().dailiesOn(day);
    if (played.empty())
        return tile;
    const CategorySummary &best = *std::ranges::max(played, {}, &CategorySummary::best);
    const std::optional<MedalScores> medals = medalScoresOf(best.category);
    const Medal medal = medals ? medals->medalFor(best.best) : Medal::None;
    const bool keptStreak = std::ranges::any_of(
        played, [](const CategorySummary *games) { return !games->scoringDates.isEmpty(); });
    tile.picture = medal == Medal::None && keptStreak ? icon("flame") : icon(medal);
    tile.text = Tr::tr("Best %L1").arg(best.best);
    return tile;
}
