#pragma once

#include "app/modes/Expedition.h"
#include "app/play/PlayController.h"
#include "view/pages/Page.h"

struct Discoveries;
class Segments;
class TileList;

/// The camp: the snake and the rank of the next run, the bosses met, the daily run, and the collection.
class ExpeditionPage : public Page
{
    Q_OBJECT

public:
    ExpeditionPage(Profile &profile, PlayController &play);

    void open();

private:
    enum class Tab : std::uint8_t { Start, Collection };

    Expedition::Config getConfig() const;
    void refresh();
    void describeStarter();
    void listBosses(const Discoveries &discoveries);
    void listCollection();
    /// Offers to go on with the run on the board, or else with the latest of the chosen snake and rank.
    void findUnfinishedRun();

    Profile &m_profile;
    PlayController &m_play;
    Tab m_tab = Tab::Start;
    int m_rank = 1;
    QUuid m_unfinishedRun;
    Segments *m_tabs;
    TileList *m_starters;
    Segments *m_ranks;
    Text *m_rankText;
    Segments *m_difficulty;
    TileList *m_bosses;
    TileList *m_collection;
    FlatButton *m_daily;
    FlatButton *m_resume;
    FlatButton *m_start;
};
