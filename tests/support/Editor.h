#pragma once

#include "app/editor/EditorWindow.h"
#include "app/platform/Files.h"
#include "tests/support/Window.h"
#include "view/editor/LevelCanvas.h"

/// The level editor, shown and active, on a scratch folder.
struct Editor {
    QTemporaryDir folder;
    Paths paths{folder.filePath("config"), folder.filePath("data")};
    std::optional<Profile> profile{std::in_place, paths};
    std::optional<EditorWindow> window{std::in_place, *profile, Theme::load()};

    Editor()
    {
        window->show();
        activate();
    }

    LevelCanvas &canvas() const { return childOf<LevelCanvas>(*window); }
    QStringList rows() const { return canvas().shown().file().rows; }
    QStringList savedFiles() const { return QDir(paths.levels()).entryList(QDir::Files | QDir::Hidden); }
    LevelFile saved(const QString &name) const
    {
        return parseLevel(readFile(paths.levels() + u'/' + name, maxLevelMiB));
    }

    void activate()
    {
        window->activateWindow();
        waitFor("an active editor", [this] { return QApplication::activeWindow() == &*window; });
    }

    void settle() { ::settle(*profile); }

    void open(const QStringList &picture)
    {
        const QString path = folder.filePath("opened.snakelevel");
        writeFile(path, picture.join(u'\n').toUtf8());
        window->open(path);
        settle();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(window->focusWidget(), key, modifiers);
    }

    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton)
    {
        QWidget *viewport = canvas().viewport();
        QTest::mousePress(viewport, button, {}, canvas().centreOf(from));
        QTest::mouseMove(viewport, canvas().centreOf(to));
        QTest::mouseRelease(viewport, button, {}, canvas().centreOf(to));
    }

    void click(Cell cell) { drag(cell, cell); }
};
