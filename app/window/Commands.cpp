#include "app/window/Commands.h"

#include "app/dialogs/BackupDialogs.h"
#include "app/dialogs/FileDialogs.h"
#include "app/dialogs/HelpDialog.h"
#include "app/editor/EditorWindow.h"
#include "app/platform/SharedFiles.h"
#include "model/base/Tr.h"
#include "view/style/Accessibility.h"

#include <QDir>
#include <QJsonDocument>
#include <QMainWindow>

Commands::Commands(QMainWindow &window, Profile &profile, PlayController &play, GameView &view, Pages &pages)
    : m_window(window), m_profile(profile), m_play(play), m_view(view), m_pages(pages),
      m_menus(*window.menuBar(), profile.settings(), play.session())
{
    connect(&m_menus, &Menus::triggered, this, &Commands::run);
    connect(&pages, &Pages::commandRequested, this, &Commands::trigger);
    connect(&pages, &Pages::editRequested, this, &Commands::showEditor);
    connect(&pages, &Pages::shareRequested, this,
            [this](const QUuid &id) { m_sharing.shareStored(id, m_view.theme()); });
    connect(&m_sharing, &Sharing::message, this, &Commands::message);
    // Queued, so that at launch the editor comes up in front of the window.
    connect(&play, &PlayController::editRequested, this, &Commands::showEditor, Qt::QueuedConnection);
    connect(&play, &PlayController::codesFound, this, [this](const ShareCodes &codes) {
        importPastedCodes(m_profile, &m_window, codes, [this](const QString &text) { emit message(text); });
    });
    connect(&m_menus, &Menus::opened, &play, &PlayController::pause);
}

