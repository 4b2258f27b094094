#include "app/pages/ScoresPage.h"

#include "app/modes/DailyChallenge.h"
#include "app/pages/CalendarView.h"
#include "app/pages/GameTiles.h"
#include "app/pages/ProgressPage.h"
#include "app/platform/Background.h"
#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "model/rules/Presets.h"
#include "model/text/Wording.h"
#include "view/pages/TileList.h"
#include "view/style/FlatButton.h"
#include "view/style/FlatComboBox.h"
#include "view/style/Retranslate.h"
#include "view/style/Segments.h"
#include "view/style/Text.h"

#include <QApplication>

using Length = TileList::Length;

ScoresPage::ScoresPage(Profile &profile, PlayController &play)
    : m_profile(profile), m_play(play), m_tabs(new Segments), m_difficulties(new Segments),
      m_categories(new TileList(TileShape::Line, {0, 3.9}, Length::Scrolls)), m_categoryBox(new FlatComboBox),
      m_podium(new TileList(TileShape::Figure, {13, 8.3}, Length::ShowsAll)),
      m_rest(new TileList(TileShape::Line, {0, 3.3}, Length::ShowsAll)),
      m_history(new TileList(TileShape::Row, {0, 4}, Length::Scrolls)), m_active(m_podium), m_empty(new Text),
      m_progress(new ProgressPage), m_calendar(new CalendarView(play.session())),
      m_trophies(new TileList(TileShape::Row, {20, 5.4}, Length::ScrollsIfRoomy))
{
    addToHeader(m_tabs);
    addButtons();
    auto *details = new QVBoxLayout;
    details->setSpacing(0);
    for (QWidget *part : std::initializer_list<QWidget *>{m_categoryBox, m_difficulties, m_empty, m_podium,
                                                          m_rest, m_calendar})
        details->addWidget(part);
    details->addWidget(m_progress, 100);
    details->addWidget(m_history, 100);
    details->addWidget(m_trophies, 100);
    details->addStretch(1);
    QBoxLayout *halves = rowOrColumn();
    halves->addWidget(m_categories, 1);
    halves->addLayout(details, 2);
    body().addLayout(halves);
    m_empty->setLook({1.3});
    for (const auto &[list, name] : {std::pair(m_categories, "categories"),
                                     {m_podium, "podium"},
                                     {m_rest, "ranking"},
                                     {m_history, "history"},
                                     {m_trophies, "trophies"}})
        list->setObjectName(name);

    connect(m_categoryBox, &QComboBox::activated, m_categories, &TileList::setCurrent);
    connect(m_tabs, &Segments::chosen, this, [this](int index) { showTab(static_cast<Tab>(index)); });
    m_difficulties->setObjectName("difficulties");
    connect(m_difficulties, &Segments::chosen, this, [this](int index) {
        m_category = applyDifficulty(m_category, difficulties()[index]);
        showTab(m_tab);
    });
    connect(m_categories, &TileList::currentRowChanged, this, [this] {
        m_category = m_listed[m_categories->current().value_or(0)].category;
        showTab(m_tab);
    });
    for (TileList *list : {m_podium, m_rest, m_history}) {
        connect(list, &TileList::currentRowChanged, this, &ScoresPage::updateButtons);
        connect(list, &TileList::confirmed, m_watch, &QPushButton::click);
    }
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        if (now == m_podium || now == m_rest)
            setActiveList(static_cast<TileList *>(now));
        // Coming back from a replay finds the focus where it was.
        if (now && isAncestorOf(now))
            setFocusProxy(now);
    });
    connect(m_calendar, &CalendarView::confirmed, m_playDay, &QPushButton::click);
    connect(m_calendar, &CalendarView::dayChanged, this, [this] {
        status().setText(caption({QLocale().toString(m_calendar->day(), QLocale::LongFormat),
                                  m_calendar->day() > m_play.session().today()
                                      ? QString()
                                      : rulesText(dailyChallenge(m_calendar->day()).category)}));
        updateButtons();
    });
    connect(m_history, &TileList::endReached, this, [this] { loadHistory(false); });
    connect(&m_thumbnails, &BoardThumbnails::ready, m_podium->viewport(), qOverload<>(&QWidget::update));
    const auto refresh = [this] {
        if (isVisible())
            reload();
        else
            m_categoryBox->clear();
    };
    connect(this, &Page::resumed, this, refresh);
    connect(&profile.records(), &Records::changed, this, refresh);
    keepTranslated(this, [this, refresh] {
        setTitle(Tr::tr("High Scores"));
        m_tabs->setTexts({Tr::tr("Top Ten"), Tr::tr("Progress"), Tr::tr("Calendar"), Tr::tr("Trophies"),
                          Tr::tr("History")});
        m_categories->setAccessibleName(Tr::tr("Category"));
        m_categoryBox->setAccessibleName(Tr::tr("Category"));
        m_trophies->setAccessibleName(Tr::tr("Trophies"));
        m_history->setAccessibleName(Tr::tr("History"));
        for (TileList *list : {m_podium, m_rest})
            list->setAccessibleName(Tr::tr("Top Ten"));
        m_afresh->setToolTip(Tr::tr("Empties this ranking. No game is deleted, and it can be undone."));
        refresh();
    });
}

