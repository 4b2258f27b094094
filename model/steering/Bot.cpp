#include "model/steering/Bot.h"

Direction Bot::decide(const Sight &sight, int snake)
{
    const WorldState &world = sight.world();
    m_reachability.survey(world, snake);
    const std::vector<Direction> open = m_reachability.openMoves();
    if (open.empty())
        return world.snakes[snake].heading;
    // A daydreamer forgets the food, but is as careful as ever.
    const unsigned daydreamsInAHundred = m_strength == Player::Sleepy ? 70
                                         : m_strength == Player::Wary ? 40
                                                                      : 0;
    const bool daydreams = m_random() % 100 < daydreamsInAHundred;
    const std::vector<Direction> route =
        daydreams ? std::vector<Direction>() : m_reachability.routeToFood(open);
    // Sleepy minds other heads for a while, and after that only a third of the time.
    constexpr int ticksAwake = 60;
    const bool mindsHeads = m_strength != Player::Sleepy || world.ticks < ticksAwake || m_random() % 3 == 0;

    const auto meritOf = [&](Direction move) {
        constexpr int cellsWorthAMeal = 80;
        // Sleepy takes any pocket of this size for a way out.
        constexpr int sleepyRoom = 2;
        const bool feeds = !route.empty() && route.front() == move;
        const Reachability::Prospect prospect = m_reachability.prospectAfter({move});
        const bool isSafe = prospect.isSafe || (m_strength == Player::Sleepy && prospect.room >= sleepyRoom);
        const int territory = m_strength == Player::Cunning ? m_reachability.territoryAfter(move) : 0;
        return std::tuple(isSafe, isSafe ? 0 : prospect.room,
                          !mindsHeads || !m_reachability.isContested(move),
                          territory + (feeds ? cellsWorthAMeal : 0));
    };
    std::vector<decltype(meritOf(Direction()))> merits;
    std::ranges::transform(open, std::back_inserter(merits), meritOf);
    return open[std::ranges::max_element(merits) - merits.begin()];
}

void playOut(Game &game, Pilot &first)
{
    const WorldState &world = game.world();
    std::vector<Bot> rivals;
    for (int snake = 1; snake < world.snakeCount(); ++snake)
        rivals.emplace_back(game.category().players.at(snake), game.setup().seed + snake);
    while (game.canAdvance()) {
        TickInput input(world.snakeCount());
        for (int snake = 0; snake < world.snakeCount(); ++snake) {
            if (!world.snakes[snake].isAlive())
                continue;
            const std::optional<Direction> move =
                (snake == 0 ? first : rivals[snake - 1]).choose(world, snake).move();
            if (!move)
                return;
            input.snakes[snake] = *move;
        }
        game.advance(input);
    }
}
