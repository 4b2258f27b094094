#include "app/pages/PreferencesPage.h"

#include "app/dialogs/Controls.h"
#include "app/dialogs/Form.h"
#include "app/dialogs/KeysPage.h"
#include "app/pages/PreviewBoard.h"
#include "model/rules/Presets.h"
#include "view/board/CloseUp.h"
#include "view/pages/TileList.h"
#include "view/panel/GameView.h"
#include "view/style/FlatButton.h"
#include "view/style/Segments.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace {

/// Adds the option that shows when no other one is chosen.
Options orCustom(Options options, const std::function<QString()> &text)
{
    options.list.push_back({text, [] { return true; }, nullptr});
    return options;
}

/// A snake that is the longer and the more coiled, the higher `index` is.
Picture drawDifficulty(const Theme &theme, int index)
{
    return {QStringLiteral("difficulty %1 %2 %3").arg(index).arg(theme.key, theme.snake.body.name()),
            [theme, index](QPainter &painter, const QRect &area) {
                constexpr std::array<std::pair<Cell, const char *>, 4> snakes{
                    {{{0, 0}, "LL"}, {{1, 0}, "LLLL"}, {{1, -1}, "LLDDLLL"}, {{2, -1}, "LLDDLLUUL"}}};
                CloseUp picture(painter, area, theme);
                picture.addSnake(snakes.at(index).first, snakes.at(index).second, theme.snake);
                picture.addProp({Prop::Kind::Food, index < 2 ? QPointF(2 + index, 0) : QPointF(2, 1)});
                picture.show(area.height() * 0.11);
            }};
}

} // namespace

PreferencesPage::PreferencesPage(Settings &settings, const Session &session, const GameView &view)
    : m_settings(settings), m_session(session), m_view(view), m_tabs(new Segments),
      m_difficulties(new TileList(TileShape::Card, {11, 11}, TileList::Length::ShowsAll)),
      m_preview(new PreviewBoard),
      m_undo(addButton(QT_TRANSLATE_NOOP("Snake", "Undo Restore"), [this] { undoRestore(); })),
      m_restore(addButton(QT_TRANSLATE_NOOP("Snake", "Restore Defaults"), [this] { restoreDefaults(); }))
{
    Settings &all = settings;
    m_sections = {
        {gamePage(), {&all.tickMs, &all.wrap, &all.speedUp, &all.stepMode, &all.twoKeys}},
        {customPage(), {&all.board, &all.food, &all.length, &all.bite}},
        {new KeysPage(all.keys), {&all.keys}},
        {playerPage(),
         {&all.language, &all.theme, &all.buttons, &all.reducesMotion, &all.playsSound, &all.volume}}};
    addToHeader(m_tabs);
    addDifficulties();
    QBoxLayout *halves = rowOrColumn();
    for (const Section &section : m_sections)
        halves->addWidget(section.form, 3, Qt::AlignTop);
    halves->addWidget(m_preview, 2);
    body().addLayout(halves, 1);
    requireFocusForWheel(this);

    connect(m_tabs, &Segments::chosen, this, [this](int index) { showTab(static_cast<Tab>(index)); });
    for (const AnySetting *setting : all.customGameSettings())
        connect(setting, &AnySetting::changed, this, &PreferencesPage::restartPreview);
    connect(&session.effectiveRules(), &AnySetting::changed, this, &PreferencesPage::restartPreview);
    follow({&all.reducesMotion}, this, [this] {
        m_preview->board().setMotion(m_settings.reducesMotion() ? Animator::Motion::Reduced
                                                                : Animator::Motion::Full);
        restartPreview();
    });
    keepTranslated(this, [this] {
        setTitle(Tr::tr("Preferences"));
        m_tabs->setTexts({Tr::tr("Game"), Tr::tr("Custom Game"), Tr::tr("Controls"), Tr::tr("General")});
        m_difficulties->setAccessibleName(Tr::tr("Difficulty"));
        listDifficulties();
    });
}