void ScoresPage::open()
{
    // The autopilot has no ranking, so the game that the player began stands in.
    const Category &played = m_play.activity().model().game().category();
    m_category = (played.isRanked() ? played : m_play.session().mode().category()).nearestRanked();
    m_newest = m_play.session().autosaver().lastStored();
    m_games.clear();
    m_isOpening = true;
    setFocusProxy(isCramped() ? static_cast<QWidget *>(m_podium) : m_categories);
    showTab(Tab::TopTen);
}

void ScoresPage::showTab(Tab tab)
{
    const bool focusMoves = std::exchange(m_tab, tab) != tab && !m_tabs->isAncestorOf(focusWidget());
    m_tabs->setCurrent(static_cast<int>(tab));
    showCategories();
    m_calendar->setVisible(tab == Tab::Calendar);
    m_trophies->setVisible(tab == Tab::Trophies);
    m_podium->setVisible(tab == Tab::TopTen);
    m_rest->setVisible(tab == Tab::TopTen);
    m_progress->setVisible(tab == Tab::Progress);
    m_history->setVisible(tab == Tab::History);
    m_empty->hide();
    setActiveList(tab == Tab::History ? m_history : m_podium);
    reload();
    QWidget *chooser = isCramped() ? static_cast<QWidget *>(m_categoryBox) : m_categories;
    QWidget *list =
        std::array<QWidget *, 5>{chooser, chooser, m_calendar, m_trophies, m_history}[static_cast<int>(tab)];
    if (focusMoves) {
        setFocusProxy(list);
        list->setFocus();
    }
}

void ScoresPage::resizeEvent(QResizeEvent *)
{
    showCategories();
}

void ScoresPage::showCategories()
{
    const bool isNeeded = m_tab == Tab::TopTen || m_tab == Tab::Progress;
    m_categories->setVisible(isNeeded && !isCramped());
    m_categoryBox->setVisible(isNeeded && isCramped());
    m_difficulties->setVisible(isNeeded && hasDifficulties(m_category));
}

void ScoresPage::reload()
{
    ++m_request;
    status().setText({});
    if (m_tab == Tab::History)
        return loadHistory(true);
    if (m_tab == Tab::Calendar)
        return m_calendar->showDay(m_calendar->day());
    if (m_tab == Tab::Trophies)
        return showTrophies();
    listCategories();
    const QString key = keyOf(m_category);
    whenDone(m_profile.records().ranking(key), this, [this, request = m_request](const Ranking &ranking) {
        if (request == m_request)
            showRanking(ranking);
    });
    whenDone(m_profile.records().loadStatistics(key), this,
             [this, request = m_request](const Statistics &statistics) {
                 if (request != m_request)
                     return;
                 m_progress->setStatistics(m_category, statistics);
                 status().setText(
                     caption({titleOf(m_category), Tr::tr("%Ln game(s)", nullptr, statistics.games)}));
             });
}

