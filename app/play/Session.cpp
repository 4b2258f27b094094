#include "app/play/Session.h"

#include "app/modes/Expedition.h"
#include "app/modes/Modes.h"
#include "app/modes/OwnLevel.h"
#include "app/modes/Solo.h"
#include "app/play/SessionContent.h"
#include "model/formats/CategoryFormat.h"
#include "model/steering/Bot.h"
#include "model/steering/autopilot/Autopilot.h"

#include <QRandomGenerator>

using Phase = GameModel::Phase;

namespace {

/// It makes no move, and so shows no food, before the disk knows that the player's part has ended.
class PatientAutopilot : public Autopilot
{
public:
    explicit PatientAutopilot(const QFuture<void> &saving) : m_saving(saving) {}
    Decision choose(const WorldState &world, int snake) override
    {
        return m_saving.isFinished() ? Autopilot::choose(world, snake) : Decision::Kind::Wait;
    }

private:
    QFuture<void> m_saving;
};

} // namespace

Session::Session(Profile &profile, const Launch &launch, Calendar calendar)
    : ModeHost(profile.settings(), profile.book(), std::move(calendar)), m_profile(profile),
      m_resumesAtLaunch(!launch.category),
      m_autosaver(
          profile, model(),
          [this] { return QJsonObject{{"mode", saveMode(*m_mode)}, {"bestToBeat", m_bestToBeat}}; },
          [this] { return now(); })
{
    Settings &all = profile.settings();
    const Rules asked = launch.category ? launch.category->rules : Rules();
    if (launch.category && asked.objectiveId == ObjectiveId::Score)
        all.overrideForLaunch(*launch.category);
    if (launch.category && launch.category->isRun())
        m_mode = m_launchMode = std::make_shared<Expedition>(
            *this,
            Expedition::Config{.seed = launch.seed,
                               .tickMs = asked.tickMs == Rules().tickMs ? std::nullopt
                                                                        : std::optional(asked.tickMs)});
    else if (asked.objectiveId != ObjectiveId::Score)
        m_mode = m_launchMode =
            std::make_shared<OwnLevel>(*this, Challenge::of(*launch.category), asked.food, launch.seed);
    else if (launch.category || launch.seed)
        m_mode = m_launchMode = std::make_shared<Solo>(
            *this, Solo::Ground{.seed = launch.seed, .quota = asked.quota, .seconds = asked.seconds});
    else
        m_mode = restoreMode(*this, all.mode());
    if (!m_mode)
        m_mode = Solo::usual(*this);

    for (const AnySetting *rule : std::initializer_list<AnySetting *>{&all.tickMs, &all.wrap, &all.speedUp,
                                                                      &all.twists, &all.stepMode})
        connect(rule, &AnySetting::changed, this, &Session::onRulesChanged);
    for (const AnySetting *rule : all.customGameSettings()) {
        connect(rule, &AnySetting::changed, this, [this] {
            m_mode->applyCustomGame();
            rememberMode();
            emit modeChanged();
            onRulesChanged();
        });
    }
    connect(&all.keys, &AnySetting::changed, this, &Session::notifyChange);
    connect(&profile.records(), &Records::changed, this, &Session::onRecordsChanged);
    connect(&all.trialGhost, &AnySetting::changed, this, &Session::renewGhost);
    connect(&model(), &GameModel::refused, this, [this](Direction, Crash cause) {
        if (m_puzzle.isActive())
            m_puzzle.noteRefusal(cause);
        emit soundRequested(Effect::Bump);
    });
    connect(&m_puzzle, &Puzzle::changed, this, &Session::notifyChange);
    connect(&m_puzzle, &Puzzle::rewritten, &m_autosaver, &Autosaver::saveSoon);
    m_resultTimer.setSingleShot(true);
    setResultTimeout(150ms);
    connect(&m_resultTimer, &QTimer::timeout, this, &Session::publishResult);
    m_midnight.setSingleShot(true);
    connect(&m_midnight, &QTimer::timeout, this, [this] {
        renewReadyBoard();
        watchForMidnight();
    });
    load(m_mode->createGame());
}

PanelContent Session::content()
{
    PanelContent content = contentOf(*this);
    m_mode->describe({model(), m_result, bestGame(), m_gamesBefore + 1}, content);
    return content;
}

void Session::steer(Direction direction, Controller controller)
{
    // Nobody should set off on a board that they have not seen.
    if (renewReadyBoard())
        return;
    if (m_puzzle.isActive() && model().world().ticks > 0 && !model().world().allows(0, direction))
        return m_puzzle.undo();
    if (model().isRunning() && driver() != Driver::Player)
        setDriver(Driver::Player);
    if (const std::optional<int> snake = m_modeInfo.findSnake(controller))
        model().steer(direction, *snake);
}

void Session::pressDirection(Direction direction, Controller controller)
{
    const std::optional<int> snake = m_modeInfo.findSnake(controller);
    steer(settings().twoKeys() && snake ? turned(model().lastIntent(*snake), offset(direction).x())
                                        : direction,
          controller);
}

