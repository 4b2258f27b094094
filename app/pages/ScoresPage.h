#pragma once

#include "app/pages/BoardThumbnails.h"
#include "app/pages/ScoreCategories.h"
#include "app/play/PlayController.h"
#include "view/pages/Page.h"

#include <QDeadlineTimer>

class CalendarView;
class FlatComboBox;
class ProgressPage;
class Segments;
class TileList;

/// Each category's top ten and progress, and the history of all games. It loads only what is on show.
class ScoresPage : public Page
{
    Q_OBJECT

public:
    ScoresPage(Profile &profile, PlayController &play);

    /// On the top ten of what is being played.
    void open();
    void setTheme(const Theme &theme) { m_thumbnails.setTheme(theme); }

    void showCalendar();

signals:
    void shareRequested(const QUuid &id);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    enum class Tab { TopTen, Progress, Calendar, Trophies, History };

    static constexpr int podiumSize = 3;

    void addButtons();
    void showTab(Tab tab);
    void showCategories();
    void reload();
    void listCategories();
    void listDifficulties();
    void showRanking(const Ranking &ranking);
    void loadHistory(bool fromStart);
    void showHistory();
    void showTrophies();

    Picture endOf(const GameRow &game);
    /// Null if there is none.
    const GameRow *currentGame() const;
    /// Like currentGame(), but it can be a best score without a game.
    const GameRow *findCurrentRow() const;
    void setActiveList(TileList *list);
    void updateButtons();
    void askForName();
    void deleteCurrentGame();
    /// Starts a game of the category on show.
    void playCategory();

    Profile &m_profile;
    PlayController &m_play;
    BoardThumbnails m_thumbnails;
    Tab m_tab = Tab::TopTen;
    Category m_category;
    /// The game that the top ten is to begin on, if it is there.
    QUuid m_newest;
    std::vector<ScoreCategory> m_listed;
    bool m_isOpening = false;
    Ranking m_ranking;
    GameRows m_games;
    /// The end of the last page that was read; none once there are no more.
    std::optional<GameRow> m_lastRead;
    /// Tells the answer that is awaited from late ones.
    int m_request = 0;

    /// What Undo can bring back, the latest last.
    std::vector<DeletedGame> m_deleted;
    /// Until then, a click on Delete is the second half of a double click.
    QDeadlineTimer m_doubleClickDeadline;

    Segments *m_tabs;
    Segments *m_difficulties;
    TileList *m_categories;
    /// Stands in for m_categories in a small window.
    FlatComboBox *m_categoryBox;
    TileList *m_podium;
    TileList *m_rest;
    TileList *m_history;
    TileList *m_active;
    Text *m_empty;
    ProgressPage *m_progress;
    CalendarView *m_calendar;
    TileList *m_trophies;
    FlatButton *m_share = nullptr;
    FlatButton *m_dayScores = nullptr;
    FlatButton *m_playDay = nullptr;
    FlatButton *m_afresh = nullptr;
    FlatButton *m_undo = nullptr;
    FlatButton *m_delete = nullptr;
    FlatButton *m_undoDelete = nullptr;
    FlatButton *m_rename = nullptr;
    FlatButton *m_resume = nullptr;
    FlatButton *m_race = nullptr;
    FlatButton *m_watch = nullptr;
    FlatButton *m_playFirst = nullptr;
};
