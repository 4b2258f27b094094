#pragma once

#include "app/pages/GamesPage.h"
#include "app/pages/PreferencesPage.h"
#include "app/pages/ScoresPage.h"
#include "app/window/MainWindow.h"
#include "model/base/Tr.h"
#include "model/rules/Presets.h"
#include "tests/support/Tours.h"
#include "tests/support/Waiting.h"
#include "view/pages/TileList.h"
#include "view/style/Banner.h"
#include "view/style/FlatButton.h"
#include "view/style/Navigation.h"
#include "view/style/Text.h"

#include <QtTest>
#include <QtWidgets>

// Drives the window as a player does. Things are found by type and by their English text, mnemonic
// included, whatever language is showing.

template <typename Control>
Control &showing(const QWidget &parent, const QString &text)
{
    auto all = parent.findChildren<Control *>();
    std::stable_partition(all.begin(), all.end(), std::mem_fn(&Control::isVisible));
    const auto found = std::ranges::find(all, text, &Control::text);
    required(found != all.end(), text);
    return **found;
}

template <typename Control>
Control &withText(const QWidget &parent, const char *text)
{
    return showing<Control>(parent, Tr::tr(text));
}

template <typename Child>
Child &childOf(const QWidget &parent)
{
    return *required(parent.findChild<Child *>(), Child::staticMetaObject.className());
}

/// The control beside this label in a form.
template <typename Control>
Control &field(const QWidget &parent, const char *label)
{
    return *required(qobject_cast<Control *>(withText<QLabel>(parent, label).buddy()), label);
}

inline void click(const QWidget &parent, const char *text)
{
    QTest::mouseClick(&withText<QPushButton>(parent, text), Qt::LeftButton);
}

inline void pick(QComboBox &box, const QString &shownText)
{
    const int index = box.findText(shownText);
    required(index >= 0, shownText);
    box.setCurrentIndex(index);
    emit box.activated(index);
}

/// Replaces the text, as an input method does.
inline void enter(QLineEdit &edit, const QString &text)
{
    edit.selectAll();
    QInputMethodEvent commit;
    commit.setCommitString(text);
    QApplication::sendEvent(&edit, &commit);
    emit edit.editingFinished();
}

inline TileList &listOn(const QWidget &page, const char *name)
{
    return *required(page.findChild<TileList *>(name), name);
}

/// One part of each tile.
inline QStringList partsOf(const TileList &list, QString TileContent::*part)
{
    QStringList texts;
    for (int row = 0; row < list.count(); ++row)
        texts += (list.tileAt(row).*part).remove(QRegularExpression("[\\x{2068}\\x{2069}]"));
    return texts;
}

inline void select(TileList &list, const QString &title)
{
    const int row = static_cast<int>(partsOf(list, &TileContent::title).indexOf(title));
    required(row >= 0, title);
    list.setFocus();
    list.setCurrent(row);
}

inline void choose(TileList &list, const QString &title)
{
    select(list, title);
    QTest::keyClick(&list, Qt::Key_Return);
    QCoreApplication::processEvents();
}

/// The program's window, shown and active, on a scratch folder.
///
/// The game's timer runs only while a test waits, so moves between two waits are the test's own.
class Window
{
public:
    explicit Window(const Launch &launch = {}) { restart(launch); }
    /// A second window of the same player.
    explicit Window(Paths shared) : m_paths(std::move(shared)) { restart(); }

    const Paths &paths() const { return m_paths; }
    Profile &profile() const { return m_window->profile(); }
    MainWindow &widget() const { return *m_window; }
    BoardWidget &board() const { return childOf<BoardWidget>(widget()); }
    Panel &panel() const { return childOf<Panel>(widget()); }
    const PanelContent &content() const { return panel().content(); }
    /// The one on show, which is another during a replay.
    GameModel &model() const { return const_cast<GameModel &>(board().model()); }
    const Category &category() const { return model().game().category(); }
    const Snake &snake() const { return model().world().snakes.front(); }

    void quit()
    {
        if (m_window)
            m_window->close();
        m_window.reset();
    }

    void restart(const Launch &launch = {})
    {
        quit();
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        m_window = std::make_unique<MainWindow>(m_paths, launch);
        m_window->show();
        activate();
    }

    void activate()
    {
        QCoreApplication::processEvents();
        m_window->activateWindow();
        waitFor("an active window", [this] { return QApplication::activeWindow() == m_window.get(); });
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(m_window->focusWidget(), key, modifiers);
    }

