#include "tests/support/TestRegistry.h"
#include "tests/support/Window.h"

namespace {

QAction &itemFor(Window &window, const QString &code)
{
    window.browseMenus();
    return showing<QAction>(*window.widget().menuBar(), Language::nameOf(code));
}

void switchTo(Window &window, const QString &code)
{
    itemFor(window, code).trigger();
    window.settle();
}

void openEveryDialog(Window &window, const char *page)
{
    for (const char *item : {page, "&Preferences…", "&How to Play", "&About"})
        window.trigger(item);
    window.settle();
}

QStringList textsOf(const QAbstractItemModel &model)
{
    QStringList texts;
    for (int column = 0; column < model.columnCount(); ++column) {
        texts += model.headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model.rowCount(); ++row)
            texts += model.index(row, column).data().toString();
    }
    return texts;
}

/// All that can be read or is read aloud, in the window and its dialogs.
QStringList textsOf(const Window &window)
{
    QStringList texts{window.widget().windowTitle()};
    for (const QObject *object : window.widget().findChildren<QObject *>()) {
        // A page or a part of the panel that is hidden is translated as it is shown.
        if (const auto *part = qobject_cast<const QWidget *>(object);
            part && !part->isVisible() && part->window() == &window.widget())
            continue;
        if (const auto *part = qobject_cast<const QWidget *>(object->parent());
            part && !part->isVisible() && part->window() == &window.widget())
            continue;
        // Qt names the scroll buttons of a tab bar only once, and ours never show.
        if (qobject_cast<const QTabBar *>(object->parent()))
            continue;
        for (const char *name :
             {"text", "title", "windowTitle", "toolTip", "placeholderText", "accessibleName", "plainText"})
            texts += object->property(name).toString();
        if (const auto *view = qobject_cast<const QAbstractItemView *>(object))
            texts += textsOf(*view->model());
        if (const auto *box = qobject_cast<const QComboBox *>(object))
            texts += textsOf(*box->model());
        if (const auto *tabs = qobject_cast<const QTabBar *>(object)) {
            for (int index = 0; index < tabs->count(); ++index)
                texts += tabs->tabText(index);
        }
    }
    texts.removeDuplicates();
    texts.sort();
    return texts;
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void openDialogsReadAsOnAFreshLaunch_data()
    {
        QTest::addColumn<QByteArray>("page");
        for (const char *page : {"&New Game…", "&High Scores", "&Your Snake…", "Play &Again"})
            QTest::newRow(page) << QByteArray(page);
    }

    void openDialogsReadAsOnAFreshLaunch()
    {
        QFETCH(QByteArray, page);
        Window window;
        window.finishGame(1);
        QMap<QString, QStringList> fresh;
        for (const QString &code : Language::codes()) {
            switchTo(window, code);
            window.restart();
            openEveryDialog(window, page.constData());
            fresh[code] = textsOf(window);
            QCOMPARE(fresh.values().count(fresh[code]), 1);
        }
        for (const QString &code : Language::codes() + QStringList("en")) {
            switchTo(window, code);
            const QStringList shown = textsOf(window);
            for (const QString &text : shown)
                QVERIFY2(fresh[code].contains(text), qUtf8Printable(code + ": " + text));
            QCOMPARE(shown, fresh[code]);
        }
    }

    void switchesInMidGameAndOnTheResult()
    {
        Window window;
        window.playTo(1);
        const WorldState world = window.model().world();
        QSet<QString> headlines;
        for (const QString &code : Language::codes()) {
            switchTo(window, code);
            headlines += window.content().hint;
            QCOMPARE(window.content().hint, Tr::tr("Paused"));
            QVERIFY(window.model().world() == world);
        }
        QVERIFY(headlines.contains("Paused"));
        window.activate();
        window.press(Qt::Key_P);
        window.crash();
        for (const QString &code : Language::codes()) {
            switchTo(window, code);
            QCOMPARE(window.summary().headline, Tr::tr("New best!"));
            QCOMPARE(childOf<QLineEdit>(window.panel()).placeholderText(), Tr::tr("Your name"));
            QVERIFY(withText<QPushButton>(window.panel(), "Play Again").isVisible());
        }
    }

    void qtsOwnButtonsFollow()
    {
        Window window;
        const PreferencesPage &dialog = window.preferences();
        const QPushButton *close =
            childOf<QDialogButtonBox>(window.open<QDialog>("&About")).button(QDialogButtonBox::Close);
        for (const QString &code : Language::codes()) {
            pick(field<QComboBox>(dialog, "&Language:"), Language::nameOf(code));
            window.settle();
            QCOMPARE(close->text().remove(u'&') == "Close", code == "en");
            QVERIFY(itemFor(window, code).isChecked());
        }
    }
};

REGISTER_TEST(LanguageTest, QApplication)
#include "LanguageTest.moc"
