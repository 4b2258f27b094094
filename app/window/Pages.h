#pragma once

#include "app/pages/GameChoices.h"
#include "app/play/PlayController.h"
#include "view/pages/Shell.h"
#include "view/panel/GameView.h"

class ExpeditionPage;
class GamesPage;
class LobbyPage;
class LookPage;
class MapPage;
class Page;
class PreferencesPage;
class ScoresPage;

/// Which page the window shows. Each is made when first needed, and keeps its place while a replay is
/// watched.
class Pages : public QObject
{
    Q_OBJECT

public:
    Pages(Shell &shell, GameView &view, Profile &profile, PlayController &play);

    ~Pages() override;

    void showGames(Command list = Command::NewGame);
    void showExpedition();
    void showMap();
    void showLobby();
    /// Lets someone join if the lobby is showing. False if nobody has joined.
    bool admit(Controller controller);
    void showScores();
    void showCalendar();
    void showLook();
    /// On the tab that `command` asks for.
    void showPreferences(Command command);
    /// For a game or a replay that has just begun.
    void showBoard();
    /// Goes back to the page that the replay was chosen on, if any.
    void closeReplay();
    bool showsBoard() const { return m_shell.page() == &m_view; }
    /// `plain` is without the player's own snake.
    void setTheme(const Theme &theme, const Theme &plain);

signals:
    void commandRequested(Command command);
    void editRequested(const QString &path);
    void shareRequested(const QUuid &id);

private:
    void show(Page *page);
    void showSettings(Page *page);
    void leaveSettings();

    Shell &m_shell;
    GameView &m_view;
    Profile &m_profile;
    PlayController &m_play;
    Theme m_plainTheme;
    GamesPage *m_games = nullptr;
    ScoresPage *m_scores = nullptr;
    LookPage *m_look = nullptr;
    PreferencesPage *m_preferences = nullptr;
    ExpeditionPage *m_expedition = nullptr;
    MapPage *m_map = nullptr;
    LobbyPage *m_lobby = nullptr;

    QWidget *m_beforeReplay = nullptr;
    /// The page that Your Snake and Preferences go back to.
    QWidget *m_beforeSettings = nullptr;
};
