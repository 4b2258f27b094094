#include "app/pages/LobbyPage.h"

#include "app/levels/LevelFiles.h"
#include "app/modes/Versus.h"
#include "app/pages/LineUpRow.h"
#include "app/pages/OptionSegments.h"
#include "app/pages/TwistList.h"
#include "app/platform/Background.h"
#include "app/platform/Futures.h"
#include "model/base/Tr.h"
#include "model/rules/Twist.h"
#include "model/text/Wording.h"
#include "view/style/FlatButton.h"
#include "view/style/Navigation.h"
#include "view/style/Text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>

namespace {

/// The player's choice, unless versus does not offer it.
ObjectiveId getVersusObjective(const Settings &settings)
{
    return getObjective(settings.versusObjective()).versusDescription ? settings.versusObjective()
                                                                      : ObjectiveId::Score;
}

std::vector<Challenge> levelsForSeveral(const QString &folder)
{
    std::vector<Challenge> levels;
    for (const QFileInfo &file : levelFilesIn(folder)) {
        try {
            // Counting the starts takes far less time than checking that a level can be played.
            if (Level::fromRows(loadDraft(file.filePath()).rows).starts().size() > 1)
                levels.push_back(loadChallenge(file.filePath()));
        } catch (const Refusal &) {
            continue; // My Levels shows it as a draft.
        }
    }
    return levels;
}

} // namespace

LobbyPage::LobbyPage(Profile &profile, PlayController &play)
    : m_profile(profile), m_play(play), m_ownLevels(profile), m_lineUp(new LineUpRow(profile.settings())),
      m_rules(new Text),
      m_arenaList(new TileList(TileShape::Icon, {12, 8.4}, TileList::Length::ScrollsIfRoomy)),
      m_twists(new TwistList(profile.settings())),
      m_remix(addButton(QT_TRANSLATE_NOOP("Snake", "Remix"),
                        [this] { m_ownLevels.remix(*currentArena().builtIn); })),
      m_showsTwists(addButton(QT_TRANSLATE_NOOP("Snake", "Twists"), [this] { refresh(); })),
      m_start(addButton(QT_TRANSLATE_NOOP("Snake", "Start"), [this] { start(); }))
{
    addToHeader(offer(new Segments, difficultyOptions(profile.settings())));
    body().addWidget(m_lineUp);
    addGameRow();
    body().addWidget(m_rules);
    body().addWidget(m_arenaList, 100);
    body().addWidget(m_twists);
    body().addStretch(1);
    m_arenaList->setObjectName("arenas");
    m_arenaList->setMarksCurrent(true);
    m_showsTwists->setCheckable(true);
    m_start->setEmphasis(FlatButton::Emphasis::Main);
    setFocusProxy(m_start);

    connect(m_lineUp, &LineUpRow::changed, this, &LobbyPage::refresh);
    connect(&profile.settings(), &Settings::edited, this, &LobbyPage::refresh);
    connect(m_arenaList, &TileList::currentRowChanged, this, &LobbyPage::describe);
    connect(m_arenaList, &TileList::confirmed, this, &LobbyPage::start);
    connect(m_twists, &TileList::currentRowChanged, this, &LobbyPage::describe);
    connect(m_twists, &TwistList::clashed, &status(), &Text::setText);
    connect(&m_thumbnails, &BoardThumbnails::ready, m_arenaList->viewport(), qOverload<>(&QWidget::update));
    connect(&m_ownLevels, &OwnLevels::editRequested, this, &LobbyPage::editRequested);
    connect(this, &Page::resumed, this, &LobbyPage::findOwnArenas);
    keepTranslated(this, [this] {
        setTitle(Tr::tr("Versus"));
        m_arenaList->setAccessibleName(Tr::tr("Arena"));
        m_start->setKeyCap(nameOf(Qt::Key_Enter));
        listBuiltInArenas();
        // Reading the player's levels is slow, and open() does it anyway.
        if (isVisible())
            findOwnArenas();
    });
}

