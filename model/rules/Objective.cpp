#include "model/rules/Objective.h"

#include "model/base/Tr.h"
#include "model/rules/TickContext.h"

namespace {

bool hasEnteredExit(const TickContext &context, int snake)
{
    return std::ranges::any_of(selectEvents<ItemEntered>(context.events),
                               [snake](const ItemEntered &entered) {
                                   return entered.snake == snake && entered.type == ItemType::Exit;
                               });
}

} // namespace

std::optional<int> findSnakeAtGoal(const TickContext &context)
{
    const WorldState &world = context.world;
    for (int snake = 0; snake < world.snakeCount(); ++snake) {
        if (world.hasExit ? hasEnteredExit(context, snake)
                          : world.rules.quota > 0 && world.snakes[snake].score >= world.rules.quota)
            return snake;
    }
    return {};
}

Outcome judgeBySurvivalAndGoal(const TickContext &context)
{
    const WorldState &world = context.world;
    if (std::ranges::count_if(world.snakes, &Snake::isAlive) < std::min(world.snakeCount(), 2))
        return Outcome::Over;
    return findSnakeAtGoal(context) ? Outcome::Won : Outcome::Playing;
}

std::optional<int> findWinnerBySurvivalAndScore(const TickContext &context)
{
    const std::vector<Snake> &snakes = context.world.snakes;
    if (std::ranges::count_if(snakes, &Snake::isAlive) == 1)
        return std::ranges::find_if(snakes, &Snake::isAlive) - snakes.begin();
    std::optional<int> winner;
    std::pair highest(false, -1);
    for (const SnakeMove &move : context.moves) {
        const std::pair merit(hasEnteredExit(context, move.snake), snakes[move.snake].score);
        if (move.result == MoveResult::Absent || merit < highest)
            continue;
        winner = merit > highest ? std::optional(move.snake) : std::nullopt;
        highest = merit;
    }
    return winner;
}

void requireRule(bool isMet, const char *subject, const char *requirement)
{
    if (!isMet)
        throw Refusal(Tr::tr("“%1” needs “%2”.").arg(subject, requirement));
}

void excludeRules(bool isCombined, const char *alternatives)
{
    if (isCombined)
        throw Refusal(Tr::tr("A level can have only one of these: %1.").arg(alternatives));
}