void Session::setHurried(bool isHeld)
{
    constexpr double hurriedPace = 2.5;
    m_isHurryHeld = isHeld;
    if (driver() == Driver::Player && model().world().snakeCount() == 1)
        model().setPace(isHeld && model().phase() == Phase::Playing ? hurriedPace : 1);
}

void Session::loadBestWin()
{
    whenDone(m_profile.records().loadBestWin(m_categoryKey, m_bestWin), this,
             [this, category = m_categoryKey](const BestWin &win) {
                 m_bestWinCategory = category;
                 if (std::exchange(m_bestWin, win).id != win.id)
                     renewGhost();
             });
}

void Session::renewGhost()
{
    if (model().phase() == Phase::Ready && m_modeInfo.isAgainstTheClock)
        playAgain();
    notifyChange();
}

void Session::noteRecordsBefore()
{
    m_gamesBefore = records().categories().value(m_categoryKey).games - (m_isRestored ? 1 : 0);
    if (!records().hasGames())
        return;
    m_trophiesBefore = earnedTrophies(records());
    if (m_modeInfo.isAgainstTheClock)
        loadBestWin();
}

void Session::togglePause()
{
    if (model().isRunning())
        model().pause();
    else if (model().phase() == Phase::Paused)
        model().resume();
}

void Session::start(SharedMode mode)
{
    m_resumesAtLaunch = false;
    m_autosaver.endGame();
    m_mode = std::move(mode);
    loadNextGame();
    emit modeChanged();
    resumeHalfSolved();
}

void Session::resumeHalfSolved()
{
    if (!m_puzzle.isActive() || model().game().category().kind != Kind::Normal)
        return;
    const QString helpedKey = keyOf(model().game().category().playedAs(Kind::Helped));
    whenDone(m_profile.records().findLatestGame(m_categoryKey, helpedKey), this,
             [this, id = m_autosaver.id()](const std::optional<GameRow> &game) {
                 if (game && game->outcome == Outcome::Playing && m_autosaver.id() == id
                     && model().world().ticks == 0)
                     reopen(game->id);
             });
}

void Session::playAgain()
{
    if (m_puzzle.isActive())
        m_puzzle.restart();
    else
        loadNextGame();
}

void Session::loadNextGame()
{
    m_autosaver.endGame();
    load(m_mode->createGame());
    rememberMode();
    if (model().phase() == Phase::Paused)
        model().resume();
}

void Session::trigger(Command command)
{
    constexpr double unlimitedPace = 100'000;
    if (command == Command::PlayAgain)
        playAgain();
    else if (command == Command::SkipToEnd)
        model().setPace(unlimitedPace);
    else
        emit commandRequested(command);
}

void Session::setDriver(Driver driver)
{
    // A board takes moves in proportion to its cells and more, so larger ones run faster.
    const double movesPerMs = std::max(2.5, model().world().board.floorCount() / 150.0);
    model().setPace(driver == Driver::FastAutopilot ? movesPerMs * model().world().tickDuration.count() : 1);
    if (driver == Driver::Player) {
        model().setPilot(0, nullptr);
    } else {
        const bool hasRankedPart = model().game().category().isRanked() && model().world().ticks > 0;
        if (hasRankedPart) {
            m_autosaver.endGame();
            m_autosaver.beginGame();
        }
        model().setKind(Kind::Autopilot);
        if (!model().hasPilot(0))
            model().setPilot(0, std::make_shared<PatientAutopilot>(
                                    hasRankedPart ? QFuture<void>(m_autosaver.saveNow()) : QFuture<void>()));
        model().play();
    }
    notifyChange();
}

Driver Session::driver() const
{
    if (!model().hasPilot(0))
        return Driver::Player;
    return model().pace() > 1 ? Driver::FastAutopilot : Driver::Autopilot;
}

void Session::reopen(const QUuid &id)
{
    if (id == m_autosaver.id())
        return;
    whenDone(m_profile.records().reopenGame(id), this,
             [this, former = m_autosaver.id()](const OpenGame &open) {
                 adopt(open, m_autosaver.id() == former && !model().isRunning());
             });
}

void Session::warmUp()
{
    m_profile.records().importUnsavedGames();
    if (m_resumesAtLaunch) {
        whenDone(m_profile.records().adoptOrphan(), this,
                 [this, id = m_autosaver.id()](const std::optional<OpenGame> &open) {
                     if (open)
                         adopt(*open, m_autosaver.id() == id && model().phase() == Phase::Ready);
                     else if (m_autosaver.id() == id)
                         resumeHalfSolved();
                 });
    } else {
        m_profile.records().releaseOrphans();
    }
    m_profile.records().refresh();
}

const Replay *Session::lastReplay() const
{
    if (model().world().ticks > 0)
        return &model().game().replay();
    return m_formerReplay ? &*m_formerReplay : nullptr;
}

bool Session::isNewBest() const
{
    return model().game().category().isRanked() && model().game().score() > m_bestToBeat;
}