Commands::~Commands()
{
    // These refer to the profile and the game, which go before the window's children do.
    delete m_window.findChild<EditorWindow *>();
    qDeleteAll(m_window.findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
}

bool Commands::mayCloseWindow()
{
    auto *editor = m_window.findChild<EditorWindow *>();
    if (!editor || !editor->isWindowModified())
        return true;
    showEditor();
    editor->closeThen([this] { m_window.close(); });
    return false;
}

void Commands::updateMenus()
{
    m_menus.action(Command::FullScreen).setChecked(m_window.isFullScreen());
    const GameModel &model = m_play.activity().model();
    const bool isPaused = model.phase() == GameModel::Phase::Paused;
    // Opening the menu pauses, so a checked Pause would resume when it is chosen.
    m_menus.action(Command::Continue).setVisible(isPaused);
    m_menus.action(Command::Pause).setVisible(!isPaused);
    m_menus.action(Command::Pause).setEnabled(model.isRunning());
    Session &session = m_play.session();
    const Puzzle &puzzle = session.puzzle();
    const bool showsPuzzle = puzzle.isActive() && !m_play.isWatching();
    for (const Command command : {Command::Undo, Command::Redo, Command::Hint})
        m_menus.action(command).setVisible(showsPuzzle);
    m_menus.action(Command::Undo).setEnabled(puzzle.canUndo());
    m_menus.action(Command::Redo).setEnabled(puzzle.canRedo());
    m_menus.action(Command::ReadBoard).setVisible(showsPuzzle && QAccessible::isActive());
    m_menus.action(Command::Autopilot).setChecked(session.driver() != Driver::Player);
    m_menus.action(Command::FastForward).setChecked(session.driver() == Driver::FastAutopilot);
    for (const Command command : {Command::Autopilot, Command::FastForward})
        m_menus.action(command).setEnabled(!m_play.isWatching() && session.allowsAutopilot());
    m_menus.action(Command::RaceBest).setEnabled(model.world().snakeCount() == 1);
    for (const Command command : {Command::WatchReplay, Command::SaveReplay, Command::Share})
        m_menus.action(command).setEnabled(m_play.hasRecording());
}

template <typename Dialog, typename... Arguments>
Dialog *Commands::showDialog(Arguments &&...arguments)
{
    m_play.activity().model().pause();
    delete m_window.findChild<Dialog *>();
    auto *dialog = new Dialog(std::forward<Arguments>(arguments)..., &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->show();
    return dialog;
}

void Commands::run(Command command)
{
    // A game must not run behind a page.
    constexpr std::array onTheBoard{Command::Continue, Command::Undo,      Command::Redo,
                                    Command::Hint,     Command::Autopilot, Command::FastForward};
    if (std::ranges::count(onTheBoard, command) > 0)
        m_pages.showBoard();
    switch (command) {
    case Command::NewGame:
    case Command::Puzzles:
    case Command::Classics:
    case Command::TimeTrials:
    case Command::OwnLevels:
        return m_pages.showGames(command);
    case Command::Calendar:
        return m_pages.showCalendar();
    case Command::Expedition:
        return m_pages.showExpedition();
    case Command::Map:
        return m_pages.showMap();
    case Command::Versus:
        return m_pages.showLobby();
    case Command::SkipToEnd:
        return m_play.session().trigger(command);
    case Command::Look:
        return m_pages.showLook();
    case Command::LevelEditor:
        return showEditor();
    case Command::PlayAgain:
        return m_play.playAgain();
    case Command::Autopilot:
        return m_play.session().setDriver(m_menus.action(command).isChecked() ? Driver::Autopilot
                                                                              : Driver::Player);
    case Command::FastForward:
        return m_play.session().setDriver(m_menus.action(command).isChecked() ? Driver::FastAutopilot
                                                                              : Driver::Autopilot);
    case Command::RaceBest:
        return m_play.raceBest();
    case Command::Pause:
    case Command::Continue:
        return m_play.activity().togglePause();
    case Command::Undo:
        return m_play.session().puzzle().undo();
    case Command::Redo:
        return m_play.session().puzzle().redo();
    case Command::Hint:
        return m_play.session().puzzle().askForHint();
    case Command::ReadBoard:
        return announce(&m_window, spokenBoard(m_play.session().model().world()));
    case Command::WatchReplay:
        return m_play.watchLatest();
    case Command::Open:
        m_play.activity().model().pause();
        return askToOpen(&m_window, {replayFiles, levelFiles, pictureFiles},
                         [this](const QString &path) { m_play.openFile(path); });
    case Command::SaveReplay:
        return saveReplay();
    case Command::Share:
        m_play.pause();
        return m_sharing.share(*m_play.recording(), m_view.theme());
    case Command::Paste:
        return m_sharing.paste();
    case Command::BackUp:
        m_play.pause();
        return askToBackUp(m_profile, &m_window);
    case Command::Restore:
        m_play.pause();
        return askToRestore(m_profile, &m_window);
    case Command::HighScores:
        return m_pages.showScores();
    case Command::Quit:
        m_window.close();
        return;
    case Command::FullScreen:
        return m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen);
    case Command::Preferences:
    case Command::CustomRules:
        return m_pages.showPreferences(command);
    case Command::HowToPlay:
        showDialog<HelpDialog>(m_profile.settings().keys);
        return;
    case Command::About:
        showDialog<AboutDialog>();
        return;
    }
}

void Commands::setTheme(const Theme &theme)
{
    if (auto *editor = m_window.findChild<EditorWindow *>())
        editor->setTheme(theme);
}

void Commands::showEditor(const QString &path)
{
    m_play.pause();
    auto *editor = m_window.findChild<EditorWindow *>();
    if (!editor) {
        editor = new EditorWindow(m_profile, m_view.theme(), &m_window);
        connect(editor, &EditorWindow::tryRequested, &m_play, &PlayController::tryOut);
        // Out of the way, since a child window stays on top of the board.
        connect(editor, &EditorWindow::tryRequested, editor, &QWidget::hide);
    }
    editor->show();
    editor->activateWindow();
    if (!path.isEmpty())
        editor->open(path);
}

void Commands::saveReplay()
{
    m_play.activity().model().pause();
    const QString name = QDateTime::currentDateTime().toString("'snake-'yyyy-MM-dd-HHmm");
    askToSave(&m_window, replayFiles, QDir::home().filePath(name),
              [this, recording = *m_play.recording()](const QString &path) {
                  const auto save = [path, recording](Storage &) {
                      saveDocument(path, QJsonDocument(toJson(recording.played())).toJson());
                  };
                  whenDone(m_profile.storage().run(save), this, [this] { emit message(Tr::tr("Saved.")); });
              });
}
