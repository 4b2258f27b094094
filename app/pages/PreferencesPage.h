#pragma once

#include "app/play/Session.h"
#include "view/pages/Page.h"

class GameView;
class PreviewBoard;
class Segments;
class TileList;

/// Every change applies as it is made, and shows on a small board.
class PreferencesPage : public Page
{
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { Game, CustomGame, Controls, General };

    PreferencesPage(Settings &settings, const Session &session, const GameView &view);

    void showTab(Tab tab);
    void setTheme(const Theme &theme);

private:
    struct Section {
        QWidget *form;
        /// What Restore Defaults resets.
        std::vector<AnySetting *> settings;
        /// What Undo Restore does, from the last to the first.
        std::vector<std::function<void()>> undoSteps{};
    };

    void addDifficulties();
    void listDifficulties();
    QWidget *gamePage();
    QWidget *customPage();
    QWidget *boardSizeRow();
    QWidget *playerPage();
    void resizeBoard(QSize size);
    void restoreDefaults();
    void undoRestore();
    void restartPreview();
    Section &getSection() { return m_sections[std::to_underlying(m_tab)]; }

    Settings &m_settings;
    const Session &m_session;
    const GameView &m_view;
    Tab m_tab = Tab::Game;
    Segments *m_tabs;
    TileList *m_difficulties;
    PreviewBoard *m_preview;
    FlatButton *m_undo;
    FlatButton *m_restore;
    /// Indexed by Tab.
    std::vector<Section> m_sections;
};
