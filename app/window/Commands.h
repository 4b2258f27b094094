#pragma once

#include "app/play/PlayController.h"
#include "app/window/Menus.h"
#include "app/window/Pages.h"
#include "app/window/Sharing.h"

class QMainWindow;

/// Carries out what a window's menus ask, and offers in them only what can be done.
class Commands : public QObject
{
    Q_OBJECT

public:
    Commands(QMainWindow &window, Profile &profile, PlayController &play, GameView &view, Pages &pages);
    ~Commands() override;

    void trigger(Command command) { m_menus.action(command).trigger(); }
    void updateMenus();
    void setTheme(const Theme &theme);
    /// If not, the player is asked about unsaved work, and the window is closed after that.
    bool mayCloseWindow();

signals:
    void message(const QString &text);

private:
    void run(Command command);
    /// With this level file, or else as it was left.
    void showEditor(const QString &path = {});
    void saveReplay();
    /// Replaces any dialog of the same type.
    template <typename Dialog, typename... Arguments>
    Dialog *showDialog(Arguments &&...arguments);

    QMainWindow &m_window;
    Profile &m_profile;
    PlayController &m_play;
    GameView &m_view;
    Pages &m_pages;
    Sharing m_sharing{m_profile, m_play};
    Menus m_menus;
};
