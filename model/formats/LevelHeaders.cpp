#include "model/formats/LevelHeaders.h"

#include "model/base/Tr.h"
#include "model/rules/Presets.h"
#include "model/rules/Twist.h"

#include <QRegularExpression>

namespace {

constexpr std::array<Keyed<bool>, 8> switchWords{{{true, "yes"},
                                                  {false, "no"},
                                                  {true, "on"},
                                                  {false, "off"},
                                                  {true, "true"},
                                                  {false, "false"},
                                                  {true, "1"},
                                                  {false, "0"}}};

/// Without the case, spaces and hyphens that people vary.
QString folded(const QString &text)
{
    static const QRegularExpression gaps(R"([\s_-])");
    return text.toLower().remove(gaps);
}

/// Reads "90", "90 s", "2 min" and "1:30".
std::optional<int> secondsIn(const QString &text)
{
    static const QRegularExpression clock(R"(^(\d{1,4}):([0-5]\d)$)");
    static const QRegularExpression amount(R"(^(\d{1,6}) ?(?:s|secs?|seconds?|(m|mins?|minutes?))?$)");
    if (const QRegularExpressionMatch match = clock.match(text); match.hasMatch())
        return match.captured(1).toInt() * 60 + match.captured(2).toInt();
    if (const QRegularExpressionMatch match = amount.match(text); match.hasMatch())
        return match.captured(1).toInt() * (match.captured(2).isEmpty() ? 1 : 60);
    return {};
}

std::optional<int> numberIn(QString text, NumberHeader::Unit unit)
{
    if (unit == NumberHeader::Unit::Seconds)
        return secondsIn(text);
    if (unit == NumberHeader::Unit::TickTime) {
        for (const Speed &speed : speeds()) {
            if (folded(speed.title) == folded(text))
                return speed.tickMs;
        }
        text.chop(text.endsWith("ms") ? 2 : 0);
    }
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

std::optional<int> readNumber(const NumberHeader &header, const QString &text)
{
    const bool canBeOff = header.value == &LevelHeaders::quota || header.unit == NumberHeader::Unit::Seconds;
    if (canBeOff && (text == "0" || text == "none"))
        return {};
    const std::optional<int> number = numberIn(text, header.unit);
    if (!number || *number < header.min || *number > header.max) {
        throw Refusal(Tr::tr("“%1” must be a whole number from %2 to %3.")
                          .arg(header.key)
                          .arg(header.min)
                          .arg(header.max));
    }
    return number;
}

bool readSwitch(const char *name, const QString &text)
{
    const auto *word = rowWithKey(switchWords, text);
    if (!word)
        throw Refusal(Tr::tr("“%1” must be one of: %2.").arg(name, "yes, no"));
    return word->value;
}

Player readRival(const QString &text)
{
    const auto *bot = rowWithKey(playerKeys, text);
    if (!bot || bot->value == Player::Person)
        throw Refusal(Tr::tr("“%1” must be one of: %2.").arg("Rival", "sleepy, wary, cunning"));
    return bot->value;
}

TwistSet readTwists(QString text)
{
    static const QRegularExpression separator(R"((?:[\s,;+&]|\band\b)+)");
    QStringList keys;
    for (const Twist &twist : twists()) {
        keys += twist.key;
        text.replace(
            QRegularExpression("\\b" + QRegularExpression::escape(QString(twist.title).toLower()) + "\\b"),
            twist.key);
    }
    TwistSet chosen;
    for (const QString &word : text.split(separator, Qt::SkipEmptyParts)) {
        if (const std::optional<std::size_t> index = twistWithKey(word))
            chosen.set(*index);
        else if (word != "none")
            throw Refusal(
                Tr::tr("The twist “%1” is unknown. These are known: %2.").arg(word, keys.join(", ")));
    }
    return chosen;
}

QString readLook(const QString &text)
{
    if (text.contains(u' '))
        throw Refusal(Tr::tr("“%1” must be one word, such as %2.").arg("Look", "garden, night, contrast"));
    return text;
}

QString knownNames()
{
    QStringList names{"Title", "Author", "Look", "Wrap", "Twists", "Rival", "Puzzle"};
    for (const NumberHeader &header : numberHeaders)
        names += header.key;
    return names.join(", ");
}

} // namespace

Rules LevelHeaders::appliedTo(Rules rules) const
{
    // A puzzle must be the same for everyone.
    if (objective().isTurnBased) {
        return {.wrap = wrap.value_or(false),
                .length = length.value_or(Rules().length),
                .quota = quota.value_or(0),
                .twists = twists.value_or(TwistSet()),
                .objectiveId = objectiveId};
    }
    rules.objectiveId = objectiveId;
    rules.wrap = wrap.value_or(rules.wrap);
    rules.tickMs = tickMs.value_or(rules.tickMs);
    rules.speedUp = rules.speedUp && !tickMs;
    rules.length = length.value_or(rules.length);
    rules.food = food.value_or(rules.food);
    rules.quota = quota.value_or(rules.quota);
    rules.seconds = seconds.value_or(rules.seconds);
    rules.twists = twists.value_or(rules.twists);
    return rules;
}

void LevelHeaders::read(const QString &name, const QString &value)
{
    const auto setOnce = [&]<typename Field>(Field &field, const auto &wanted) {
        if (field != Field() && field != wanted)
            throw Refusal(Tr::tr("“%1” is given twice.").arg(name));
        field = wanted;
    };
    const auto setObjective = [&](ObjectiveId id) {
        // A puzzle's goal is all its food anyway.
        const bool agrees = objectiveId == ObjectiveId::Score || objectiveId == id
                            || (!objective().placesFood && !getObjective(id).placesFood);
        excludeRules(!agrees, "Goal: all, Goal: survive, Rival, Puzzle");
        objectiveId = objective().isTurnBased ? objectiveId : id;
    };
    const QString key = folded(name) == "time" ? "timelimit" : folded(name);
    const QString text = replaceControls(value).simplified().toLower();
    if (key == "wrap")
        return setOnce(wrap, readSwitch("Wrap", text));
    for (const auto &[id, objectiveKey] : objectiveKeys()) {
        if (const char *keyword = getObjective(id).goalKeyword; key == "goal" && keyword && text == keyword)
            return setObjective(id);
    }
    if (key == "puzzle")
        return setObjective(readSwitch("Puzzle", text) ? ObjectiveId::Puzzle : objectiveId);
    if (key == "rival") {
        const Player bot = readRival(text);
        setObjective(ObjectiveId::Outdo);
        return setOnce(rival, bot);
    }
    if (key == "twists" || key == "twist")
        return setOnce(twists, readTwists(text));
    if (key == "look" || key == "theme")
        return setOnce(look, readLook(text));
    if (key == "author")
        return setOnce(author, cleanText(value, maxAuthorLength));
    for (const NumberHeader &header : numberHeaders) {
        if (key == folded(header.key))
            return setOnce(this->*header.value, readNumber(header, text));
    }
    throw Refusal(
        Tr::tr("“%1” is unknown. A line above the picture begins with one of: %2.").arg(name, knownNames()));
}

QStringList LevelHeaders::lines() const
{
    QStringList lines;
    if (const QString name = author.simplified(); !name.isEmpty())
        lines += "Author: " + name;
    if (!look.isEmpty())
        lines += "Look: " + look;
    if (wrap)
        lines += "Wrap: " + keyOf(switchWords, *wrap);
    if (objective().goalKeyword)
        lines += QStringLiteral("Goal: ") + objective().goalKeyword;
    else if (objective().hasRival)
        lines += "Rival: " + keyOf(playerKeys, rival);
    else if (objective().isTurnBased)
        lines += "Puzzle: yes";
    for (const NumberHeader &header : numberHeaders) {
        if (const std::optional<int> number = this->*header.value)
            lines += QStringLiteral("%1: %2").arg(header.key).arg(*number);
    }
    if (twists) {
        QStringList keys;
        for (const Twist *twist : twistsOf({.twists = *twists}))
            keys += twist->key;
        lines += "Twists: " + (keys.isEmpty() ? "none" : keys.join(", "));
    }
    return lines;
}
