#include "app/cli/SetupOptions.h"

#include "app/levels/LevelFiles.h"
#include "model/base/Tr.h"
#include "model/expedition/Edition.h"
#include "model/rules/Presets.h"
#include "model/rules/Twist.h"

namespace {

QString presetNames()
{
    QStringList names;
    for (const Preset &preset : presets())
        names += preset.key;
    return names.join(", ");
}

QString twistNames()
{
    QStringList names;
    for (const Twist &twist : twists())
        names += twist.key;
    return names.join(", ");
}

TwistSet twistOptions(const QCommandLineParser &parser)
{
    TwistSet chosen;
    for (const QString &key : parser.values("twist")) {
        const std::optional<std::size_t> twist = twistWithKey(key);
        if (!twist)
            throw Refusal(Tr::tr("--%1 must be one of: %2.").arg("twist", twistNames()));
        chosen.set(*twist);
    }
    return chosen;
}

Category presetOption(const QCommandLineParser &parser)
{
    const auto table = presets();
    const Preset *preset = parser.isSet("preset") ? rowWithKey(table, parser.value("preset")) : table.data();
    if (!preset)
        throw Refusal(Tr::tr("--%1 must be one of: %2.").arg("preset", presetNames()));
    return preset->category();
}

QSize sizeOption(const QCommandLineParser &parser)
{
    const std::optional<QSize> size = sizeFromText(parser.value("size"));
    if (!size)
        throw Refusal(Tr::tr("--size must be a width and a height, such as 20x15."));
    return *size;
}

/// The level's own rules go before the preset's, and --wrap before both.
Category levelOption(const QCommandLineParser &parser, const Rules &rules)
{
    try {
        Challenge challenge = loadChallenge(parser.value("level"));
        if (parser.isSet("wrap"))
            challenge.headers.wrap = true;
        return playedOn(challenge, rules);
    } catch (const Refusal &refusal) {
        throw RefusedFile(refusal.message());
    }
}

Category readGameOption(const QCommandLineParser &parser)
{
    if (parser.value("game").compare(QLatin1String(objectiveExpedition.key), Qt::CaseInsensitive) != 0)
        throw Refusal(Tr::tr("--%1 must be one of: %2.").arg("game", objectiveExpedition.key));
    for (const QString name : {"preset", "size", "level", "wrap", "length", "twist"}) {
        if (parser.isSet(name))
            throw Refusal(
                Tr::tr("An expedition has its own rooms and rules. Only its speed can be changed."));
    }
    return makeRunCategory(parser.isSet("speed")
                               ? static_cast<int>(numberOption(parser, "speed", tickRule.min, tickRule.max))
                               : Rules().tickMs);
}

} // namespace

QList<QCommandLineOption> setupOptions()
{
    return {{"game", Tr::tr("Play this game: %1.").arg(objectiveExpedition.key), "NAME"},
            {"preset", Tr::tr("Play this preset: %1.").arg(presetNames()), "NAME"},
            {"size", Tr::tr("Play on an open board of this size."), "WxH"},
            {"level", Tr::tr("Play on the level in this file."), "FILE"},
            {"speed", Tr::tr("Milliseconds for each move."), "MS"},
            {"wrap", Tr::tr("Leaving one edge enters at the opposite one.")},
            {"length", Tr::tr("The snake's starting length."), "N"},
            {"twist", Tr::tr("Add this twist; repeat for several: %1.").arg(twistNames()), "KEY"},
            {"seed", Tr::tr("The number that decides where food appears."), "N"}};
}

std::optional<Category> categoryOption(const QCommandLineParser &parser)
{
    if (std::ranges::none_of(setupOptions(),
                             [&](const QCommandLineOption &option) { return parser.isSet(option); }))
        return {};
    if (parser.isSet("game"))
        return readGameOption(parser);
    Category category = presetOption(parser);
    if (parser.isSet("size"))
        category.level = Level::open(sizeOption(parser));
    if (parser.isSet("level") && parser.isSet("size"))
        throw Refusal(Tr::tr("Give --size or --level, not both."));
    category.rules.wrap |= parser.isSet("wrap");
    if (parser.isSet("level"))
        category = levelOption(parser, category.rules);
    for (const auto &[name, rule] : {std::pair("speed", tickRule), std::pair("length", lengthRule)}) {
        if (parser.isSet(name))
            category.rules.*rule.value = static_cast<int>(numberOption(parser, name, rule.min, rule.max));
    }
    category.rules.twists |= twistOptions(parser);
    initialState({category}); // Refuses a snake that does not fit, and twists that clash.
    return category;
}

std::optional<Seed> seedOption(const QCommandLineParser &parser)
{
    if (!parser.isSet("seed"))
        return {};
    return static_cast<Seed>(numberOption(parser, "seed", 0, std::numeric_limits<Seed>::max()));
}

qint64 numberOption(const QCommandLineParser &parser, const QString &name, qint64 min, qint64 max)
{
    bool isNumber = false;
    const qint64 number = parser.value(name).toLongLong(&isNumber);
    if (!isNumber || number < min || number > max)
        throw Refusal(
            Tr::tr("“%1” must be a whole number from %2 to %3.").arg("--" + name).arg(min).arg(max));
    return number;
}
