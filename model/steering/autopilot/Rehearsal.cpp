#include "model/steering/autopilot/Rehearsal.h"

void Rehearsal::begin(const WorldState &world, int hunger)
{
    if (m_state) {
        m_state->world = world;
    } else {
        m_state = GameState{world, std::mt19937()};
        for (std::size_t twist = 0; twist < world.rules.twists.count(); ++twist)
            m_state->twistGenerators.emplace_back(twist);
        m_state->objectGenerator.seed(world.rules.twists.count());
    }
    m_state->world.ticksSinceLastMeal = hunger;
}

bool Rehearsal::play(Direction move)
{
    return world().allows(0, move) && containsEvent<SnakeMoved>(advanceTick(*m_state, {move}));
}

int Rehearsal::survives(std::span<const Direction> moves)
{
    for (int done = 0; done < std::ssize(moves) && !hasEnded(); ++done) {
        if (!play(moves[done]))
            return done;
    }
    return static_cast<int>(moves.size());
}