    /// A press that the keyboard repeats while the key is held.
    void repeat(Qt::Key key)
    {
        send({QEvent::KeyPress, key, {}, QKeySequence(key).toString().left(1), true});
    }
    void send(QKeyEvent event) { QApplication::sendEvent(m_window->focusWidget(), &event); }

    /// Opens and closes every menu, since some are filled only then.
    void browseMenus()
    {
        for (QAction *title : m_window->menuBar()->actions()) {
            title->menu()->popup({});
            title->menu()->close();
        }
    }

    QAction &item(const char *text)
    {
        browseMenus();
        return withText<QAction>(*m_window->menuBar(), text);
    }

    void trigger(const char *text) { item(text).trigger(); }

    template <typename Dialog>
    Dialog &open(const char *menuItem)
    {
        trigger(menuItem);
        settle();
        return childOf<Dialog>(widget());
    }

    PreferencesPage &preferences() { return open<PreferencesPage>("&Preferences…"); }
    GamesPage &games() { return open<GamesPage>("&New Game…"); }
    /// Chooses one tile after the other on the Games page.
    void play(const QStringList &titles)
    {
        TileList &list = listOn(games(), "games");
        for (const QString &title : titles)
            choose(list, title);
        activate();
    }

    ScoresPage &scores(const char *tab = "Top Ten")
    {
        auto &page = open<ScoresPage>("&High Scores");
        click(page, tab);
        settle();
        return page;
    }
    /// Of the page as it is.
    QStringList topTen(QString TileContent::*part = &TileContent::badge)
    {
        settle();
        return partsOf(listOn(widget(), "podium"), part) + partsOf(listOn(widget(), "ranking"), part);
    }

    /// Leaves any page too.
    void closeDialogs()
    {
        for (QDialog *dialog : m_window->findChildren<QDialog *>())
            dialog->close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        activate();
        while (!board().isVisible())
            press(Qt::Key_Escape);
    }

    /// Waits until all that was asked of the storage is done and shown.
    void settle() { ::settle(m_window->profile()); }

    void move(Direction direction)
    {
        // The key that starts a game makes its first move too.
        const bool starts = model().phase() == Phase::Ready;
        press(arrowKeyOf(direction));
        if (!starts)
            model().advance();
    }

    /// On a board that tourMove() knows.
    void playTo(int score)
    {
        while (snake().score < score && !model().hasEnded())
            move(tourMove(model().world()));
    }

    /// Ends the game and gives its score, which food on the way to the wall may have raised.
    int crash()
    {
        required(!category().rules.wrap, "a wall");
        while (!model().hasEnded())
            move(snake().heading);
        return snake().score;
    }

    /// Plays a new game until its result takes keys, and gives the score.
    int finishGame(int leastScore)
    {
        trigger("Play &Again");
        activate();
        playTo(leastScore);
        const int score = crash();
        summary();
        return score;
    }

    bool showsReplay() const { return content().stage == PanelContent::Stage::Replay; }

    /// Waits for the replay that was asked for, and rewinds it.
    void awaitReplay()
    {
        waitFor("the replay", [this] { return showsReplay(); });
        activate();
        model().pause();
        press(Qt::Key_Home);
    }

    void awaitGhost()
    {
        waitFor("the ghost", [this] { return model().ghost().has_value(); });
        activate();
    }

    /// What the banner says.
    QString problems() const
    {
        const auto *banner = m_window->findChild<Banner *>();
        return banner ? banner->messages().join(u'\n') : QString();
    }

    void drop(const QString &path)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent arrival({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &arrival);
        QDropEvent release({}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(m_window.get(), &release);
    }

    /// Answers the file dialog that a menu item opens.
    void chooseFile(const char *menuItem, const QString &path, bool closesDialogs = true)
    {
        QDialog &dialog = open<QFileDialog>(menuItem);
        enter(*dialog.findChild<QLineEdit *>("fileNameEdit"), path);
        dialog.accept();
        if (closesDialogs)
            closeDialogs();
    }

    /// Waits until the result takes keys and is stored.
    ResultSummary summary()
    {
        waitFor("the result", [this] { return content().summary && panel().takesKeys(); });
        settle();
        return *content().summary;
    }

    /// Names the game whose result is on show.
    void sign(const QString &name)
    {
        summary();
        press(Qt::Key_Z);
        enter(childOf<QLineEdit>(panel()), name);
        press(Qt::Key_Return);
    }

    /// Newest first.
    GameRows storedGames()
    {
        if (m_window)
            settle();
        Database database(m_paths.database());
        return GameStore(database).history();
    }

private:
    QTemporaryDir m_folder;
    Paths m_paths{m_folder.filePath("config"), m_folder.filePath("data")};
    std::unique_ptr<MainWindow> m_window;
};