void ScoresPage::listCategories()
{
    const RecordBook &book = m_profile.book();
    const auto list = [&] { m_listed = listScoreCategories(book, m_category, m_play.session().today()); };
    list();
    // A page that opened on an empty ranking would look as if all were lost.
    if (std::exchange(m_isOpening, false) && book.best(keyOf(m_category)) == 0
        && !book.categories().contains(keyOf(m_category))) {
        m_listed = listScoreCategories(book, {}, m_play.session().today());
        m_category = m_listed.front().best > 0 ? m_listed.front().category : m_category;
        list();
    }
    const int current = static_cast<int>(std::ranges::find(m_listed, m_category, &ScoreCategory::category)
                                         - m_listed.begin());
    const QSignalBlocker blocker(m_categories);
    m_categories->setTiles(static_cast<int>(m_listed.size()), [this, current](int row) {
        const ScoreCategory &listed = m_listed[std::min<std::size_t>(row, m_listed.size() - 1)];
        TileContent tile = categoryTile(listed.category, listed.best, listed.fastest);
        tile.title = listed.formatTitle();
        tile.isChecked = row == current;
        return tile;
    });
    m_categories->setCurrent(current);
    m_categoryBox->clear();
    for (const ScoreCategory &listed : m_listed)
        m_categoryBox->addItem(listed.formatTitle());
    m_categoryBox->setCurrentIndex(current);
    listDifficulties();
}

void ScoresPage::listDifficulties()
{
    showCategories();
    if (!hasDifficulties(m_category))
        return;
    QStringList texts;
    for (const Difficulty &difficulty : difficulties()) {
        const Category category = applyDifficulty(m_category, difficulty);
        const int best = m_profile.book().best(keyOf(category));
        texts += caption(
            {Tr::tr(difficulty.title), best > 0 && !isCramped() ? QLocale().toString(best) : QString()});
        if (category == m_category)
            m_difficulties->setCurrent(static_cast<int>(texts.size()) - 1);
    }
    m_difficulties->setTexts(texts);
}

void ScoresPage::showRanking(const Ranking &ranking)
{
    m_ranking = ranking;
    const GameRows &top = m_ranking.top;
    const int count = static_cast<int>(top.size());
    const QUuid latest = m_play.session().autosaver().lastStored();
    const auto isLatest = [latest](const GameRow &game) { return !latest.isNull() && game.id == latest; };
    m_podium->setTiles(std::min(count, podiumSize), [this, top, isLatest, category = m_category](int row) {
        TileContent tile = podiumTile(top[row], category, row + 1);
        tile.picture = endOf(top[row]);
        if (isLatest(top[row]))
            markAsLatest(tile);
        return tile;
    });
    m_rest->setTiles(std::max(0, count - podiumSize), [top, isLatest, category = m_category](int row) {
        TileContent tile =
            rankingTile(top[podiumSize + row], category, podiumSize + row + 1, top.front().score);
        if (isLatest(top[podiumSize + row]))
            markAsLatest(tile);
        return tile;
    });
    m_empty->setText(
        Tr::tr("No scores here yet.") + u'\n'
        + Tr::tr("Play %1 to set the first.")
              .arg(captionParts(
                       titleOf(m_category.day.isValid() ? m_category : m_category.playedAs(Kind::Normal)))
                       .first()));
    m_empty->setVisible(top.empty() && m_tab == Tab::TopTen);
    const QUuid newest = std::exchange(m_newest, QUuid());
    if (const int place = static_cast<int>(std::ranges::find(top, newest, &GameRow::id) - top.begin());
        place < count && !newest.isNull()) {
        setActiveList(place < podiumSize ? m_podium : m_rest);
        m_active->setCurrent(place < podiumSize ? place : place - podiumSize);
    }
    if (m_active == m_rest && count <= podiumSize)
        setActiveList(m_podium);
    updateButtons();
}

