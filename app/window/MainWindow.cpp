#include "app/window/MainWindow.h"

#include "app/dialogs/BackupDialogs.h"
#include "app/dialogs/ProgressDialog.h"
#include "app/pages/OptionSegments.h"
#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/style/Retranslate.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>

namespace {

QString droppedFile(const QDropEvent &event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const Paths &paths, const Launch &launch) : m_profile(paths), m_play(m_profile, launch)
{
    Settings &settings = m_profile.settings();
    setCentralWidget(&m_shell);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    m_view.board().installEventFilter(this);

    connect(&m_play, &PlayController::activityStarted, this, &MainWindow::showActivity);
    connect(&m_play, &PlayController::changed, this, &MainWindow::refresh);
    connect(&m_play, &PlayController::soundRequested, &m_ambience, &Ambience::play);
    connect(&m_play, &PlayController::problem, &m_shell, &Shell::showProblem);
    connect(&m_play.session(), &Session::commandRequested, &m_commands, &Commands::trigger);
    connect(&m_play.loader(), &ReplayLoader::started, this, [this](const QFuture<void> &work) {
        showProgressIfSlow(work, QT_TRANSLATE_NOOP("Snake", "Checking the replay…"), this);
    });
    connect(&m_profile.storage(), &StorageThread::problem, &m_shell, &Shell::showProblem);
    connect(&m_play.player(), &ReplayPlayer::closeRequested, &m_pages, &Pages::closeReplay);
    connect(&m_play.session(), &Session::bestPassed, &m_view.board(), &BoardWidget::markNewBest);
    for (const Activity *activity : std::initializer_list<Activity *>{&m_play.session(), &m_play.player()})
        connect(activity, &Activity::medalReached, &m_view.board(), &BoardWidget::markMedal);
    connect(&m_commands, &Commands::message, this, [this](const QString &text) {
        m_shell.showProblem(text);
        connect(&m_play.session().gameSignals(), &GameSignals::phaseChanged, &m_shell, &Shell::clearProblems,
                Qt::SingleShotConnection);
    });
    connect(&m_inputs, &Inputs::gamepadsChanged, this, &MainWindow::refresh);
    connect(&m_ambience, &Ambience::themeChanged, &m_pages, &Pages::setTheme);
    connect(&m_ambience, &Ambience::themeChanged, &m_commands, &Commands::setTheme);
    // Pausing saves the game, which is all that logging out needs.
    connect(qApp, &QGuiApplication::commitDataRequest, &m_play, &PlayController::pause);

    if (!launch.language.isEmpty())
        settings.language.overrideForLaunch(launch.language);
    follow({&settings.language}, this, [this, &settings] { m_language.use(settings.language()); });
    connect(&settings.language, &AnySetting::changed, &m_shell, &Shell::clearProblems);
    m_ambience.setModeSource([this] { return m_play.isWatching() ? nullptr : &m_play.session().mode(); });
    m_inputs.setAdmission(std::bind_front(&Pages::admit, &m_pages));
    m_ambience.applyTheme();
    offer(&m_view.panel().difficulty(), difficultyOptions(settings));
    keepTranslated(this, [this] {
        setWindowTitle(Tr::tr("Snake"));
        refresh();
    });
    m_placement.restore({960, 660});
    m_view.setFocus();
    if (!launch.file.isEmpty())
        m_play.openFile(launch.file);
}

MainWindow::~MainWindow()
{
    // The board loses the focus as it goes, when there is no game left to pause.
    m_view.board().removeEventFilter(this);
}

bool MainWindow::eventFilter(QObject *, QEvent *event)
{
    // The hurry key may be let go elsewhere, as when it types a capital into a name.
    if (event->type() == QEvent::FocusOut)
        m_inputs.releaseKeys();
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::WindowDeactivate)
        m_play.pause();
    else if (event->type() == QEvent::Paint && !std::exchange(m_wasPainted, true))
        QTimer::singleShot(0, this, &MainWindow::warmUp);
    else if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape
             && m_view.panel().content().stage == PanelContent::Stage::Ready)
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    return false;
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange) {
        menuBar()->setVisible(!isFullScreen());
        refresh();
    }
    // Another window may have stored games meanwhile.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_wasPainted)
        m_profile.records().refresh();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    prepareToQuit();
    event->setAccepted(m_commands.mayCloseWindow() && saveBeforeClosing(m_profile, this));
}

void MainWindow::prepareToQuit()
{
    m_play.pause();
    m_play.session().autosaver().saveIfChanged();
    m_placement.save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    m_play.openFile(droppedFile(*event));
}

void MainWindow::showActivity()
{
    // The player has moved on. What still fails will be reported again.
    m_shell.clearProblems();
    if (m_play.isWatching() && !m_replayBar) {
        m_replayBar = new ReplayBar;
        m_view.addBar(m_replayBar);
        connect(m_replayBar, &ReplayBar::requested, &m_play.player(), &ReplayPlayer::handle);
        connect(m_replayBar, &ReplayBar::sought, &m_play.player(), &ReplayPlayer::seek);
    }
    if (m_play.isWatching())
        m_replayBar->setTimeline(m_play.player().timeline());
    m_view.board().setModel(m_play.activity().model(), m_play.activity().gameSignals());
    m_pages.showBoard();
    if (m_replayBar)
        m_replayBar->setVisible(m_play.isWatching());
    refresh();
    activateWindow();
}

void MainWindow::refresh()
{
    m_ambience.setRunning(m_play.activity().model().isRunning());
    PanelContent content = m_play.activity().content();
    if (m_inputs.hasGamepad() && (content.stage == PanelContent::Stage::Ready || m_play.isWatching()))
        content.note = caption({content.note, Tr::tr("Gamepad: Y goes to the buttons")});
    // Without the menu bar, a mouse would have no way out.
    if (isFullScreen() && content.stage == PanelContent::Stage::Paused)
        content.choices.push_back(
            m_play.session().makeChoice(ChoiceId::Navigate, Tr::tr("Window"), Command::FullScreen));
    m_view.setContent(content);
    if (m_play.isWatching() && m_replayBar)
        m_replayBar->setStatus(m_play.player().status());
    m_commands.updateMenus();
}

void MainWindow::warmUp()
{
    m_play.session().warmUp();
    m_ambience.warmUp();
    m_inputs.warmUp();
}
