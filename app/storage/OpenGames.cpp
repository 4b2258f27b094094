#include "app/storage/OpenGames.h"

#include "app/storage/Migrations.h"
#include "app/storage/MoveJournal.h"
#include "model/base/Tr.h"
#include "model/formats/ReplayFormat.h"

#include <QJsonDocument>

std::optional<OpenGame> OpenGames::adoptOrphan()
{
    for (const Claim &orphan : orphans()) {
        if (std::optional<OpenGame> game = takeFrom(orphan))
            return game;
    }
    return {};
}

void OpenGames::releaseOrphans()
{
    for (const Claim &orphan : orphans())
        release(orphan.game);
}

OpenGame OpenGames::reopen(const QUuid &id)
{
    applyJournals();
    const QString owner =
        m_store.database().value("SELECT owner FROM games WHERE id = ?", {id.toString()}).toString();
    const bool isFree = owner.isEmpty() || owner == m_window.announce() || !m_window.isAlive(owner);
    std::optional<OpenGame> game = isFree ? takeFrom({id, owner}) : std::nullopt;
    if (!game)
        throw Refusal(Tr::tr("Another window has that game."));
    return *game;
}

void OpenGames::release(const QUuid &id)
{
    m_store.database().change("UPDATE games SET owner = '' WHERE id = ?", {id.toString()});
}

void OpenGames::applyJournals()
{
    for (const QUuid &id : MoveJournal::listGames(m_paths)) {
        const QString owner =
            m_store.database().value("SELECT owner FROM games WHERE id = ?", {id.toString()}).toString();
        if (!owner.isEmpty() && m_window.isAlive(owner))
            continue;
        const QString path = MoveJournal::getPath(m_paths, id);
        std::optional<Game> game;
        try {
            game = owner.isEmpty() ? std::nullopt
                                   : std::optional(readReplay(qUncompress(m_store.packedReplay(id))));
        } catch (const BusyDatabase &) {
            throw;
        } catch (const Refusal &) {
            game.reset(); // takeFrom() reports a damaged replay.
        }
        if (const std::optional<GameRow> row = game ? m_store.game(id) : std::nullopt) {
            const int storedTicks = game->world().ticks;
            MoveJournal::apply(path, *game);
            if (game->world().ticks > storedTicks)
                m_store.store({.id = id,
                               .game = *game,
                               .player = row->player,
                               .date = row->date,
                               .context = readContext(id),
                               .localDate = row->localDate},
                              game->canAdvance() ? owner : QString());
        }
        QFile::remove(path);
    }
}

QJsonObject OpenGames::readContext(const QUuid &id)
{
    const QByteArray packed =
        m_store.database().value("SELECT context FROM replays WHERE id = ?", {id.toString()}).toByteArray();
    return QJsonDocument::fromJson(qUncompress(packed)).object();
}

std::vector<OpenGames::Claim> OpenGames::orphans()
{
    applyJournals();
    Database &database = m_store.database();
    std::vector<Claim> claims;
    QSqlQuery query =
        database.run("SELECT id, owner FROM games INDEXED BY open WHERE owner != '' ORDER BY number DESC");
    while (database.next(query)) {
        if (const QString owner = query.value("owner").toString(); !m_window.isAlive(owner))
            claims.push_back({QUuid(query.value("id").toString()), owner});
    }
    return claims;
}

std::optional<OpenGame> OpenGames::takeFrom(const Claim &claim)
{
    Database &database = m_store.database();
    const QString id = claim.game.toString();
    if (database.change("UPDATE games SET owner = ? WHERE id = ? AND owner = ? AND outcome = 'playing'",
                        {m_window.announce(), id, claim.owner})
        != 1)
        return {};

    const bool isSealed = database.value("SELECT sealed FROM games WHERE id = ?", {id}).toBool();
    try {
        return OpenGame{claim.game, readReplay(m_store.replay(claim.game)),
                        upgradeContext(readContext(claim.game)), isSealed};
    } catch (const Refusal &) {
        release(claim.game); // Or every launch would stumble over it.
        throw;
    }
}
