#include "app/window/Menus.h"

#include "model/base/Tr.h"
#include "view/style/Retranslate.h"

#include <QActionGroup>
#include <QMenuBar>

namespace {

#ifdef Q_OS_MACOS
/// Cmd+H and Cmd+M belong to the system.
constexpr Qt::Modifiers spareModifiers = Qt::CTRL | Qt::SHIFT;
#else
constexpr Qt::Modifiers spareModifiers = Qt::CTRL;
#endif

struct ActionRow {
    Command command;
    const char *text;
    QKeyCombination key{};
    /// The platform's keys for the job, which work beside ours.
    QKeySequence::StandardKey job = QKeySequence::UnknownKey;
    QAction::MenuRole role = QAction::NoRole;
};

constexpr std::array actionTable{
    ActionRow{Command::NewGame, QT_TRANSLATE_NOOP("Snake", "&New Game…"), Qt::CTRL | Qt::Key_N},
    ActionRow{Command::PlayAgain, QT_TRANSLATE_NOOP("Snake", "Play &Again"), Qt::Key_F2},
    ActionRow{Command::RaceBest, QT_TRANSLATE_NOOP("Snake", "&Race Your Best"), Qt::CTRL | Qt::Key_G},
    ActionRow{Command::Pause, QT_TRANSLATE_NOOP("Snake", "&Pause"), Qt::Key_Pause},
    ActionRow{Command::Continue, QT_TRANSLATE_NOOP("Snake", "&Continue"), Qt::Key_Pause},
    ActionRow{Command::Undo, QT_TRANSLATE_NOOP("Snake", "Undo"), Puzzle::undoKey, QKeySequence::Undo},
    ActionRow{Command::Redo, QT_TRANSLATE_NOOP("Snake", "Redo"), Puzzle::redoKey, QKeySequence::Redo},
    ActionRow{Command::Hint, QT_TRANSLATE_NOOP("Snake", "Hint"), Puzzle::hintKey},
    ActionRow{Command::ReadBoard, QT_TRANSLATE_NOOP("Snake", "Read the Board Aloud"), Qt::Key_F4},
    ActionRow{Command::Autopilot, QT_TRANSLATE_NOOP("Snake", "A&utopilot"), Qt::Key_F5},
    ActionRow{Command::FastForward, QT_TRANSLATE_NOOP("Snake", "&Fast Autopilot"), Qt::Key_F6},
    ActionRow{Command::WatchReplay, QT_TRANSLATE_NOOP("Snake", "&Watch Replay"), Qt::CTRL | Qt::Key_R},
    ActionRow{Command::Open, QT_TRANSLATE_NOOP("Snake", "&Open…"), Qt::CTRL | Qt::Key_O},
    ActionRow{Command::SaveReplay, QT_TRANSLATE_NOOP("Snake", "&Save Replay…"), Qt::CTRL | Qt::Key_S},
    ActionRow{Command::Share, QT_TRANSLATE_NOOP("Snake", "Share"), Qt::CTRL | Qt::Key_C},
    ActionRow{Command::Paste, QT_TRANSLATE_NOOP("Snake", "Paste a Code"), Qt::CTRL | Qt::Key_V},
    ActionRow{Command::BackUp, QT_TRANSLATE_NOOP("Snake", "&Back Up…")},
    ActionRow{Command::Restore, QT_TRANSLATE_NOOP("Snake", "Restore…")},
    ActionRow{Command::HighScores, QT_TRANSLATE_NOOP("Snake", "&High Scores"), spareModifiers | Qt::Key_H},
    ActionRow{Command::LevelEditor, QT_TRANSLATE_NOOP("Snake", "Level &Editor"), Qt::CTRL | Qt::Key_E},
    ActionRow{Command::Quit, QT_TRANSLATE_NOOP("Snake", "&Quit"), Qt::CTRL | Qt::Key_Q, QKeySequence::Quit,
              QAction::QuitRole},
    ActionRow{Command::Look, QT_TRANSLATE_NOOP("Snake", "&Your Snake…")},
    ActionRow{Command::FullScreen, QT_TRANSLATE_NOOP("Snake", "&Full Screen"), Qt::Key_F11,
              QKeySequence::FullScreen},
    ActionRow{Command::Preferences, QT_TRANSLATE_NOOP("Snake", "&Preferences…"), Qt::CTRL | Qt::Key_Comma,
              QKeySequence::Preferences, QAction::PreferencesRole},
    ActionRow{Command::HowToPlay, QT_TRANSLATE_NOOP("Snake", "&How to Play"), Qt::Key_F1,
              QKeySequence::HelpContents},
    ActionRow{
        .command = Command::About, .text = QT_TRANSLATE_NOOP("Snake", "&About"), .role = QAction::AboutRole},
};

} // namespace

Menus::Menus(QMenuBar &bar, Settings &settings, const Session &session) : m_bar(bar), m_settings(settings)
{
    addGameMenu();
    addOptionsMenu(session);
    addCommands(addMenu(m_bar, QT_TRANSLATE_NOOP("Snake", "&Help")), {Command::HowToPlay, Command::About});
    for (const Command command : {Command::Autopilot, Command::FastForward, Command::FullScreen})
        action(command).setCheckable(true);
    for (const Command command : {Command::Undo, Command::Redo})
        action(command).setAutoRepeat(true);
    action(Command::Quit).setShortcutContext(Qt::ApplicationShortcut);
}

QAction &Menus::action(Command command)
{
    QAction *&action = m_commands[command];
    if (!action) {
        action = new QAction(&m_bar);
        connect(action, &QAction::triggered, this, [this, command] { emit triggered(command); });
    }
    return *action;
}

