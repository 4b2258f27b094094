#include "app/play/PlayController.h"

#include "app/levels/LevelFiles.h"
#include "app/modes/Expedition.h"
#include "app/modes/LevelTrial.h"
#include "app/modes/OwnLevel.h"
#include "app/modes/Race.h"
#include "app/modes/TakeOver.h"
#include "model/base/Tr.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/ShareCode.h"

#include <QTextStream>

PlayController::PlayController(Profile &profile, const Launch &launch, const Session::Calendar &calendar)
    : m_profile(profile), m_session(profile, launch, calendar), m_loader(profile.records())
{
    for (const Activity *activity : std::initializer_list<Activity *>{&m_session, &m_player}) {
        connect(activity, &Activity::changed, this, &PlayController::changed);
        connect(activity, &Activity::soundRequested, this, &PlayController::soundRequested);
    }
    connect(&m_loader, &ReplayLoader::refused, this, &PlayController::problem);

    connect(&m_player, &ReplayPlayer::raceRequested, this, &PlayController::raceGhost);
    connect(&m_player, &ReplayPlayer::takeOverRequested, this,
            [this](const Game &moment) { start(std::make_shared<TakeOver>(m_session, moment)); });
}

std::optional<Recording> PlayController::recording() const
{
    if (isWatching())
        return m_player.recording();
    if (!m_session.lastReplay())
        return {};
    return Recording{*m_session.lastReplay(), m_profile.settings().playerName(),
                     QDateTime::currentDateTimeUtc()};
}

void PlayController::start(SharedMode mode)
{
    showSession();
    m_session.start(std::move(mode));
}

void PlayController::tryOut(const Challenge &challenge)
{
    start(std::make_shared<LevelTrial>(m_session, challenge));
}

void PlayController::openLevel(const Challenge &challenge)
{
    start(std::make_shared<OwnLevel>(m_session, challenge));
    m_profile.storage().run(
        [challenge, folder = m_profile.paths().levels()](Storage &) { keepOnce(folder, challenge); });
}

void PlayController::playAgain()
{
    showSession();
    m_session.playAgain();
}

void PlayController::reopen(const QUuid &id)
{
    showSession();
    m_session.reopen(id);
}

void PlayController::race(const QUuid &id)
{
    m_loader.loadStored(id, std::bind_front(&PlayController::raceGhost, this));
}

void PlayController::raceBest()
{
    m_activity->model().pause();
    const Category &played = m_activity->model().game().category();
    // Practice has no ranking, and a first race an empty one: the ordinary games stand in.
    const QStringList categories{keyOf(played.nearestRanked()), keyOf(played.playedAs(Kind::Normal))};
    whenDone(m_profile.records().findTopGame(categories), this, [this](const std::optional<GameRow> &top) {
        if (top)
            race(top->id);
        else
            emit problem(Tr::tr("Score on this board first. Then you can race that game's ghost."));
    });
}

void PlayController::watchLatest()
{
    m_loader.load(*recording(), thenWatch());
}

void PlayController::watch(const QUuid &id)
{
    m_loader.loadStored(id, thenWatch());
}

void PlayController::openFile(const QString &path)
{
    try {
        if (holdsCodes(path))
            return openText(QTextStream(readFile(path, maxCodeTextMiB)).readAll());
        if (!isLevelFile(path))
            return m_loader.loadFile(path, thenWatch(Opening::InviteToRace));
        openLevel(loadChallenge(path));
    } catch (const Refusal &refusal) {
        if (holdsPicture(path))
            return emit editRequested(path);
        emit problem(refusal.message());
    }
}

void PlayController::openText(const QString &text)
{
    try {
        const ShareCodes codes = findShareCodes(text);
        if (codes.count() == 0)
            throw Refusal(Tr::tr("There is no Snake code in what you pasted."));
        if (codes.count() > 1)
            emit codesFound(codes);
        if (codes.levels.isEmpty())
            m_loader.loadCode(codes.games.first(), thenWatch(Opening::InviteToRace));
        else if (const Challenge challenge = readChallenge(decodeLevel(codes.levels.first()));
                 codes.count() == 1)
            openLevel(challenge);
        else
            start(std::make_shared<OwnLevel>(m_session, challenge));
    } catch (const Refusal &refusal) {
        emit problem(refusal.message());
    }
}

void PlayController::showSession()
{
    m_loader.cancel();
    const bool wasWatching = std::exchange(m_activity, &m_session) == &m_player;
    emit activityStarted();
    if (wasWatching)
        m_player.clear();
}

void PlayController::raceGhost(const LoadedReplay &ghost)
{
    // A ghost would soon be in another room, so a run is raced on its seed alone.
    if (const Setup &raced = ghost.timeline->game().setup(); raced.category.isRun())
        return start(Expedition::create(m_session, raced.category.day == m_session.today()
                                                       ? raced.category
                                                       : raced.category.racedOn(raced.seed)));
    start(
        std::make_shared<Race>(m_session, ghost.timeline,
                               ghost.player == m_profile.settings().playerName() ? QString() : ghost.player));
}

ReplayLoader::Done PlayController::thenWatch(Opening opening)
{
    m_activity->model().pause();
    return [this, opening](const LoadedReplay &loaded) {
        pause();
        // Only a game that somebody has sent, and that can be raced, is a challenge.
        const bool isSigned = loaded.date.isValid() || !loaded.player.isEmpty();
        if (opening == Opening::InviteToRace && isSigned && loaded.timeline->game().category().snakes == 1)
            m_player.invite(loaded);
        else
            m_player.open(loaded);
        m_activity = &m_player;
        emit activityStarted();
    };
}
