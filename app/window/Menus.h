#pragma once

#include "app/play/Session.h"
#include "app/settings/Options.h"

#include <map>

class QAction;
class QMenu;
class QMenuBar;

/// The menu bar's contents. Its options always show the settings.
class Menus : public QObject
{
    Q_OBJECT

public:
    Menus(QMenuBar &bar, Settings &settings, const Session &session);

    /// A command that is in no menu gets its action when it is first needed.
    QAction &action(Command command);

signals:
    void triggered(Command command);
    void opened();

private:
    void addGameMenu();
    void addOptionsMenu(const Session &session);
    QMenu &addMenu(QWidget &parent, const char *title);
    /// The options are listed when their menu first opens, to start faster.
    QAction &addChoice(QMenu &parent, const char *title,
                       const std::function<Options(Settings &)> &listOptions);
    QAction &addItem(QMenu &menu, QAction *action, const std::function<QString()> &text);
    void addCommands(QMenu &menu, std::initializer_list<Command> commands);
    QAction &addOption(QMenu &menu, const Option &option, const std::vector<const AnySetting *> &settings);
    QAction &addSwitch(QMenu &menu, const char *text, const Options &toggle);

    QMenuBar &m_bar;
    Settings &m_settings;
    std::map<Command, QAction *> m_commands;
};
