#include "app/modes/Mode.h"

#include "model/formats/CategoryFormat.h"

#include <QRandomGenerator>

Category Mode::category() const
{
    Category next = baseCategory();
    if (host().settings().stepMode() && next.isRanked() && !next.isTurnBased()
        && describeSettingLock(RuleSetting::StepMode).isEmpty()) {
        // Known food must not rank against unknown: a daily challenge keeps its day, and a race is only
        // practice.
        const bool isPractice = next.seed || next.kind == Kind::PastDaily;
        const QDate day = isPractice ? QDate() : next.day;
        next = next.playedAs(isPractice ? Kind::Practice : Kind::Step);
        next.day = day;
    }
    return shortenedToFit(next).value_or(next);
}

QString Mode::describeSettingLock(RuleSetting setting) const
{
    const auto [speed, wrap, twists, stepMode] = info().locks;
    return std::array{speed, wrap, twists, stepMode}[std::to_underlying(setting)];
}

Setup Mode::createSetup() const
{
    return {category(), info().seed.value_or(QRandomGenerator::global()->generate())};
}

std::optional<int> ModeInfo::findSnake(Controller controller) const
{
    const auto people = std::span(lineUp).first(std::ranges::count_if(lineUp, &Entrant::isPerson));
    if (people.size() <= 1)
        return 0;
    if (const auto owner = std::ranges::find(people, controller, &Entrant::controller); owner != people.end())
        return owner - people.begin();
    // A pad that has not joined stands in for the keys with its number.
    return controller.device == Controller::Device::Pad ? findSnake({.number = controller.number})
                                                        : std::nullopt;
}

bool ModeInfo::hasOnlyBotsLeft(const WorldState &world) const
{
    const auto personCount = std::ranges::count_if(lineUp, &Entrant::isPerson);
    return personCount > 0
           && std::ranges::none_of(std::span(world.snakes).first(personCount), &Snake::isAlive);
}

QJsonObject levelToJson(const Level &level)
{
    QJsonObject json = toJson(Category{level});
    json.remove("rules");
    json.remove("kind");
    return json;
}

Level levelFromJson(const QJsonValue &json)
{
    return categoryFromJson(json.toObject(), 1).level;
}