void ScoresPage::loadHistory(bool fromStart)
{
    if (!fromStart && !m_lastRead)
        return;
    // From the start it reads as far as before, so that the list keeps its place.
    const std::optional<GameRow> lastRead = std::exchange(m_lastRead, {});
    whenDone(
        m_profile.records().loadHistory(fromStart ? std::nullopt : lastRead, fromStart ? m_games.size() : 0),
        this, [this, fromStart, request = m_request](const GameRows &games) {
            if (request != m_request)
                return;
            if (fromStart)
                m_games.clear();
            if (!games.empty())
                m_lastRead = games.back();
            std::ranges::copy_if(games, std::back_inserter(m_games), [this](const GameRow &game) {
                return m_profile.book().findCategory(game.category) != nullptr;
            });
            showHistory();
        });
}

void ScoresPage::showHistory()
{
    m_history->setTiles(static_cast<int>(m_games.size()), [this](int row) {
        const Category *category =
            row < std::ssize(m_games) ? m_profile.book().findCategory(m_games[row].category) : nullptr;
        return category ? historyTile(m_games[row], *category) : TileContent();
    });
    m_empty->setText(Tr::tr("No games here yet."));
    m_empty->setVisible(m_games.empty());
    updateButtons();
}

void ScoresPage::showCalendar()
{
    showTab(Tab::Calendar);
}

void ScoresPage::showTrophies()
{
    const RecordBook &book = m_profile.book();
    std::vector<TileContent> tiles;
    for (const Trophy &trophy : trophies())
        tiles.push_back(trophyTile(trophy, book));
    const auto earned = std::ranges::count(tiles, false, &TileContent::isDimmed);
    m_trophies->setTiles(static_cast<int>(tiles.size()), [tiles](int row) { return tiles[row]; });
    const Lifetime lifetime = lifetimeOf(book);
    status().setText(caption({Tr::tr("Trophies: %L1 of %L2").arg(earned).arg(tiles.size()),
                              Tr::tr("%Ln game(s)", nullptr, lifetime.games),
                              Tr::tr("%Ln point(s)", nullptr, lifetime.points),
                              Tr::tr("%1 played").arg(clockText(lifetime.time))}));
}

Picture ScoresPage::endOf(const GameRow &game)
{
    if (game.id.isNull())
        return icon("trophy");
    // A replay that cannot be read costs only its picture.

    const auto play = [](const QByteArray &packed) -> std::optional<WorldState> {
        try {
            return readReplay(qUncompress(packed)).world();
        } catch (const Refusal &) {
            return {};
        }
    };
    return m_thumbnails.pictureOf(
        game.id.toString() + QString::number(game.number), [this, id = game.id, play] {
            return m_profile.records().loadPackedReplay(id).then(backgroundPool(), play);
        });
}

const GameRow *ScoresPage::currentGame() const
{
    const GameRow *row = findCurrentRow();
    return row && !row->id.isNull() ? row : nullptr;
}

const GameRow *ScoresPage::findCurrentRow() const
{
    const GameRows &games = m_active == m_history ? m_games : m_ranking.top;
    const int row = m_active->current().value_or(0) + (m_active == m_rest ? podiumSize : 0);
    return (m_tab == Tab::TopTen || m_tab == Tab::History) && row < std::ssize(games)

               ? &games[row]
               : nullptr;
}

void ScoresPage::setActiveList(TileList *list)
{
    m_active->setMarksCurrent(false);
    m_active = list;
    m_active->setMarksCurrent(true);
    updateButtons();
}
