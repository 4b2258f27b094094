#include "app/window/Pages.h"

#include "app/pages/ExpeditionPage.h"
#include "app/pages/GamesPage.h"
#include "app/pages/LobbyPage.h"
#include "app/pages/LookPage.h"
#include "app/pages/MapPage.h"
#include "app/pages/PreferencesPage.h"
#include "app/pages/ScoresPage.h"

#include <QApplication>

Pages::Pages(Shell &shell, GameView &view, Profile &profile, PlayController &play)
    : m_shell(shell), m_view(view), m_profile(profile), m_play(play)
{
    shell.showPage(&view);
}

Pages::~Pages()
{
    // Left to the shell, a page would outlive the profile, and hear of losing the focus when it is half gone.
    for (Page *page : std::initializer_list<Page *>{m_games, m_expedition, m_map, m_lobby, m_scores, m_look,
                                                    m_preferences}) {
        if (page)
            qApp->disconnect(page);
        delete page;
    }
}

void Pages::showGames(Command list)
{
    if (!m_games) {
        m_games = new GamesPage(m_profile, m_play);
        m_games->setTheme(m_view.theme());
        connect(m_games, &Page::backRequested, this, &Pages::showBoard);
        connect(m_games, &GamesPage::commandRequested, this, &Pages::commandRequested);
        connect(m_games, &GamesPage::editRequested, this, &Pages::editRequested);
    }
    m_games->open(list);
    show(m_games);
}

void Pages::showExpedition()
{
    if (!m_expedition) {
        m_expedition = new ExpeditionPage(m_profile, m_play);
        connect(m_expedition, &Page::backRequested, this, [this] { showGames(); });
    }
    show(m_expedition);
    m_expedition->open();
}

void Pages::showMap()
{
    if (!m_map) {
        m_map = new MapPage(m_profile, m_play);
        connect(m_map, &Page::backRequested, this, [this] { showGames(); });
        connect(m_map, &MapPage::editRequested, this, &Pages::editRequested);
    }
    m_map->open();
    show(m_map);
}

void Pages::showLobby()
{
    if (!m_lobby) {
        m_lobby = new LobbyPage(m_profile, m_play);
        m_lobby->setTheme(m_plainTheme);
        connect(m_lobby, &Page::backRequested, this, [this] { showGames(); });
        connect(m_lobby, &LobbyPage::editRequested, this, &Pages::editRequested);
    }
    m_lobby->open();
    show(m_lobby);
}

bool Pages::admit(Controller controller)
{
    return m_shell.page() == m_lobby && m_lobby->isActiveWindow() && m_lobby->admit(controller);
}

void Pages::showScores()
{
    if (!m_scores) {
        m_scores = new ScoresPage(m_profile, m_play);
        m_scores->setTheme(m_view.theme());
        connect(m_scores, &Page::backRequested, this, &Pages::showBoard);
        connect(m_scores, &ScoresPage::shareRequested, this, &Pages::shareRequested);
    }
    m_play.activity().model().pause();
    m_scores->open();
    show(m_scores);
}

void Pages::showCalendar()
{
    showScores();
    m_scores->showCalendar();
}

void Pages::showLook()
{
    if (!m_look) {
        m_look = new LookPage(m_profile.settings(), m_profile.book());
        m_look->setTheme(m_plainTheme);
        connect(m_look, &Page::backRequested, this, &Pages::leaveSettings);
    }
    showSettings(m_look);
}

void Pages::showPreferences(Command command)
{
    if (!m_preferences) {
        m_preferences = new PreferencesPage(m_profile.settings(), m_play.session(), m_view);
        m_preferences->setTheme(m_view.theme());
        connect(m_preferences, &Page::backRequested, this, &Pages::leaveSettings);
    }
    showSettings(m_preferences);
    m_preferences->showTab(command == Command::CustomRules ? PreferencesPage::Tab::CustomGame
                                                           : PreferencesPage::Tab::Game);
}

void Pages::showSettings(Page *page)
{
    if (m_shell.page() != m_look && m_shell.page() != m_preferences)
        m_beforeSettings = m_shell.page();
    show(page);
}

void Pages::leaveSettings()
{
    m_shell.showPage(m_beforeSettings);
    if (auto *page = qobject_cast<Page *>(m_beforeSettings))
        emit page->resumed();
}

void Pages::showBoard()
{
    if (!m_play.isWatching())
        m_beforeReplay = nullptr;
    else if (m_shell.page() == m_scores)
        m_beforeReplay = m_scores;
    m_shell.showPage(&m_view);
}

void Pages::closeReplay()
{
    QWidget *page = m_beforeReplay;
    m_play.showSession();
    if (page)
        m_shell.showPage(page);
}

void Pages::setTheme(const Theme &theme, const Theme &plain)
{
    m_plainTheme = plain;
    m_shell.setTheme(theme);
    m_view.setTheme(theme);
    if (m_games)
        m_games->setTheme(theme);
    if (m_scores)
        m_scores->setTheme(theme);
    if (m_preferences)
        m_preferences->setTheme(theme);
    if (m_look)
        m_look->setTheme(plain);
    if (m_lobby)
        m_lobby->setTheme(plain);
}

void Pages::show(Page *page)
{
    m_play.activity().model().pause();
    m_shell.showPage(page);
    // Another window may have stored games meanwhile.
    m_profile.records().refresh();
}
