#include "app/settings/Formats.h"

#include "model/base/Text.h"
#include "model/formats/Json.h"
#include "model/rules/Twist.h"
#include "view/panel/PanelContent.h"

#include <QJsonDocument>
#include <QKeySequence>

namespace {

/// The first two are the ones that are written.
constexpr std::array<Keyed<bool>, 8> switchWords{{{true, "true"},
                                                  {false, "false"},
                                                  {true, "yes"},
                                                  {false, "no"},
                                                  {true, "on"},
                                                  {false, "off"},
                                                  {true, "1"},
                                                  {false, "0"}}};

Level readBoard(const StoredValues &stored, const Level &fallback)
{
    const QString text = stored.text("game/board");
    if (text.isEmpty())
        return fallback;
    try {
        const std::optional<QSize> size = sizeFromText(text);
        const Level level =
            (size ? Level::open(*size) : Level::fromRows(text.split(u'/')))
                .titled({stored.text("game/title"), switchAt("game/isOurMaze").read(stored, false)});
        return isPlayable({level, {.length = 1}}) ? level : fallback;
    } catch (const Refusal &) {
        return fallback;
    }
}

QVariantMap writeBoard(const Level &level)
{
    const QString size = QStringLiteral("%1x%2").arg(level.size().width()).arg(level.size().height());
    return {{"game/board", level == Level::open(level.size()) ? size : level.rows().join(u'/')},
            {"game/title", level.title().text},
            {"game/isOurMaze", level.title().isSourceText}};
}

} // namespace

Format<bool> switchAt(const QString &key)
{
    return choiceAt(key, switchWords);
}

Format<int> numberAt(const QString &key, int min, int max)
{
    return {[=](const StoredValues &stored, int fallback) {
                bool isNumber = false;
                const int number = stored.text(key).toInt(&isNumber);
                return isNumber && number >= min && number <= max ? number : fallback;
            },
            [key](int number) { return QVariantMap{{key, number}}; }};
}

Format<int> ruleFormat(const NumberRule &rule)
{
    return numberAt(QStringLiteral("game/") + rule.key, rule.min, rule.max);
}

Format<QString> textAt(const QString &key)
{
    return {[key](const StoredValues &stored, const QString &) { return stored.text(key); },
            [key](const QString &text) { return QVariantMap{{key, text}}; }};
}

Format<QString> makeNameFormat(const QString &key)
{
    return {[key](const StoredValues &stored, const QString &) {
                return cleanText(stored.text(key), maxNameLength);
            },
            textAt(key).write};
}

Format<Placement> makePlacementFormat(const QString &group)
{
    return {[group](const StoredValues &stored, const Placement &) {
                return Placement{stored.value(group + "/geometry").toByteArray(),
                                 Qt::WindowStates(stored.value(group + "/states").toInt())
                                     & (Qt::WindowMaximized | Qt::WindowFullScreen)};
            },
            [group](const Placement &placement) {
                return QVariantMap{{group + "/geometry", placement.geometry},
                                   {group + "/states", placement.states.toInt()}};
            }};
}

Format<QJsonObject> jsonAt(const QString &key)
{
    return {
        [key](const StoredValues &stored, const QJsonObject &) {
            return QJsonDocument::fromJson(stored.text(key).toUtf8()).object();
        },
        [key](const QJsonObject &json) { return QVariantMap{{key, QString::fromUtf8(compactJson(json))}}; }};
}

Format<Level> boardFormat()
{
    return {readBoard, writeBoard};
}

Format<TwistSet> twistsFormat()
{
    return {[](const StoredValues &stored, TwistSet chosen) {
                for (const QString &key : stored.text("game/twists").remove(u',').split(u' ')) {
                    if (const std::optional<std::size_t> twist = twistWithKey(key))
                        chosen.set(*twist);
                }
                return withoutClashes(chosen);
            },
            [](const TwistSet &chosen) {
                QStringList keys;
                for (const Twist *twist : twistsOf({.twists = chosen}))
                    keys += twist->key;
                return QVariantMap{{"game/twists", keys.join(u' ')}};
            }};
}

Format<std::vector<Player>> botsFormat()
{
    return {[](const StoredValues &stored, const std::vector<Player> &fallback) {
                const QString list = stored.text("versus/rivals");
                if (list.isEmpty()) {
                    // 1.0 had so many bots of one strength.
                    const Player strength =
                        choiceAt("versus/strength", playerKeys).read(stored, fallback.front());
                    return std::vector<Player>(
                        numberAt("versus/bots", 0, maxVersusSnakes - 1).read(stored, 1),
                        std::max(strength, Player::Sleepy));
                }
                std::vector<Player> bots;
                for (const QString &key : QString(list).remove(u',').split(u' ')) {
                    if (const auto *bot = rowWithKey(playerKeys, key);
                        bot && bot->value != Player::Person && std::ssize(bots) < maxVersusSnakes - 1)
                        bots.push_back(bot->value);
                }
                return bots;
            },
            [](const std::vector<Player> &bots) {
                QStringList keys;
                for (const Player bot : bots)
                    keys += keyOf(playerKeys, bot);
                return QVariantMap{{"versus/rivals", keys.isEmpty() ? "none" : keys.join(u' ')}};
            }};
}

Format<KeyBindings> keysFormat()
{
    return {[](const StoredValues &stored, KeyBindings bindings) {
                for (const KeySlot slot : KeyBindings::allSlots()) {
                    const QKeySequence keys(stored.text(slot.settingsKey()), QKeySequence::PortableText);
                    if (!keys.isEmpty() && KeyBindings::canBind(keys[0]))
                        bindings.bind(slot, keys[0]);
                }
                return bindings;
            },
            [](const KeyBindings &bindings) {
                QVariantMap values;
                for (const KeySlot slot : KeyBindings::allSlots())
                    values[slot.settingsKey()] = QKeySequence(bindings.keyAt(slot)).toString();
                return values;
            }};
}