void PreferencesPage::showTab(Tab tab)
{
    m_tab = tab;
    m_tabs->setCurrent(std::to_underlying(tab));
    for (const Section &section : m_sections)
        section.form->setVisible(&section == &getSection());
    m_difficulties->setVisible(tab == Tab::Game);
    m_preview->setVisible(tab != Tab::Controls);
    m_undo->setVisible(!getSection().undoSteps.empty());
    if (!m_tabs->isAncestorOf(focusWidget()) && tab == Tab::Game)
        m_difficulties->setFocus();
    scrollToTop();
    restartPreview();
}

void PreferencesPage::setTheme(const Theme &theme)
{
    m_preview->board().setTheme(theme);
    listDifficulties();
    restartPreview();
}

void PreferencesPage::addDifficulties()
{
    m_difficulties->setObjectName("difficulties");
    body().addWidget(m_difficulties);
    connect(m_difficulties, &TileList::chosen, this, [this](int row) {
        difficultyOptions(m_settings).list[row].choose();
        listDifficulties();
    });
    connect(&m_session.effectiveRules(), &AnySetting::changed, this, &PreferencesPage::listDifficulties);
    connect(&m_session, &Session::modeChanged, this, &PreferencesPage::listDifficulties);
}

void PreferencesPage::listDifficulties()
{
    // The player's own, also while a game with its own speed is on the board.
    const Difficulty *chosen = difficultyOf(m_settings.rules());
    m_difficulties->setTiles(
        static_cast<int>(difficulties().size()), [chosen, theme = m_view.theme()](int row) -> TileContent {
            const std::array descriptions{Tr::tr("Slow, and the edges wrap"), Tr::tr("Walls are deadly"),
                                          Tr::tr("Faster as you eat"), Tr::tr("Very fast from the start")};
            return {.title = Tr::tr(difficulties()[row].title),
                    .text = descriptions.at(row),
                    .picture = drawDifficulty(theme, row),
                    .isChecked = chosen == &difficulties()[row]};
        });
    if (chosen)
        m_difficulties->setCurrent(static_cast<int>(chosen - difficulties().data()));
}

void PreferencesPage::restoreDefaults()
{
    for (AnySetting *setting : getSection().settings)
        getSection().undoSteps.push_back(setting->reset());
    m_undo->show();
}

void PreferencesPage::undoRestore()
{
    for (const auto &step : std::exchange(getSection().undoSteps, {}) | std::views::reverse)
        step();
    m_restore->setFocus();
    m_undo->hide();
}

void PreferencesPage::restartPreview()
{
    if (!m_preview->isVisible())
        return;
    const Rules &rules = m_session.effectiveRules()();
    Category category =
        m_tab == Tab::CustomGame ? m_settings.customGame() : Category{Level::open({10, 10}), rules};
    category.rules.twists.reset();
    m_preview->play(category);
}

QWidget *PreferencesPage::gamePage()
{
    auto *form = new Form;
    const EffectiveRules &effective = m_session.effectiveRules();
    const auto describeOtherSpeed = [&effective] { return Tr::tr("%L1 ms").arg(effective().tickMs); };
    const std::vector<std::pair<QWidget *, RuleSetting>> controls{

        {form->addChoice(QT_TRANSLATE_NOOP("Snake", "&Speed:"),
                         orCustom(speedOptions(m_settings, effective), describeOtherSpeed)),
         RuleSetting::Speed},
        {form->addCheck(QT_TRANSLATE_NOOP("Snake", "&Wrap Around Walls"),
                        makeSwitchOptions(m_settings.wrap, effective, &Rules::wrap)),
         RuleSetting::Wrap},
        {form->addCheck(QT_TRANSLATE_NOOP("Snake", "Speed &Up"),
                        makeSwitchOptions(m_settings.speedUp, effective, &Rules::speedUp)),
         RuleSetting::Speed},
        {form->addCheck(QT_TRANSLATE_NOOP("Snake", "Step &mode: one move for each key press"),
                        m_settings.stepMode),
         RuleSetting::StepMode}};
    form->addCheck(QT_TRANSLATE_NOOP("Snake", "&Two keys: left and right turn the snake"),
                   m_settings.twoKeys);
    QLabel *note = plainLabel();
    form->addWide(note);
    const auto explain = [this, controls, note] {
        QStringList reasons;
        for (const auto &[control, setting] : controls) {
            reasons += m_session.mode().describeSettingLock(setting);
            control->setEnabled(reasons.last().isEmpty());
        }
        if (m_session.hasChangesWaiting())
            reasons += Tr::tr("Your changes apply from the next game.");
        reasons.removeAll(QString());
        reasons.removeDuplicates();
        note->setText(reasons.join(u'\n'));
    };
    keepTranslated(note, explain);
    connect(&m_session, &Session::changed, note, explain);
    connect(&m_session, &Session::modeChanged, note, explain);
    return form;
}

