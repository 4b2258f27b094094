#include "app/pages/GamesPage.h"

#include "app/pages/OptionSegments.h"
#include "app/pages/TwistList.h"
#include "app/platform/Background.h"
#include "model/base/Tr.h"
#include "model/rules/Twist.h"
#include "model/text/Wording.h"
#include "view/board/BoardPictures.h"
#include "view/pages/TileList.h"
#include "view/style/FlatButton.h"
#include "view/style/Text.h"
#include "view/style/Tile.h"

#include <QApplication>

GamesPage::GamesPage(Profile &profile, PlayController &play)
    : m_profile(profile), m_play(play),
      m_games(new TileList(TileShape::Card, {12.5, 11}, TileList::Length::ScrollsIfRoomy)),
      m_twists(new TwistList(profile.settings())), m_continue(new Tile(TileShape::Row, 4.6)),
      m_openTwists(new Tile(TileShape::Row, 4.2)),
      m_scores(addButton(QT_TRANSLATE_NOOP("Snake", "High Scores"),
                         [this] { emit commandRequested(Command::HighScores); })),
      m_look(addButton(QT_TRANSLATE_NOOP("Snake", "Your Snake"),
                       [this] { emit commandRequested(Command::Look); })),
      m_edit(addButton(QT_TRANSLATE_NOOP("Snake", "Edit"), [this] { emit editRequested(current().file); })),
      m_more(
          addButton(QT_TRANSLATE_NOOP("Snake", "More…"), [this] { m_ownLevels.offer(*m_more, current()); }))
{
    Settings &settings = profile.settings();

    m_ghost = offer(new Segments, ghostOptions(settings));
    addToHeader(m_ghost);
    m_difficulty = offer(new Segments, difficultyOptions(settings));
    addToHeader(m_difficulty);
    m_rules = addButton(QT_TRANSLATE_NOOP("Snake", "Rules…"), [this] {
        const SharedMode mode = current().mode();
        emit commandRequested(mode && mode->info().isCustomGame ? Command::CustomRules
                                                                : Command::Preferences);
    });
    m_start = addButton(QT_TRANSLATE_NOOP("Snake", "Play"), [this] { take(current()); });
    m_start->setEmphasis(FlatButton::Emphasis::Main);
    m_continue->setObjectName("continue");
    m_openTwists->setObjectName("openTwists");
    m_games->setObjectName("games");
    m_games->setMarksCurrent(true);

    body().addWidget(m_continue);
    body().addWidget(m_games, 1);
    body().addWidget(m_openTwists);
    body().addWidget(m_twists, 1);
    connect(m_continue, &QPushButton::clicked, this, [this] {
        m_play.showSession();
        m_play.session().togglePause();
    });
    connect(m_openTwists, &QPushButton::clicked, this, [this] { setShowsTwists(true); });
    setFocusProxy(m_games);

    connect(&m_thumbnails, &BoardThumbnails::ready, m_games->viewport(), qOverload<>(&QWidget::update));
    connect(&m_thumbnails, &BoardThumbnails::ready, m_continue, qOverload<>(&QWidget::update));
    connect(m_games, &TileList::currentRowChanged, this, [this] {
        if (current().mode())
            m_gameRow = m_games->current();
        listTwists();
    });
    follow({&settings.reducesMotion}, this,
           [this, &settings] { m_games->setAnimated(!settings.reducesMotion()); });
    // A game takes a second click, which leaves time for the twists. A list opens on the first.
    connect(m_games, &TileList::chosen, this, [this](int row) {
        if (opensOnFirstClick(row))
            QMetaObject::invokeMethod(
                this,
                [this, choice = choiceAt(row)] {
                    if (m_list == Command::NewGame)
                        take(choice);
                },
                Qt::QueuedConnection);
    });
    connect(m_games, &TileList::confirmed, this, [this](int row) {
        if (!opensOnFirstClick(row))
            take(choiceAt(row));
    });
    connect(m_twists, &TwistList::clashed, this,
            [this](const QString &message) { status().setText(message + u'\n'); });
    connect(m_twists, &TileList::currentRowChanged, this, &GamesPage::describe);
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (isVisible())
            describe();
    });
    const auto refresh = [this] {
        if (isVisible())
            listGames();
    };
    connect(&m_ownLevels, &OwnLevels::changed, this, [this, refresh] {
        if (m_list == Command::OwnLevels)
            refresh();
    });
    connect(&m_ownLevels, &OwnLevels::editRequested, this, &GamesPage::editRequested);
    connect(&m_ownLevels, &OwnLevels::noted, &status(), &Text::setText);
    connect(&settings, &Settings::edited, this, refresh);
    connect(&profile.records(), &Records::changed, this, refresh);
    connect(this, &Page::resumed, this, refresh);
    keepTranslated(this, refresh);
}

void GamesPage::open(Command list)
{
    m_list = list;
    m_showsTwists = false;
    listGames();
    m_games->setCurrent(list == Command::NewGame ? std::exchange(m_mainRow, {}).value_or(m_choices.first)
                                                 : m_choices.first);
    m_gameRow = current().mode() ? m_games->current() : std::nullopt;
    setFocusProxy(m_continue->isVisibleTo(this) ? static_cast<QWidget *>(m_continue) : m_games);
    setFocus();
    listTwists();
}

