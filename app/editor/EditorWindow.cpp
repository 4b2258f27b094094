#include "app/editor/EditorWindow.h"

#include "app/dialogs/Controls.h"
#include "app/dialogs/FileDialogs.h"
#include "app/dialogs/Question.h"
#include "app/editor/MenuCommands.h"
#include "app/editor/RulesPanel.h"
#include "app/editor/ToolPalette.h"
#include "app/levels/LevelFiles.h"
#include "view/editor/LevelCanvas.h"
#include "view/editor/ToolButton.h"
#include "view/style/Accessibility.h"
#include "view/style/Banner.h"
#include "view/style/Palette.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>

EditorWindow::EditorWindow(Profile &profile, const Theme &theme, QWidget *parent)
    : QMainWindow(parent), m_document(profile), m_gameTheme(theme), m_canvas(new LevelCanvas(theme)),
      m_rules(new RulesPanel), m_title(new QLineEdit), m_note(plainLabel()), m_savedNote(plainLabel()),
      m_topRow(new QHBoxLayout), m_column(new QVBoxLayout),
      m_placement(*this, profile.settings().editorWindow)
{
    m_topRow->setSpacing(0);
    addTitleField();
    addFileCommands(addMenu(QT_TRANSLATE_NOOP("Snake", "&File")));
    addEditCommands(addMenu(QT_TRANSLATE_NOOP("Snake", "&Edit")));
    addViewCommands(addMenu(QT_TRANSLATE_NOOP("Snake", "&View")));
    auto *tryButton = new ToolButton(*m_try);
    tryButton->setEmphasis(FlatButton::Emphasis::Main);
    m_topRow->addSpacing(8);
    m_topRow->addWidget(new ToolButton(*m_save));
    m_topRow->addWidget(tryButton);

    auto *middle = new QHBoxLayout;
    middle->addWidget(m_tools);
    middle->addWidget(m_canvas, 1);
    middle->addWidget(m_rules);
    m_column->setContentsMargins(10, 6, 10, 6);
    m_column->setSpacing(4);
    m_column->addLayout(m_topRow);
    m_column->addLayout(middle, 1);
    m_column->addLayout(makeFooter());
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(m_column);
    centralWidget()->setAutoFillBackground(true);

    connect(m_canvas, &LevelCanvas::drawn, &m_document, &Document::edit);
    connect(m_rules, &RulesPanel::edited, &m_document, &Document::edit);
    connect(&m_document, &Document::changed, this, &EditorWindow::showDocument);
    connect(&m_puzzleCheck, &PuzzleCheck::answered, this, &EditorWindow::showNote);
    connect(&m_document, &Document::saved, this, &EditorWindow::showSaved);
    connect(&m_document, &Document::failed, this, &EditorWindow::showProblem);
    connect(&m_document, &Document::succeeded, this, [this] { delete m_banner; });
    connect(&m_document, &Document::conflicted, this, &EditorWindow::askAboutConflict);
    connect(&profile.settings().language, &AnySetting::changed, this, [this] { delete m_banner; });
    applyTheme();
    keepTranslated(this, [this] { showDocument(); });
    m_placement.restore({1000, 760});
    m_canvas->setFocus();
}

EditorWindow::~EditorWindow()
{
    m_placement.save();
    // The fields outlive the document, and would report to it as they lose the focus.
    m_document.disconnect(this);
    m_rules->commit();
    m_rules->disconnect(&m_document);
}

void EditorWindow::setTheme(const Theme &theme)
{
    m_gameTheme = theme;
    applyTheme();
}

void EditorWindow::applyTheme()
{
    m_look = m_document.sketch().headers().look;
    const Theme theme = m_look.isEmpty() ? m_gameTheme : Theme::load(m_look);
    QPalette colours = paletteOf(theme);
    colours.setColor(QPalette::Disabled, QPalette::Text, colours.color(QPalette::Mid));
    centralWidget()->setPalette(colours);
    m_canvas->setTheme(theme);
    m_tools->setTheme(theme);
}

void EditorWindow::open(const QString &path)
{
    askAboutWork([this, path] { m_document.open(path); });
}

void EditorWindow::closeThen(const Document::Next &next)
{
    askAboutWork([this, next] {
        if (m_document.isUnsaved())
            m_document.revert();
        close();
        next();
    });
}

void EditorWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_document.reloadIfChanged();
    QMainWindow::changeEvent(event);
}

void EditorWindow::closeEvent(QCloseEvent *event)
{
    m_rules->commit();
    if (!m_document.isUnsaved())
        return;
    event->ignore();
    closeThen([] {});
}

