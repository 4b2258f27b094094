#include "app/play/Autosaver.h"

Autosaver::Autosaver(Profile &profile, const GameModel &model, std::function<QJsonObject()> context,
                     std::function<QDateTime()> calendar)
    : m_profile(profile), m_model(model), m_context(std::move(context)), m_calendar(std::move(calendar))
{
    m_timer.setInterval(3s);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        // On a slow disk, saves must not queue up.
        if (m_saving.isFinished() && hasUnsavedMoves())
            saveNow();
    });
}

Autosaver::~Autosaver()
{
    saveIfChanged();
    closeJournal();
}

void Autosaver::saveIfChanged()
{
    if (hasUnsavedMoves())
        saveNow();
}

void Autosaver::closeJournal()
{
    if (!m_journal.isOpen())
        return;
    m_journal.close();
    m_profile.storage().run([id = m_id](Storage &storage) {
        if (!std::ranges::contains(storage.unsavedGames(), id, &GameRecord::id))
            QFile::remove(MoveJournal::getPath(storage.paths(), id));
    });
}

void Autosaver::endGame()
{
    const bool wasPlayed = m_model.world().ticks > m_firstTick;
    if (hasUnsavedMoves() || (m_isOwned && wasPlayed)) {
        store(false);
    } else if (m_isOwned) {
        m_profile.records().releaseGame(m_id);
    }
    closeJournal();
    m_id = QUuid();
    m_isOwned = false;
}

void Autosaver::beginGame(const QUuid &stored)
{
    m_isOwned = !stored.isNull();
    m_id = m_isOwned ? stored : QUuid::createUuid();
    m_firstTick = m_savedTicks = m_model.world().ticks;
}

QFuture<Standing> Autosaver::saveNow()
{
    return store(true);
}

void Autosaver::saveSoon()
{
    m_savedTicks = -1;
    m_timer.start();
}

void Autosaver::rename(const QUuid &id, const QString &player)
{
    m_player = player;
    m_profile.settings().playerName.set(player);
    m_profile.records().rename(id, player);
}

void Autosaver::noteMove()
{
    // A puzzle's moves can be undone anyway, and a game that is not stored cannot come back.
    if (const Category &category = m_model.game().category();
        m_isOwned && category.isRanked() && !category.isTurnBased()) {
        if (!m_journal.isOpen())
            m_journal.open(MoveJournal::getPath(m_profile.paths(), m_id), m_savedTicks);
        m_journal.append(m_model.game());
    }
    // Known food may be another game's future. Storing this one seals that one, so it cannot wait.
    if (!m_isOwned && !m_model.game().category().hasSecretFood() && m_model.game().canAdvance()
        && hasUnsavedMoves())
        saveNow();
    else if (!m_timer.isActive())
        m_timer.start();
}

std::optional<QFuture<Standing>> Autosaver::noteStop()
{
    if (m_id.isNull())
        return {};
    m_timer.stop();
    if (m_model.hasEnded() && (hasUnsavedMoves() || m_isOwned))
        return store(false);
    saveIfChanged();
    return {};
}

QFuture<Standing> Autosaver::store(bool isOpen)
{
    m_isOwned = isOpen;
    m_savedTicks = m_model.world().ticks;
    m_player = m_profile.settings().playerName();
    if (!isOpen)
        m_lastStored = m_id;
    m_saving = m_profile.records().store({m_id, m_model.game(), m_player, QDateTime::currentDateTimeUtc(),
                                          m_context(), isOpen, m_calendar().toLocalTime().date()});
    if (!isOpen)
        closeJournal();
    return m_saving;
}
