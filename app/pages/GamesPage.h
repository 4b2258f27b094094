#pragma once

#include "app/pages/GameChoices.h"
#include "app/pages/OwnLevels.h"
#include "app/play/PlayController.h"
#include "view/pages/Page.h"

class Segments;
class Tile;
class TileList;
class TwistList;

/// Everything that can be played, with the difficulty and the twists. Looking around leaves the game on the
/// board alone.
class GamesPage : public Page
{
    Q_OBJECT

public:
    GamesPage(Profile &profile, PlayController &play);

    /// Shows the list that the command `list` opens.
    void open(Command list);
    void setTheme(const Theme &theme) { m_thumbnails.setTheme(theme); }

signals:
    void commandRequested(Command command);
    void editRequested(const QString &path);

protected:
    void goBack() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void listGames();
    void listTwists();
    void setShowsTwists(bool showsTwists);
    void updateContinue();
    void describe();

    void take(const GameChoice &choice);
    bool opensOnFirstClick(int row);
    const GameChoice &choiceAt(int row);
    const GameChoice &current();

    Profile &m_profile;
    PlayController &m_play;
    BoardThumbnails m_thumbnails;
    OwnLevels m_ownLevels{m_profile};
    Command m_list = Command::NewGame;
    /// Where on the main list the player left it.
    std::optional<int> m_mainRow;

    /// The last tile to be current that is a game.
    std::optional<int> m_gameRow;
    GameChoices m_choices{};
    std::map<int, GameChoice> m_made;
    TileList *m_games;
    TwistList *m_twists;
    Tile *m_continue;
    Tile *m_openTwists;
    bool m_showsTwists = false;

    Segments *m_ghost = nullptr;
    Segments *m_difficulty = nullptr;

    FlatButton *m_rules = nullptr;
    FlatButton *m_scores;
    FlatButton *m_look;
    FlatButton *m_edit;
    FlatButton *m_more;
    FlatButton *m_start;
};
