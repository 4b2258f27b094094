#pragma once

#include "app/editor/Document.h"
#include "app/editor/PuzzleCheck.h"
#include "app/settings/WindowPlacement.h"
#include "model/editing/Review.h"
#include "view/style/Theme.h"

#include <QMainWindow>
#include <QPointer>

class Banner;
class LevelCanvas;
class QBoxLayout;
class QLabel;
class QLineEdit;
class RulesPanel;
class ToolPalette;

/// The level editor. With unsaved work close() asks, and is refused without waiting for the answer.
class EditorWindow : public QMainWindow
{
    Q_OBJECT

public:
    EditorWindow(Profile &profile, const Theme &theme, QWidget *parent = nullptr);
    ~EditorWindow() override;

    void setTheme(const Theme &theme);
    /// Asks first if there is unsaved work. The level need not be playable.
    void open(const QString &path);
    /// Closes once any unsaved work is saved or discarded, and then calls `next`. Cancel ends both.
    void closeThen(const Document::Next &next);

signals:
    void tryRequested(const Challenge &challenge);

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void addTitleField();
    QBoxLayout *makeFooter();
    void addFileCommands(QMenu &menu);
    void addEditCommands(QMenu &menu);
    void addViewCommands(QMenu &menu);
    QMenu &addMenu(const char *title);

    /// The level's own look, or else the game's.
    void applyTheme();
    void showSaved();
    void showDocument();
    void showNote();
    void showProblem(const QString &message);
    void tryLevel();
    void copyAsCode();
    void saveAs();
    void askAboutConflict(const Document::Next &next);
    /// Calls `next` once the work is saved, or the player has chosen to discard it.
    void askAboutWork(const Document::Next &next);

    Document m_document;
    Review m_review;
    PuzzleCheck m_puzzleCheck;
    Theme m_gameTheme;
    /// The look that applyTheme() last saw.
    QString m_look;
    LevelCanvas *m_canvas;
    RulesPanel *m_rules;
    ToolPalette *m_tools = nullptr;
    QLineEdit *m_title;
    QLabel *m_note;
    QLabel *m_savedNote;
    QBoxLayout *m_topRow;
    QBoxLayout *m_column;
    QAction *m_save = nullptr;
    QAction *m_copy = nullptr;
    QAction *m_try = nullptr;
    QPointer<Banner> m_banner;
    QPointer<QWidget> m_question;
    WindowPlacement m_placement;
};