QWidget *PreferencesPage::customPage()
{
    auto *form = new Form;
    form->addRow(QT_TRANSLATE_NOOP("Snake", "&Board size:"), boardSizeRow());
    form->addNumber(QT_TRANSLATE_NOOP("Snake", "&Pieces of food:"), foodRule.min, foodRule.max,
                    m_settings.food);
    form->addNumber(QT_TRANSLATE_NOOP("Snake", "Starting &length:"), lengthRule.min, lengthRule.max,
                    m_settings.length);
    form->addCheck(QT_TRANSLATE_NOOP("Snake", "The snake can bite &itself"), m_settings.bite);
    form->addWide(translated(
        plainLabel(),
        QT_TRANSLATE_NOOP("Snake", "These make the game called Custom. No other game changes them.")));
    return form;
}

QWidget *PreferencesPage::boardSizeRow()
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    const auto addSide = [&](const char *name, int (QSize::*side)() const, void (QSize::*setSide)(int)) {
        QSpinBox *box = numberBox(
            Level::minSide, Level::maxSide, m_settings.board,
            [this, side] { return (m_settings.board().size().*side)(); },
            [this, setSide](int cells) {
                QSize size = m_settings.board().size();
                (size.*setSide)(cells);
                resizeBoard(size);
            });
        keepTranslated(box, [box, name] { box->setAccessibleName(Tr::tr(name)); });
        layout->addWidget(box, 1);
        return box;
    };
    row->setFocusProxy(addSide(QT_TRANSLATE_NOOP("Snake", "Width"), &QSize::width, &QSize::setWidth));
    layout->addWidget(new QLabel(QStringLiteral("×")));
    addSide(QT_TRANSLATE_NOOP("Snake", "Height"), &QSize::height, &QSize::setHeight);

    auto *fit = translated(new QPushButton, QT_TRANSLATE_NOOP("Snake", "&Fit to Window"));
    fit->setAutoDefault(false);
    connect(fit, &QPushButton::clicked, this, [this] {
        const QSize space = m_view.roomForBoard();
        const int cell = BoardLayout::fitted(m_view.board().model().world().board.size(), {{}, space}).cell;
        resizeBoard({space.width() / cell, space.height() / cell});
    });
    layout->addWidget(fit);
    return row;
}

QWidget *PreferencesPage::playerPage()
{
    auto *form = new Form;
    form->addText(QT_TRANSLATE_NOOP("Snake", "Player &name:"), maxNameLength, m_settings.playerName);
    form->addChoice(QT_TRANSLATE_NOOP("Snake", "&Language:"), languageOptions(m_settings));
    form->addChoice(QT_TRANSLATE_NOOP("Snake", "&Theme:"), themeOptions(m_settings));
    form->addChoice(QT_TRANSLATE_NOOP("Snake", "Direction &buttons:"), buttonOptions(m_settings));
    form->addCheck(QT_TRANSLATE_NOOP("Snake", "Reduce &Motion"), m_settings.reducesMotion);
    form->addCheck(QT_TRANSLATE_NOOP("Snake", "S&ound"), m_settings.playsSound);
    form->addPercent(QT_TRANSLATE_NOOP("Snake", "&Volume:"), m_settings.volume);
    return form;
}

void PreferencesPage::resizeBoard(QSize size)
{
    m_settings.board.set(Level::open(
        size.expandedTo({Level::minSide, Level::minSide}).boundedTo({Level::maxSide, Level::maxSide})));
}
