#include "app/storage/GameEntry.h"

#include "model/expedition/Perk.h"
#include "model/formats/CategoryFormat.h"
#include "model/formats/Json.h"
#include "model/formats/ReplayFormat.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QtEndian>

namespace {

constexpr QLatin1String friendPrefix("friend-");

} // namespace

GameEntry::GameEntry(const GameRecord &record)
    : category(encodeCategory(record.game.category(), record.origin)), origin(record.origin)
{
    const Setup &setup = record.game.setup();
    const WorldState &world = record.game.world();
    const QJsonObject json = toJson(record.game);
    game = {{"category", category["key"]},
            {"player", record.player},
            {"date", record.date.toMSecsSinceEpoch()},
            {"score", record.game.score()},
            {"duration", qint64{world.elapsed.count()}},
            {"outcome", keyOf(outcomes, world.outcome)},
            {"crash", encodeCrash({world.snakes.front().crash, world.snakes.front().obstacle})},
            {"seed", qint64{setup.seed}},
            {"digest", computeDigest(json)}};
    if (world.run)
        game["discoveries"] = encodeDiscoveries(world.run->discoveries);
    if (record.localDate.isValid())
        game["localDate"] = record.localDate.toString(Qt::ISODate);
    if (!setup.names.isEmpty() && world.outcome != Outcome::Playing && !world.rules.objective().isCooperative)
        game["winner"] = world.winner ? setup.names[*world.winner] : QStringLiteral("");
    for (const int score : Statistics::milestones) {
        const std::optional<Milliseconds> time = record.game.timeTo(score);
        game[getMilestoneColumn(score)] = time ? QVariant(qint64{time->count()}) : QVariant();
    }
    const QJsonObject context = world.outcome == Outcome::Playing ? record.context : QJsonObject();
    replay = {{"json", qCompress(compactJson(json))}, {"context", qCompress(compactJson(context))}};
    setId(record.id);
}

QString encodeCrash(const CrashCause &cause)
{
    return cause.obstacle ? QLatin1String(objectOf(*cause.obstacle).key) : keyOf(crashes, cause.crash);
}

CrashCause decodeCrash(const QString &key)
{
    if (const auto *row = rowWithKey(crashes, key))
        return {row->value};
    const auto objects = boardObjects();
    const BoardObject *object = rowWithKey(objects, key);
    return {Crash::Obstacle, object ? std::optional(object->type) : std::nullopt};
}

QString encodeDiscoveries(const Discoveries &discoveries)
{
    QStringList keys;
    for (const PerkId id : listPerkIds()) {
        if (discoveries.perks[std::to_underlying(id)])
            keys += getPerk(id).key;
    }
    for (const BoardObject &object : boardObjects()) {
        if (discoveries.creatures[std::to_underlying(object.type)])
            keys += object.key;
    }
    return keys.join(u',');
}

Discoveries decodeDiscoveries(const QString &text)
{
    const QStringList keys = text.split(u',');
    Discoveries discoveries;
    for (const PerkId id : listPerkIds())
        discoveries.perks[std::to_underlying(id)] = keys.contains(QLatin1String(getPerk(id).key));
    for (const BoardObject &object : boardObjects())
        discoveries.creatures[std::to_underlying(object.type)] =
            object.habit && keys.contains(QLatin1String(object.key));
    return discoveries;
}

QString getStoredKey(const QString &key, Origin origin)
{
    const QString plainKey = getOrigin(key) == Origin::Friend ? key.sliced(friendPrefix.size()) : key;
    return origin == Origin::Friend ? friendPrefix + plainKey : plainKey;
}

Origin getOrigin(const QString &storedKey)
{
    return storedKey.startsWith(friendPrefix) ? Origin::Friend : Origin::Own;
}

QVariantMap encodeCategory(const Category &category, Origin origin)
{
    return {{"key", getStoredKey(keyOf(category), origin)},
            {"definition", QString::fromUtf8(compactJson(toJson(category)))},
            {"snakes", category.snakes},
            {"day", category.day.toString(Qt::ISODate)}};
}

qint64 computeDigest(const QJsonObject &json)
{
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(QByteArray::number(json["seed"].toInteger()));
    for (const QJsonValue moves : json["moves"].toArray())
        hash.addData(moves.toString().toLatin1() + ',');
    return static_cast<qint64>(qFromBigEndian<quint64>(hash.resultView().data()) >> 2) + 1;
}

QString getMilestoneColumn(int milestone)
{
    return "to" + QString::number(milestone);
}

QJsonObject addGameDetails(QJsonObject replay, const GameRow &row)
{
    replay["player"] = row.player;
    replay["date"] = row.date.toUTC().toString(Qt::ISODate);
    if (row.localDate.isValid())
        replay["localDate"] = row.localDate.toString(Qt::ISODate);
    if (row.origin == Origin::Friend)
        replay["friend"] = true;
    return replay;
}