void LobbyPage::open()
{
    m_haveArrowsJoined = false;
    listBuiltInArenas();
    findOwnArenas();
    m_lineUp->setLineUp(m_play.session().mode().info().lineUp);
    selectPlayedArena();
}

void LobbyPage::setTheme(const Theme &theme)
{
    m_lineUp->setTheme(theme);
}

bool LobbyPage::admit(Controller controller)
{
    return m_lineUp->addPerson(controller);
}

void LobbyPage::start()
{
    if (!m_start->isEnabled())
        return;
    if (const std::shared_ptr<Versus> match = matchOn(currentArena());
        match->isUnderWayIn(m_play.session().mode()))
        m_play.showSession();
    else
        m_play.start(match);
}

bool LobbyPage::eventFilter(QObject *watched, QEvent *event)
{
    // Keys that stand in for a gamepad are not spontaneous.
    if (event->type() == QEvent::KeyPress && event->spontaneous() && watched == window()->focusWidget()
        && takeKey(*static_cast<QKeyEvent *>(event)))
        return true;
    return watched == body().parentWidget() && Page::eventFilter(watched, event);
}

void LobbyPage::showEvent(QShowEvent *)
{
    qApp->installEventFilter(this);
}

void LobbyPage::hideEvent(QHideEvent *)
{
    qApp->removeEventFilter(this);
}

void LobbyPage::addGameRow()
{
    Settings &settings = m_profile.settings();
    Options games{{&settings.versusObjective}};
    for (const auto &[id, key] : objectiveKeys()) {
        if (getObjective(id).versusDescription)
            games.list.push_back(optionFor(settings.versusObjective, id,
                                           [id] { return Tr::tr(getObjective(id).versusTitle); }));
    }
    Options rounds{{&settings.winsNeeded}};
    for (const int wins : {1, 2, 3, 5})
        rounds.list.push_back(optionFor(settings.winsNeeded, wins, [wins] {
            return wins == 1 ? Tr::tr("First to %L1").arg(wins) : QLocale().toString(wins);
        }));
    m_rounds = offer(new Segments, rounds);
    keepTranslated(m_rounds, [this] { m_rounds->setAccessibleName(Tr::tr("Rounds to win")); });
    QBoxLayout *row = rowOrColumn();
    row->addWidget(offer(new Segments, games), 2);
    row->addWidget(m_rounds, 1);
    body().addLayout(row);
}

void LobbyPage::listBuiltInArenas()
{
    m_arenas = {{Tr::tr("Open Field"), Tr::tr("Nothing but each other."), QSize(26, 20)}};
    for (const BuiltInLevel &arena : arenas())
        m_arenas.push_back({titleOf(arena.level), Tr::tr(arena.idea), Challenge(arena), &arena});
    m_arenas.push_back({Tr::tr("Custom"),
                        Tr::tr("An open board of the size that you have set in Preferences."),
                        m_profile.settings().board().size()});
    refresh();
}

void LobbyPage::findOwnArenas()
{
    whenDone(inBackground(levelsForSeveral, m_profile.paths().levels()), this,
             [this, count = std::ssize(m_arenas)](const std::vector<Challenge> &levels) {
                 m_arenas.erase(m_arenas.begin() + count, m_arenas.end());
                 for (const Challenge &level : levels)
                     m_arenas.push_back({isolated(titleOf(level.level)), Tr::tr("My Levels"), level});
                 refresh();
                 selectPlayedArena();
             });
}

void LobbyPage::selectPlayedArena()
{
    const Level played = m_play.session().mode().category().level;
    const auto isPlayed = [&](const Arena &arena) {
        const auto *level = std::get_if<Challenge>(&arena.ground);
        return (level ? level->level : matchOn(arena)->category().level) == played;
    };
    if (const auto arena = std::ranges::find_if(m_arenas, isPlayed); arena != m_arenas.end())
        m_arenaList->setCurrent(static_cast<int>(arena - m_arenas.begin()));
}

