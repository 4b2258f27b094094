#include "app/settings/Entrant.h"

#include "model/base/Text.h"
#include "model/base/Tr.h"
#include "model/text/Wording.h"
#include "view/panel/PanelContent.h"

QString Controller::key() const
{
    return (device == Device::Pad ? "pad" : "keys") + QString::number(number);
}

QString Controller::title(const KeyBindings &keys) const
{
    return device == Device::Pad ? Tr::tr("Gamepad %L1").arg(number + 1) : keys.namesOfSet(number);
}

QJsonObject Entrant::toJson() const
{
    return {{"player", keyOf(playerKeys, player)},
            {controller.device == Controller::Device::Pad ? "pad" : "keys", controller.number},
            {"name", name},
            {"colour", colour}};
}

Entrant Entrant::fromJson(const QJsonObject &json)
{
    const auto *player = rowWithKey(playerKeys, json["player"].toString());
    return {player ? player->value : Player::Person,
            json.contains("pad")
                ? Controller{Controller::Device::Pad, json["pad"].toInt()}
                : Controller{.number = std::clamp(json["keys"].toInt(), 0, KeyBindings::steeringSets - 1)},
            cleanText(json["name"].toString(), maxNameLength), json["colour"].toString()};
}

QStringList namesOf(const LineUp &lineUp)
{
    QStringList names;
    std::map<Player, int> counts;
    for (const Entrant &entrant : lineUp) {
        const int number = ++counts[entrant.player];
        if (entrant.isPerson())
            names += entrant.name.isEmpty() ? Tr::tr("Player %L1").arg(number) : entrant.name;
        else if (std::ranges::count(lineUp, entrant.player, &Entrant::player) == 1)
            names += titleOf(entrant.player);
        else
            names += QStringLiteral("%1 %L2").arg(titleOf(entrant.player)).arg(number);
    }
    return names;
}

QString freeColour(const LineUp &lineUp, const QString &after, int step)
{
    // The first six are the easiest to tell apart.
    static const QStringList order{"blue", "tangerine", "pink", "purple", "yellow", "green",
                                   "sky",  "red",       "mint", "brown",  "pearl",  "charcoal"};
    int index = static_cast<int>(order.indexOf(after));
    do {
        index = modulo(index + step, static_cast<int>(order.size()));
    } while (std::ranges::count(lineUp, order[index], &Entrant::colour) > 0);
    return order[index];
}

void join(LineUp &lineUp, Entrant entrant)
{
    // A person's colour goes before a bot's.
    const auto wearer = std::ranges::find(lineUp, entrant.colour, &Entrant::colour);
    if (wearer != lineUp.end() && !wearer->isPerson())
        wearer->colour = freeColour(lineUp);
    else if (wearer != lineUp.end() || entrant.colour.isEmpty())
        entrant.colour = freeColour(lineUp, entrant.isPerson() ? "" : "tangerine");
    lineUp.insert(entrant.isPerson() ? std::ranges::find_if_not(lineUp, &Entrant::isPerson) : lineUp.end(),
                  entrant);
}