void Menus::addGameMenu()
{
    using enum Command;
    QMenu &menu = addMenu(m_bar, QT_TRANSLATE_NOOP("Snake", "&Game"));
    addCommands(menu, {NewGame, PlayAgain, RaceBest, Pause, Continue});
    addCommands(menu, {Undo, Redo, Hint, ReadBoard});
    addCommands(menu, {Autopilot, FastForward});
    addSwitch(menu, QT_TRANSLATE_NOOP("Snake", "Show Planned Pa&th"),
              makeSwitchOptions(m_settings.showsPlan));
    addCommands(menu, {WatchReplay, Open, SaveReplay, Share, Paste});
    addCommands(menu, {HighScores, LevelEditor});
    addCommands(menu, {BackUp, Restore});
    addCommands(menu, {Quit});
}

void Menus::addOptionsMenu(const Session &session)
{
    QMenu &menu = addMenu(m_bar, QT_TRANSLATE_NOOP("Snake", "&Options"));
    const EffectiveRules &effective = session.effectiveRules();
    const std::vector<std::pair<QAction *, RuleSetting>> rules{
        {&addChoice(menu, QT_TRANSLATE_NOOP("Snake", "&Difficulty"),
                    std::bind_back(difficultyOptions, &effective)),
         RuleSetting::Speed},
        {&addChoice(menu, QT_TRANSLATE_NOOP("Snake", "&Speed"),
                    std::bind_back(speedOptions, std::cref(effective))),
         RuleSetting::Speed},
        {&addSwitch(menu, QT_TRANSLATE_NOOP("Snake", "&Wrap Around Walls"),
                    makeSwitchOptions(m_settings.wrap, effective, &Rules::wrap)),
         RuleSetting::Wrap},
        {&addSwitch(menu, QT_TRANSLATE_NOOP("Snake", "Speed &Up"),
                    makeSwitchOptions(m_settings.speedUp, effective, &Rules::speedUp)),
         RuleSetting::Speed}};
    QAction *reason = menu.addAction(QString());
    reason->setEnabled(false);
    const auto explain = [&session, rules, reason] {
        reason->setText({});
        for (const auto &[item, setting] : rules) {
            const QString why = session.mode().describeSettingLock(setting);
            item->setEnabled(why.isEmpty());
            if (!why.isEmpty())
                reason->setText(why);
        }
        reason->setVisible(!reason->text().isEmpty());
    };
    keepTranslated(&menu, explain);
    connect(&session, &Session::modeChanged, this, explain);

    menu.addSeparator();
    addChoice(menu, QT_TRANSLATE_NOOP("Snake", "&Theme"), themeOptions);
    addSwitch(menu, QT_TRANSLATE_NOOP("Snake", "S&ound"), makeSwitchOptions(m_settings.playsSound))
        .setShortcut(spareModifiers | Qt::Key_M);
    addChoice(menu, QT_TRANSLATE_NOOP("Snake", "&Language"), languageOptions);
    addCommands(menu, {Command::Look, Command::FullScreen, Command::Preferences});
}

QMenu &Menus::addMenu(QWidget &parent, const char *title)
{
    auto *menu = new QMenu(&parent);
    parent.addAction(menu->menuAction());
    keepTranslated(menu, [menu, title] { menu->setTitle(Tr::tr(title)); });
    connect(menu, &QMenu::aboutToShow, this, &Menus::opened);
    return *menu;
}

QAction &Menus::addChoice(QMenu &parent, const char *title,
                          const std::function<Options(Settings &)> &listOptions)
{
    QMenu &menu = addMenu(parent, title);
    const auto fill = [this, &menu, listOptions] {
        auto *group = new QActionGroup(&menu);
        const Options options = listOptions(m_settings);
        for (const Option &option : options.list)
            group->addAction(&addOption(menu, option, options.settings));
    };
    connect(&parent, &QMenu::aboutToShow, this, fill, Qt::SingleShotConnection);
    return *menu.menuAction();
}

QAction &Menus::addItem(QMenu &menu, QAction *action, const std::function<QString()> &text)
{
    menu.addAction(action);
    // The keys go on working in full screen, where the menu bar is hidden.
    m_bar.window()->addAction(action);
    action->setMenuRole(QAction::NoRole);
    action->setAutoRepeat(false);
    keepTranslated(&menu, [action, text] { action->setText(text()); });
    return *action;
}

void Menus::addCommands(QMenu &menu, std::initializer_list<Command> commands)
{
    if (!menu.isEmpty())
        menu.addSeparator();
    for (const Command command : commands) {
        const ActionRow &row = *std::ranges::find(actionTable, command, &ActionRow::command);
        QAction &action = addItem(menu, &this->action(command), [&row] { return Tr::tr(row.text); });
        QList<QKeySequence> keys = QKeySequence::keyBindings(row.job);
        keys.removeAll(QKeySequence(row.key));
        if (row.key != QKeyCombination())
            keys.prepend(row.key);
        action.setShortcuts(keys);
        action.setMenuRole(row.role);
    }
}

QAction &Menus::addOption(QMenu &menu, const Option &option, const std::vector<const AnySetting *> &settings)
{
    QAction &action = addItem(menu, new QAction(&menu), option.text);
    action.setCheckable(true);
    follow(settings, this, [&action, option] { action.setChecked(option.isChosen()); });
    connect(&action, &QAction::triggered, this, option.choose);
    return action;
}

QAction &Menus::addSwitch(QMenu &menu, const char *text, const Options &toggle)
{
    Option option = toggle.list.front();
    option.text = [text] { return Tr::tr(text); };
    return addOption(menu, option, toggle.settings);
}