void Session::load(Game game, const QUuid &stored)
{
    if (model().world().ticks > 0)
        m_formerReplay = model().game().replay();
    const Category &category = game.category();
    m_offered = m_mode->category();
    m_modeInfo = m_mode->info();
    m_hasChangesWaiting = false;
    m_hasPassedBest = false;
    m_isRestored = false;
    m_categoryKey = keyOf(category);
    m_bestToBeat = records().best(m_categoryKey);
    ++m_loadCount;
    m_result.reset();
    m_retryPoint.reset();
    m_resultTimer.stop();
    m_puzzle.reset();
    noteRecordsBefore();
    model().setPace(1);
    model().setStepwise(category.kind == Kind::Step || (!category.isRanked() && settings().stepMode()));
    const bool racesBestGame = m_modeInfo.isAgainstTheClock && settings().trialGhost();
    setChangesSuspended(true);
    model().load(std::move(game), racesBestGame ? bestGame() : m_modeInfo.ghost);
    for (int snake = 0; const Player player : m_offered.players) {
        if (player != Player::Person)
            model().setPilot(snake, std::make_shared<Bot>(player, QRandomGenerator::global()->generate()));
        ++snake;
    }
    m_autosaver.beginGame(stored);
    updateEffectiveRules();
    setChangesSuspended(false);
    notifyChange();
}

void Session::adopt(const OpenGame &open, bool isStillWanted)
{
    const bool goesOnAsPractice = open.isSealed && open.game.category().isRanked();
    // A player who was quicker than the disk keeps the new game, and finds the old one in the history.
    if (!isStillWanted || goesOnAsPractice)
        m_profile.records().releaseGame(open.id);
    if (!isStillWanted)
        return;

    m_autosaver.endGame();
    // An imported game has no context, and the mode that asked for it suits it best.
    if (open.context["mode"].isObject()
        || m_mode->category() != open.game.category().playedAs(m_offered.kind))
        m_mode = modeFor(*this, open.game, open.context["mode"].toObject());
    Game game = open.game;
    if (goesOnAsPractice)
        game.setKind(Kind::Practice);
    load(std::move(game), goesOnAsPractice ? QUuid() : open.id);
    m_bestToBeat = open.context["bestToBeat"].toInt(m_bestToBeat);
    m_isRestored = true;
    m_hasPassedBest = isNewBest();
    onRecordsChanged();
    emit modeChanged();
}

void Session::rememberMode()
{
    if (m_mode->type().isLasting && m_mode != m_launchMode)
        m_profile.settings().mode.set(saveMode(*m_mode));
}

bool Session::renewReadyBoard()
{
    if (model().phase() != Phase::Ready || m_mode->category() == m_offered)
        return false;
    loadNextGame();
    return true;
}

void Session::onRulesChanged()
{
    if (model().phase() == Phase::Ready && !m_puzzle.isActive())
        loadNextGame();
    m_hasChangesWaiting = m_mode->category() != m_offered;
    updateEffectiveRules();
    notifyChange();
}

void Session::updateEffectiveRules()
{
    const Rules &played = model().game().category().rules;
    Rules rules = settings().rules();
    if (!m_modeInfo.locks.speed.isEmpty()) {
        rules.tickMs = played.tickMs;
        rules.speedUp = played.speedUp;
    }
    if (!m_modeInfo.locks.wrap.isEmpty())
        rules.wrap = played.wrap;
    m_effectiveRules.overrideForLaunch(rules);
}

void Session::onRecordsChanged()
{
    // A best that this game has reached may be its own autosave.
    if (const int best = records().best(m_categoryKey); best < m_bestToBeat || !model().game().timeTo(best))
        m_bestToBeat = best;
    if (model().phase() == Phase::Ready || m_isRestored || !m_trophiesBefore)
        noteRecordsBefore();
    notifyChange();
}

bool Session::applyTicks()
{
    constexpr double botsOnlyPace = 6;
    if (!model().game().canAdvance())
        setChangesSuspended(true);
    m_autosaver.noteMove();
    m_puzzle.noteMove();
    if (m_modeInfo.hasOnlyBotsLeft(model().world()) && model().pace() < botsOnlyPace)
        model().setPace(botsOnlyPace);

    if (m_bestToBeat > 0 && isNewBest() && !std::exchange(m_hasPassedBest, true) && medals())
        emit bestPassed();
    return m_modeInfo.isAgainstTheClock || model().world().run || m_puzzle.isActive()
           || model().game().category().kind == Kind::Practice;
}

void Session::applyPhase()
{
    watchForMidnight();
    m_isRestored &= !model().isRunning();
    // The key may be let go while another window has it.
    setHurried(m_isHurryHeld && model().phase() != Phase::Paused);
    if (model().hasEnded())
        finishGame();
    else if (!model().isRunning())
        m_autosaver.noteStop();
}

void Session::watchForMidnight()
{
    m_midnight.stop();
    if (model().phase() != Phase::Ready || !model().game().category().day.isValid())
        return;
    // A timer stands still while the computer sleeps, so it looks at the date every minute.
    const Milliseconds sinceMidnight(now().time().msecsSinceStartOfDay());
    m_midnight.start(std::min<Milliseconds>(1min, 24h - sinceMidnight + 100ms));
}
