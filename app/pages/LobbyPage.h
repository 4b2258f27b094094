#pragma once

#include "app/pages/BoardThumbnails.h"
#include "app/pages/GameChoices.h"
#include "app/pages/OwnLevels.h"
#include "app/play/PlayController.h"
#include "view/pages/Page.h"

class LineUpRow;
class Segments;
class TileList;
class TwistList;
class Versus;

/// Sets up versus: who plays, which game, and where.
class LobbyPage : public Page
{
    Q_OBJECT

public:
    LobbyPage(Profile &profile, PlayController &play);

    void open();
    void setTheme(const Theme &theme);
    /// Lets someone join. False if they have already.
    bool admit(Controller controller);
    void start();

signals:
    void editRequested(const QString &path);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Arena {
        QString title;
        QString description;
        /// Without starts of its own, an open board gets one for each snake.
        std::variant<QSize, Challenge> ground;
        const BuiltInLevel *builtIn = nullptr;
    };

    void addGameRow();
    void listBuiltInArenas();
    /// Adds them behind the built-in ones, once they are read.
    void findOwnArenas();
    void selectPlayedArena();
    void refresh();
    void describe();
    /// Whoever starts it without having joined takes the arrows.
    std::shared_ptr<Versus> matchOn(const Arena &arena) const;
    const Arena &currentArena() const;
    bool takeKey(const QKeyEvent &press);

    Profile &m_profile;
    PlayController &m_play;
    BoardThumbnails m_thumbnails;
    OwnLevels m_ownLevels;
    std::vector<Arena> m_arenas;
    /// The arrows also move the focus, so only their first press joins.
    bool m_haveArrowsJoined = false;
    LineUpRow *m_lineUp;
    Segments *m_rounds = nullptr;
    Text *m_rules;
    TileList *m_arenaList;
    TwistList *m_twists;
    FlatButton *m_remix;
    FlatButton *m_showsTwists;
    FlatButton *m_start;
};