void EditorWindow::addTitleField()
{
    QLabel *label = translated(new QLabel, QT_TRANSLATE_NOOP("Snake", "&Title:"));
    label->setBuddy(m_title);
    label->setMargin(6);
    m_topRow->addWidget(label);
    m_topRow->addWidget(m_title, 1);
    m_topRow->addSpacing(8);
    m_title->setTextMargins(4, 4, 4, 4);
    m_title->setMaxLength(Level::Title::maxLength);
    connect(m_title, &QLineEdit::textEdited, this,
            [this](const QString &title) { m_document.edit(m_document.sketch().titled(title)); });
    connect(m_title, &QLineEdit::returnPressed, m_canvas, qOverload<>(&QWidget::setFocus));
}

QBoxLayout *EditorWindow::makeFooter()
{
    auto *place = new QLabel(m_canvas->accessibleDescription());
    place->setTextFormat(Qt::PlainText);
    connect(m_canvas, &LevelCanvas::described, place, &QLabel::setText);
    connect(m_canvas, &LevelCanvas::described, this, [this](const QString &text) { announce(this, text); });
    QFont bold;
    bold.setBold(true);
    m_note->setFont(bold);
    m_savedNote->setFont(bold);
    m_savedNote->setForegroundRole(Role::gain);
    m_savedNote->setWordWrap(false);
    // Were these to ask for room as their texts change, the picture would jump.
    m_note->setFixedHeight(2 * m_note->fontMetrics().lineSpacing());
    place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel *keys =
        translated(plainLabel(),
                   QT_TRANSLATE_NOOP(
                       "Snake", "Arrows move · Space or Shift+arrows draw · Delete or right click erases"));
    keys->setForegroundRole(Role::muted);

    auto *notes = new QHBoxLayout;
    notes->addWidget(m_note, 1);
    notes->addWidget(m_savedNote);
    auto *footer = new QVBoxLayout;
    footer->setContentsMargins(4, 0, 4, 0);
    footer->setSpacing(2);
    footer->addLayout(notes);
    footer->addWidget(place);
    footer->addWidget(keys);
    return footer;
}

