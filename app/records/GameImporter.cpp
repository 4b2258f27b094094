#include "app/records/GameImporter.h"

#include "app/levels/Daily.h"
#include "model/base/Tr.h"
#include "model/expedition/Edition.h"
#include "model/formats/Json.h"
#include "view/panel/PanelContent.h"

#include <QJsonDocument>

namespace {

/// None if it is lost or damaged.
std::optional<Replay> loadReplay(GameStore &store, const QUuid &id)
{
    const QByteArray json = qUncompress(store.packedReplay(id));
    try {
        return parseReplay(json).replay;
    } catch (const Refusal &) {
        return {};
    }
}

void checkDailyChallenge(const Setup &setup)
{
    const Category &category = setup.category;
    if (!category.day.isValid() && category.kind != Kind::Daily && category.kind != Kind::PastDaily)
        return;
    const Setup daily = category.isRun() ? makeDailyRun(category.day) : dailyChallenge(category.day);
    if (setup.seed != daily.seed || category.playedAs(Kind::Daily) != daily.category.playedAs(Kind::Daily))
        throw Refusal(Tr::tr("This is not the daily challenge of the day that it names."));
}

/// The stored games in `category` with the digest, the result and, if `isDated`, the second of `game`.
GameRows findEqualGames(GameStore &store, const QVariantMap &game, const QString &category, bool isDated)
{
    constexpr qint64 latest = std::numeric_limits<qint64>::max();
    const qint64 second = game["date"].toLongLong() / 1000 * 1000;
    const auto find = [&](const QVariant &digest, int limit) {
        return store.rows("INDEXED BY contents WHERE digest IS ? AND category = ? AND score = ? AND duration "
                          "= ? AND date BETWEEN ? AND ? LIMIT ?",
                          {digest, category, game["score"], game["duration"], isDated ? second : -latest,
                           isDated ? second + 999 : latest, limit});
    };
    // Games from before 3.0 get their digests when they are first compared.
    constexpr qint64 lostDigest = 0;
    for (const GameRow &row : find({}, -1)) {
        const QJsonObject json = QJsonDocument::fromJson(qUncompress(store.packedReplay(row.id))).object();
        store.database().change("UPDATE games SET digest = ? WHERE id = ?",
                                {json.isEmpty() ? lostDigest : computeDigest(json), row.id.toString()});
    }
    const GameRows equal = find(game["digest"], 1);
    return equal.empty() ? find(lostDigest, 1) : equal;
}

} // namespace

std::optional<QUuid> GameImporter::findTargetId(GameStore &store, const Candidate &candidate)
{
    const QVariantMap &game = candidate.entry.game;
    const Replay &replay = candidate.replay;
    const bool isOwn = candidate.entry.origin == Origin::Own;
    for (const Origin origin : {Origin::Own, Origin::Friend}) {
        const QString category = getStoredKey(game["category"].toString(), origin);
        // A friend's copy gives way to the player's own, and never replaces or extends that.
        const bool mustReplace = isOwn && origin == Origin::Friend;
        const bool mayReplace = isOwn || origin == Origin::Friend;

        // With secret food a seed is played only once, so two are saves of one game if one leads to the
        // other.
        if (replay.setup.category.hasSecretFood()) {
            for (const GameRow &row : store.rows("WHERE number IN (SELECT number FROM games WHERE seed = ? "
                                                 "LIMIT 10) AND +category = ? AND duration != ?",
                                                 {game["seed"], category, game["duration"]})) {
                const std::optional<Replay> stored = loadReplay(store, row.id);
                if (stored && !mustReplace && stored->upTo(replay.ticks()) == replay)
                    return {};
                if (stored && mayReplace && replay.upTo(stored->ticks()) == *stored)
                    return row.id;
            }
        }
        // The same moves can be made twice, but not in the same second. A code has only the minute.
        if (const GameRows equal =
                findEqualGames(store, game, category, candidate.isDated && isOwn && !mustReplace);
            !equal.empty()) {
            const QUuid id = equal.front().id;
            return mustReplace || (mayReplace && !loadReplay(store, id)) ? std::optional(id) : std::nullopt;
        }
    }
    return QUuid::createUuid();
}

void GameImporter::add(const QJsonObject &replay, Origin origin, const QString &source,
                       const Game::Progress &progress)
{
    constexpr std::size_t maxQueuedGames = 500;
    constexpr qint64 maxQueuedBytes = 8 << 20;
    const QDateTime date = QDateTime::fromString(replay["date"].toString(), Qt::ISODate);
    const GameRecord record{.id = {},
                            .game = playedOut(parseReplay(replay), progress),
                            .player = cleanText(replay["player"].toString(), maxNameLength),
                            .date = date.isValid() ? date : QDateTime::currentDateTimeUtc(),
                            .localDate = QDate::fromString(replay["localDate"].toString(), Qt::ISODate),
                            .origin = replay["friend"].toBool() ? Origin::Friend : origin};
    if (replay.contains("date") && !date.isValid())
        refuseValue("date");
    checkDailyChallenge(record.game.setup());

    m_queue.push_back({GameEntry(record), record.game.replay(), date.isValid(), source});
    const QSize size = record.game.world().board.size();
    m_queuedBytes += qint64{record.game.world().ticks} * record.game.world().snakeCount()
                     + qint64{3} * size.width() * size.height();
    if (m_queue.size() == maxQueuedGames || m_queuedBytes > maxQueuedBytes)
        flush();
}

void GameImporter::flush()
{
    std::vector<Candidate> queue = std::exchange(m_queue, {});
    m_queuedBytes = 0;
    if (queue.empty())
        return;
    try {
        // Each further batch would wait for a lock as long again.
        if (m_error)
            throw Refusal(*m_error);
        const int count = m_storage.withStore([&](GameStore &store) {
            if (!m_nextNumber)
                m_nextNumber = store.reserveNumbers();
            int storedCount = 0;
            store.database().transaction([&] {
                for (Candidate &candidate : queue) {
                    if (const std::optional<QUuid> id = findTargetId(store, candidate)) {
                        candidate.entry.setId(*id);
                        store.restore(candidate.entry, (*m_nextNumber)--);
                        ++storedCount;
                    }
                }
            });
            return storedCount;
        });
        m_addedCount += count;
        m_knownCount += static_cast<int>(queue.size()) - count;
    } catch (const Refusal &refusal) {

        m_error = refusal.message();
        for (const Candidate &candidate : queue)
            m_complain(candidate.source + ": " + refusal.message());
    }
}
