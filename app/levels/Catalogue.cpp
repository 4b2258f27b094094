#include "app/levels/Catalogue.h"

#include "app/platform/Files.h"
#include "model/text/Wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace {

QByteArray levelResource(const QString &name)
{
    return readFile(":/levels/" + name, maxLevelMiB);
}

QJsonValue indexed(const QString &group)
{
    static const QJsonDocument index = QJsonDocument::fromJson(levelResource("index.json"));
    return index[group];
}

BuiltInLevel builtIn(const QJsonValue &entry)
{
    const QString key = entry["key"].toString();
    Challenge challenge = readChallenge(levelResource(key + ".snakelevel"));
    challenge.level = challenge.level.titled({challenge.level.title().text, true});
    return {challenge, key, entry["idea"].toString().toUtf8(), entry["introduces"].toString()};
}

std::vector<BuiltInLevel> listed(const QJsonValue &entries)
{
    std::vector<BuiltInLevel> list;
    for (const QJsonValue entry : entries.toArray())
        list.push_back(builtIn(entry));
    return list;
}

} // namespace

QString BuiltInLevel::numberedTitle(qsizetype index) const
{
    return QStringLiteral("%L1. %2").arg(index + 1).arg(titleOf(level));
}

const std::vector<BuiltInLevel> &stages()
{
    static const std::vector<BuiltInLevel> list = [] {
        std::vector<BuiltInLevel> all;
        for (const QJsonValue world : indexed("worlds").toArray())
            std::ranges::move(listed(world["stages"]), std::back_inserter(all));
        return all;
    }();
    return list;
}

const std::vector<World> &worlds()
{
    static const std::vector<World> list = [] {
        std::vector<World> all;
        std::span<const BuiltInLevel> rest = stages();
        for (const QJsonValue world : indexed("worlds").toArray()) {
            all.push_back({world["title"].toString().toUtf8(), world["emblem"].toString(),
                           world["pattern"].toString(), world["opensAt"].toInt(),
                           rest.first(world["stages"].toArray().size())});
            rest = rest.subspan(all.back().stages.size());
        }
        return all;
    }();
    return list;
}

const World &worldOf(const BuiltInLevel &stage)
{
    return *std::ranges::find_if(worlds(), [&](const World &world) {
        return std::ranges::count(world.stages, stage.key, &BuiltInLevel::key) > 0;
    });
}

const BuiltInLevel &epilogue()
{
    static const BuiltInLevel level = builtIn(indexed("epilogue"));
    return level;
}

const std::vector<BuiltInLevel> &puzzles()
{
    static const std::vector<BuiltInLevel> list = listed(indexed("puzzles"));
    return list;
}

const std::vector<BuiltInLevel> &mazes()
{
    static const std::vector<BuiltInLevel> list = [] {
        std::vector<BuiltInLevel> all;
        for (const QJsonValue key : indexed("mazes").toArray())
            all.push_back(*levelWithKey(stages(), key.toString()));
        return all;
    }();
    return list;
}

const std::vector<BuiltInLevel> &arenas()
{
    static const std::vector<BuiltInLevel> list = listed(indexed("arenas"));
    return list;
}

const BuiltInLevel *levelWithKey(const std::vector<BuiltInLevel> &list, const QString &key)
{
    const auto found = std::ranges::find(list, key, &BuiltInLevel::key);
    return found == list.end() ? nullptr : &*found;
}

const BuiltInLevel *starredLevelOf(const Category &category)
{
    if (!category.hasSecretFood() || !category.hasGoal())
        return nullptr;
    for (const BuiltInLevel &level : category.isTurnBased() ? puzzles() : stages()) {
        if (level.level != category.level)
            continue;
        const Category own = level.category();
        Category played = category.playedAs(Kind::Normal);
        // A harder game counts too.
        if (own.rules.objectiveId == ObjectiveId::Score && played.rules.quota >= own.rules.quota
            && played.rules.tickMs <= own.rules.tickMs) {
            played.rules.quota = own.rules.quota;
            played.rules.tickMs = own.rules.tickMs;
        }
        if (played == own)
            return &level;
    }
    return nullptr;
}

bool isPlayerLevel(const Level &level)
{
    const auto isFloorOrStart = [](QChar mark) {
        return mark == Level::floor || Level::startMarks.contains(mark.toLatin1());
    };
    const QStringList rows = level.rows();
    const auto hasPicture = [&](const BuiltInLevel &builtIn) {
        return builtIn.level.size() == level.size() && builtIn.level.rows() == rows;
    };
    return !std::ranges::all_of(rows | std::views::join, isFloorOrStart)
           && std::ranges::none_of(stages(), hasPicture) && std::ranges::none_of(puzzles(), hasPicture)
           && std::ranges::none_of(arenas(), hasPicture) && !hasPicture(epilogue());
}