void EditorWindow::addFileCommands(QMenu &menu)
{
    const auto add = [&](const char *text, const QKeySequence &key, const Document::Next &run) {
        QAction *action = addCommand(menu, text, {key});
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this, [this, run] {
            m_rules->commit();
            run();
        });
        return action;
    };
    add(QT_TRANSLATE_NOOP("Snake", "&New"), QKeySequence::New,
        [this] { askAboutWork([this] { m_document.startAfresh(); }); });
    add(QT_TRANSLATE_NOOP("Snake", "&Open…"), QKeySequence::Open,
        [this] { askToOpen(this, {levelFiles}, [this](const QString &path) { open(path); }); });
    m_save = add(QT_TRANSLATE_NOOP("Snake", "&Save"), QKeySequence::Save, [this] { m_document.save(); });
    add(QT_TRANSLATE_NOOP("Snake", "Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); });
    menu.addSeparator();
    m_try = add(QT_TRANSLATE_NOOP("Snake", "&Try Level"), Qt::Key_F5, [this] { tryLevel(); });
    m_copy = add(QT_TRANSLATE_NOOP("Snake", "&Copy as a Code"), QKeySequence(), [this] { copyAsCode(); });
    menu.addSeparator();
    add(QT_TRANSLATE_NOOP("Snake", "Close"), Qt::CTRL | Qt::Key_W, [this] { close(); });
}

void EditorWindow::addEditCommands(QMenu &menu)
{
    QUndoStack *history = &m_document.history();
    QAction *undo = addCommand(menu, QT_TRANSLATE_NOOP("Snake", "&Undo"), {QKeySequence::Undo});
    QAction *redo = addCommand(menu, QT_TRANSLATE_NOOP("Snake", "&Redo"),
                               {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(undo, &QAction::triggered, history, &QUndoStack::undo);
    connect(redo, &QAction::triggered, history, &QUndoStack::redo);
    connect(history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);

    m_topRow->addWidget(new ToolButton(*undo, icon("tool-undo")));
    m_topRow->addWidget(new ToolButton(*redo, icon("tool-redo")));
    menu.addSeparator();
    m_tools = new ToolPalette(*m_canvas, menu);
}

void EditorWindow::addViewCommands(QMenu &menu)
{
    QAction *zoomIn = addCommand(menu, QT_TRANSLATE_NOOP("Snake", "Zoom &In"),
                                 {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    QAction *zoomOut = addCommand(menu, QT_TRANSLATE_NOOP("Snake", "Zoom &Out"), {Qt::CTRL | Qt::Key_Minus});
    connect(zoomIn, &QAction::triggered, m_canvas, &LevelCanvas::zoomIn);
    connect(zoomOut, &QAction::triggered, m_canvas, &LevelCanvas::zoomOut);
    connect(addCommand(menu, QT_TRANSLATE_NOOP("Snake", "&Whole Level"), {Qt::CTRL | Qt::Key_0}),
            &QAction::triggered, m_canvas, &LevelCanvas::zoomToFit);
    m_topRow->addWidget(new ToolButton(*zoomOut, icon("tool-zoom-out")));
    m_topRow->addWidget(new ToolButton(*zoomIn, icon("tool-zoom-in")));
}

QMenu &EditorWindow::addMenu(const char *title)
{
    QMenu *menu = menuBar()->addMenu(QString());
    keepTranslated(menu, [menu, title] { menu->setTitle(Tr::tr(title)); });
    return *menu;
}

void EditorWindow::showDocument()
{
    const Sketch &sketch = m_document.sketch();
    m_review = reviewOf(sketch);
    m_canvas->setSketch(sketch, m_review);
    m_puzzleCheck.check(m_review.challenge);
    m_rules->setSketch(sketch);
    showNote();
    m_savedNote->clear();
    for (QAction *action : {m_try, m_copy})
        action->setEnabled(m_review.challenge.has_value());
    if (m_look != sketch.headers().look)
        applyTheme();

    if (m_title->text() != sketch.title())
        m_title->setText(sketch.title());

    const QString name = replaceControls(QFileInfo(m_document.path()).fileName());
    setWindowTitle(name.isEmpty() ? Tr::tr("Level Editor") + "[*]"
                                  : name + "[*] – " + Tr::tr("Level Editor"));
    setWindowModified(m_document.isUnsaved());
}

void EditorWindow::showNote()
{
    m_rules->suggestPar(m_puzzleCheck.fewestMoves());
    const QString note = m_review.note(m_puzzleCheck.text());
    if (isVisible() && m_note->text() != note)
        announce(this, m_canvas->accessibleDescription() + ". " + note);
    m_note->setText(note);
}

void EditorWindow::showProblem(const QString &message)
{
    if (!m_banner) {
        m_banner = new Banner;
        m_column->insertWidget(0, m_banner);
    }
    m_banner->addMessage(message);
}

void EditorWindow::showSaved()
{
    m_savedNote->setText(m_document.isInMyLevels() ? Tr::tr("Saved under Games, My Levels.")
                                                   : Tr::tr("Saved."));
    announce(this, m_savedNote->text());
}

void EditorWindow::tryLevel()
{
    if (m_review.challenge)
        emit tryRequested(*m_review.challenge);
}

void EditorWindow::copyAsCode()
{
    m_savedNote->setText(copyLevelCode(toBytes(m_document.sketch().file())));
    announce(this, m_savedNote->text());
}

void EditorWindow::saveAs()
{
    // The dialog can start in the levels folder only if that exists.
    const QString suggestion = m_document.suggestedPath();
    QDir().mkpath(QFileInfo(suggestion).path());
    askToSave(this, levelFiles, suggestion, [this](const QString &path) { m_document.save(path); });
}

void EditorWindow::askAboutConflict(const Document::Next &next)
{
    askQuestion(
        this,
        Tr::tr("“%1” has been changed outside the editor.")
            .arg(replaceControls(QFileInfo(m_document.path()).fileName())),
        {{Tr::tr("Keep Both"), QMessageBox::AcceptRole, [this, next] { m_document.saveAsCopy(next); }},
         {Tr::tr("Replace"), QMessageBox::DestructiveRole,
          [this, next] { m_document.save(m_document.path(), next); }},
         {Tr::tr("Reload"), QMessageBox::DestructiveRole, [this] { m_document.open(m_document.path()); }}});
}

void EditorWindow::askAboutWork(const Document::Next &next)
{
    m_rules->commit();
    if (!m_document.isUnsaved())
        return next();
    if (m_question)
        m_question->close();
    auto *box = new QMessageBox(QMessageBox::Warning, {}, {},
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    m_question = box;
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Save);
    box->setEscapeButton(QMessageBox::Cancel);
    keepTranslated(box, [box] {
        box->setWindowTitle(Tr::tr("Level Editor"));
        box->setText(Tr::tr("Save the changes to this level?"));
    });
    connect(box, &QDialog::finished, this, [this, next](int answer) {
        // It asks again if more was drawn while a slow disk was writing.
        if (answer == QMessageBox::Save)
            m_document.save({}, [this, next] { askAboutWork(next); });
        else if (answer == QMessageBox::Discard)
            next();
    });
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    box->open();
}