void LobbyPage::refresh()
{
    const Objective &objective = getObjective(getVersusObjective(m_profile.settings()));
    m_rules->setText(Tr::tr(objective.versusDescription));
    m_rounds->setEnabled(!objective.isCooperative);
    m_twists->setVisible(m_showsTwists->isChecked());
    m_arenaList->setVisible(!m_showsTwists->isChecked());
    m_arenaList->setTiles(static_cast<int>(m_arenas.size()), [this](int row) -> TileContent {
        const Arena &arena = m_arenas[std::min<std::size_t>(row, m_arenas.size() - 1)];
        const std::shared_ptr<Versus> match = matchOn(arena);
        Category category = match->category();
        const int starts = static_cast<int>(category.level.starts().size());
        const bool hasRoom = starts >= category.snakes;
        category.snakes = std::min(starts, category.snakes);
        category.starts.clear();
        const QString look = match->info().themeKey.isEmpty() ? Theme::load(m_profile.settings().theme()).key
                                                              : match->info().themeKey;
        const std::optional<Category> shown = shortenedToFit(category);
        return {.title = arena.title,
                .text = hasRoom ? titleOf(category.level.size()) : Tr::tr("%Ln snake(s)", nullptr, starts),
                .picture = shown ? m_thumbnails.pictureOf(*shown, look) : Picture(),
                .isDimmed = !hasRoom || !shown};
    });
    describe();
}

void LobbyPage::describe()
{
    const Arena &arena = currentArena();
    const std::shared_ptr<Versus> match = matchOn(arena);
    const Category category = match->category();
    const QString problem = category.snakes < 2     ? Tr::tr("It takes two: let a friend join, or add a bot.")
                            : !isPlayable(category) ? Tr::tr("This level has no room for so many snakes.")
                                                    : QString();
    QStringList parts{Tr::tr(category.rules.objective().versusTitle), arena.title};
    for (const Twist *twist : twistsOf(category.rules))
        parts += Tr::tr(twist->title);
    status().setText((!problem.isEmpty()           ? problem
                      : m_showsTwists->isChecked() ? m_twists->description()
                                                   : arena.description)
                     + u'\n' + caption(parts));
    m_remix->setVisible(arena.builtIn);
    if (!problem.isEmpty() && m_start->hasFocus())
        m_showsTwists->setFocus();
    m_start->setEnabled(problem.isEmpty());
    m_start->setText(match->isUnderWayIn(m_play.session().mode()) ? Tr::tr("Go On") : Tr::tr("Start"));
}

std::shared_ptr<Versus> LobbyPage::matchOn(const Arena &arena) const
{
    const Settings &settings = m_profile.settings();
    Versus::Config match{m_lineUp->lineUp(), settings.winsNeeded(), getVersusObjective(settings)};
    if (std::ranges::none_of(match.lineUp, &Entrant::isPerson)) {
        match.lineUp.resize(std::min(match.snakes(), maxVersusSnakes - 1));
        join(match.lineUp, {.name = settings.playerName()});
    }
    if (const auto *level = std::get_if<Challenge>(&arena.ground)) {
        match.look = level->headers.look;
        return std::make_shared<Versus>(m_play.session(), match, level->level, level->headers.wrap);
    }
    return std::make_shared<Versus>(m_play.session(), match,
                                    Level::openFor(match.snakes(), std::get<QSize>(arena.ground)));
}

const LobbyPage::Arena &LobbyPage::currentArena() const
{
    return m_arenas[std::min<std::size_t>(m_arenaList->current().value_or(0), m_arenas.size() - 1)];
}

bool LobbyPage::takeKey(const QKeyEvent &press)
{
    // Space switches a twist. After a click on one, Enter must still do what the button says.
    if (m_twists->hasFocus() && (press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter)) {
        start();
        return true;
    }
    const std::optional<KeySlot> slot = m_profile.settings().keys().slotFor(press);
    if (!slot || !slot->direction || press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const Controller controller{.number = slot->set};
    if (directionOfKey(press.key()))
        return !std::exchange(m_haveArrowsJoined, true) && admit(controller);
    if (!admit(controller) && !press.isAutoRepeat())
        m_lineUp->steer(controller, *slot->direction);
    return true;
}
