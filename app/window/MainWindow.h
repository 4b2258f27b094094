#pragma once

#include "app/input/Inputs.h"
#include "app/platform/Language.h"
#include "app/settings/WindowPlacement.h"
#include "app/window/Ambience.h"
#include "app/window/Commands.h"
#include "app/window/Narrator.h"

#include <QMainWindow>

/// Holds the parts of the program, and wires them together.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const Paths &paths, const Launch &launch = {});
    ~MainWindow() override;

    Profile &profile() { return m_profile; }
    PlayController &play() { return m_play; }
    /// Has the game and the window's placement saved, and asks nothing.
    void prepareToQuit();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void showActivity();
    void refresh();
    /// Does what was put off to show the first frame sooner.
    void warmUp();

    Language m_language;
    Profile m_profile;
    PlayController m_play;
    Shell m_shell;
    GameView m_view{m_play.session().model(), m_play.session().gameSignals()};
    /// Made when first needed.
    ReplayBar *m_replayBar = nullptr;
    Pages m_pages{m_shell, m_view, m_profile, m_play};
    Ambience m_ambience{m_profile.settings(), m_view};
    Inputs m_inputs{m_profile.settings(), m_play, m_view};
    Commands m_commands{*this, m_profile, m_play, m_view, m_pages};
    Narrator m_narrator{m_play.session(), *this};
    WindowPlacement m_placement{*this, m_profile.settings().mainWindow};
    bool m_wasPainted = false;
};
