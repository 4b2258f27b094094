#include "model/formats/CategoryFormat.h"

#include "model/base/Tr.h"
#include "model/formats/Json.h"
#include "model/rules/Twist.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <numeric>

namespace {

QJsonObject toJson(const Rules &rules)
{
    QJsonObject json;
    for (const SwitchRule &rule : switchRules)
        json[rule.key] = rules.*rule.value;
    for (const NumberRule &rule : numberRules)
        json[rule.key] = rules.*rule.value;
    for (const NumberRule &rule : optionalRules) {
        if (rules.*rule.value != 0)
            json[rule.key] = rules.*rule.value;
    }
    for (const Twist *twist : twistsOf(rules))
        json[twist->key] = true;
    if (rules.objectiveId != ObjectiveId::Score)
        json["aim"] = keyOf(objectiveKeys(), rules.objectiveId);
    return json;
}

bool switchAt(const QJsonObject &json, const QString &key)
{
    if (!json[key].isBool())
        refuseValue(key);
    return json[key].toBool();
}

Rules rulesFromJson(const QJsonObject &json)
{
    Rules rules;
    for (const QString &key : json.keys()) {
        const NumberRule *goal = rowWithKey(optionalRules, key);
        if (const SwitchRule *rule = rowWithKey(switchRules, key)) {
            rules.*rule->value = switchAt(json, key);
        } else if (const std::optional<std::size_t> twist = twistWithKey(key)) {
            rules.twists[*twist] = switchAt(json, key);
        } else if (const NumberRule *number = goal ? goal : rowWithKey(numberRules, key)) {
            rules.*number->value = static_cast<int>(wholeNumber(json, key, number->min, number->max));
        } else if (key.compare("aim", Qt::CaseInsensitive) == 0) {
            const auto *objective = rowWithKey(objectiveKeys(), json[key].toString());
            if (!objective)
                refuseValue(key);
            rules.objectiveId = objective->value;
        } else {
            throw Refusal(
                Tr::tr("This replay was made by a newer version: “%1” is unknown.").arg(cleanText(key, 40)));
        }
    }
    return rules;
}

std::vector<Player> playersFromJson(const QJsonObject &json, int snakes)
{
    std::vector<Player> players;
    for (const QString &key : textList(json, "players")) {
        const auto *player = rowWithKey(playerKeys, key);
        if (!player)
            refuseValue("players");
        players.push_back(player->value);
    }
    if (std::ssize(players) != snakes)
        refuseValue("players");
    return players;
}

std::vector<int> startsFromJson(const QJsonObject &json, int snakes)
{
    std::vector<int> starts;
    for (const QJsonValue start : json["starts"].toArray())
        starts.push_back(start.toInt(-1));
    std::vector<int> all(snakes);
    std::iota(all.begin(), all.end(), 0);
    if (!std::ranges::is_permutation(starts, all))
        refuseValue("starts");
    return starts;
}

} // namespace

Seed seedFromJson(const QJsonObject &json)
{
    return static_cast<Seed>(wholeNumber(json, "seed", 0, std::numeric_limits<Seed>::max()));
}

QJsonObject toJson(const Category &category)
{
    QJsonObject json{{"level", QJsonArray::fromStringList(category.level.rows())},
                     {"rules", toJson(category.rules)},
                     {"kind", keyOf(kinds, category.kind)}};
    if (const Level::Title &title = category.level.title(); !title.text.isEmpty())
        json[title.isSourceText ? "maze" : "title"] = title.text;
    if (category.day.isValid())
        json["day"] = category.day.toString(Qt::ISODate);
    if (category.seed)
        json["seed"] = qint64{*category.seed};
    QJsonArray players;
    for (const Player player : category.players)
        players += keyOf(playerKeys, player);
    if (!players.isEmpty())
        json["players"] = players;
    if (!category.starts.empty())
        json["starts"] = QJsonArray::fromVariantList({category.starts.begin(), category.starts.end()});
    return json;
}

Category categoryFromJson(const QJsonObject &json, int snakes)
{
    // Rules first: a level that we cannot read may be explained by a rule that we do not know.
    const Rules rules = rulesFromJson(optionalObject(json, "rules"));
    const bool isOurs = json.contains("maze");
    const Level::Title title{json[isOurs ? "maze" : "title"].toString(), isOurs};
    Category category{Level::fromRows(textList(json, "level")).titled(title), rules, snakes};
    if (json.contains("kind")) {
        const auto *kind = rowWithKey(kinds, json["kind"].toString());
        if (!kind)
            refuseValue("kind");
        category.kind = kind->value;
    }
    if (category.kind == Kind::Daily || category.kind == Kind::PastDaily || category.kind == Kind::Step)
        category.day = QDate::fromString(json["day"].toString(), Qt::ISODate);
    if (category.kind == Kind::Race && json.contains("seed"))
        category.seed = seedFromJson(json);
    if (json.contains("players"))
        category.players = playersFromJson(json, snakes);
    if (json.contains("starts"))
        category.starts = startsFromJson(json, snakes);
    return category;
}

QString keyOf(Category category)
{
    category.level = category.level.titled({});
    // QJsonObject sorts its keys, and later rules are written only when on.
    const QByteArray text = compactJson(toJson(category)) + QByteArray::number(category.snakes);
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(16));
}