void GamesPage::setShowsTwists(bool showsTwists)
{
    m_showsTwists = showsTwists;
    // The way down to the twists leads over other tiles, which should not take the game's place.
    if (m_gameRow && !current().mode())
        m_games->setCurrent(*m_gameRow);
    listGames();
    (showsTwists ? m_twists : m_games)->setFocus();
}

void GamesPage::updateContinue()
{
    const GameModel &model = m_play.session().model();
    const bool isShown =
        m_list == Command::NewGame && !m_showsTwists && model.world().ticks > 0 && !model.hasEnded();
    m_continue->setVisible(isShown);
    if (isShown)
        m_continue->setContent(
            {.title = Tr::tr("Go On"),
             .text = titleOf(model.game().category()),
             .picture = m_thumbnails.pictureOf(
                 m_play.session().autosaver().id().toString() + QString::number(model.world().ticks),
                 [world = model.world()] { return inBackground([world] { return std::optional(world); }); }),
             .badge = formatResult(model.game())});
    m_games->setTileHeight(isCramped() ? 7.5 : m_list != Command::NewGame ? 11 : isShown ? 13.2 : 15.6);
}

void GamesPage::resizeEvent(QResizeEvent *)
{
    updateContinue();
}

void GamesPage::goBack()
{
    if (m_showsTwists)
        return setShowsTwists(false);
    if (m_list != Command::NewGame)
        return open(Command::NewGame);
    Page::goBack();
}

void GamesPage::listGames()
{
    Session &session = m_play.session();
    m_choices = choicesOn(m_list, {session, session.mode(), m_thumbnails, m_profile.paths().levels()});
    m_made.clear();
    setTitle(m_showsTwists ? Tr::tr("Twists") : m_choices.title);
    m_games->setAccessibleName(m_choices.title);
    m_games->setTiles(m_choices.count, [this](int row) { return choiceAt(row).tile; });
    m_scores->setVisible(m_list == Command::NewGame);
    m_look->setVisible(m_list == Command::NewGame);
    m_rules->setVisible(m_list != Command::Puzzles);
    m_difficulty->setVisible(m_list != Command::Puzzles);
    m_ghost->setVisible(m_list == Command::TimeTrials);
    m_games->setVisible(!m_showsTwists);
    m_twists->setVisible(m_showsTwists);
    m_openTwists->setVisible(!m_showsTwists && m_list != Command::Puzzles && m_list != Command::TimeTrials);
    updateContinue();
    listTwists();
}

void GamesPage::listTwists()
{
    const SharedMode mode = current().mode();
    const QString lock = mode ? mode->describeSettingLock(RuleSetting::Twists) : QString();
    m_twists->setWhyNot(lock);
    QStringList titles;
    for (const Twist *twist : twistsOf(m_profile.settings().rules()))
        titles += Tr::tr(twist->title);
    constexpr int maxNamedCount = 3;
    m_openTwists->setContent(
        {.title = Tr::tr("Twists"),
         .text = titles.isEmpty() ? Tr::tr("Change the rules") : caption(titles.mid(0, maxNamedCount)),
         .picture = icon("surprise"),
         .badge = titles.isEmpty() ? QString() : QLocale().toString(titles.size()),
         .isDimmed = !lock.isEmpty()});
    describe();
}

void GamesPage::describe()
{
    const GameChoice &choice = current();
    const SharedMode mode = choice.mode();
    QString line = choice.description;
    if (m_twists->hasFocus())
        line = m_twists->description();
    status().setText(line + u'\n' + (mode ? rulesText(mode->category()) : QString()));
    m_edit->setVisible(!choice.file.isEmpty() && mode);
    OwnLevels::label(*m_more, choice);
    m_start->setText(mode || std::holds_alternative<std::monostate>(choice.target) ? Tr::tr("Play")
                                                                                   : Tr::tr("Open"));
    m_start->setKeyCap(m_games->hasFocus() ? nameOf(Qt::Key_Enter) : QString());
    m_start->setEnabled(!std::holds_alternative<std::monostate>(choice.target));
}

void GamesPage::take(const GameChoice &choice)
{
    // A copy, because each of these lists the games anew.
    const GameChoice taken = choice; // NOLINT(performance-unnecessary-copy-initialization)
    if (taken.mode()) {
        m_mainRow.reset();
        m_play.start(taken.mode());
    } else if (!taken.file.isEmpty()) {
        emit editRequested(taken.file);
    } else if (const auto *command = std::get_if<Command>(&taken.target)) {
        if (m_list == Command::NewGame)
            m_mainRow = m_games->current();
        emit commandRequested(*command);
    }
}

bool GamesPage::opensOnFirstClick(int row)
{
    return m_list == Command::NewGame && std::holds_alternative<Command>(choiceAt(row).target);
}

const GameChoice &GamesPage::choiceAt(int row)
{
    if (!m_made.contains(row))
        m_made.emplace(row, m_choices.at(std::min(row, m_choices.count - 1)));
    return m_made.at(row);
}

const GameChoice &GamesPage::current()
{
    return choiceAt(m_games->current().value_or(0));
}
