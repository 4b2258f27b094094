#include "model/base/Tr.h"
#include "model/rules/TickContext.h"

namespace {

void validateOutdo(const Category &category)
{
    requireRule(category.rules.quota > 0, "Rival", "Goal");
    excludeRules(category.level.hasExit(), "Rival, E");
    requireRule(category.players.size() == 2 && category.players[1] != Player::Person, "outdo",
                "players: person, bot");
}

Outcome judgeOutdo(const TickContext &context)
{
    if (!context.world.snakes.front().isAlive())
        return Outcome::Over;
    const std::optional<int> snake = findSnakeAtGoal(context);
    return !snake ? Outcome::Playing : snake == 0 ? Outcome::Won : Outcome::Over;
}

std::optional<int> findOutdoWinner(const TickContext &context)
{
    return context.world.outcome == Outcome::Won ? 0 : 1;
}

QString describeOutdoGoal(const Category &category)
{
    return Tr::tr("Eat %Ln piece(s) before your rival does.", nullptr, category.rules.quota);
}

QString describeOutdoEnding(const Category &category, Outcome outcome)
{
    if (outcome != Outcome::Over)
        return {};
    return category.rules.seconds > 0 ? Tr::tr("Game over") : Tr::tr("The rival was quicker");
}

} // namespace

constinit const Objective objectiveOutdo{.key = "outdo",
                                         .title = QT_TRANSLATE_NOOP("Snake", "Outdo a bot"),
                                         .hasRival = true,
                                         .requiredRule = Objective::RequiredRule::Quota,
                                         .validate = validateOutdo,
                                         .judge = judgeOutdo,
                                         .findWinner = findOutdoWinner,
                                         .describeGoal = describeOutdoGoal,
                                         .describeEnding = describeOutdoEnding};
