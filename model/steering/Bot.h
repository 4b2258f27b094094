#pragma once

#include "model/replay/Game.h"
#include "model/steering/Pilot.h"
#include "model/steering/Reachability.h"
#include "model/steering/Sight.h"

/// A rival in versus. Sleepy daydreams, and sees only the smallest dead ends. Wary keeps a way out, and
/// dodges other heads. Cunning also takes room from the others.
class Bot : public Pilot
{
public:
    /// `temper` seeds its whims. It has nothing to do with the game's seed.
    Bot(Player strength, unsigned temper) : m_strength(strength), m_random(temper) {}

    Decision choose(const WorldState &world, int snake) final { return decide(Sight(world, snake), snake); }

private:
    Direction decide(const Sight &sight, int snake);

    Player m_strength;
    Reachability m_reachability;
    std::minstd_rand m_random;
};

/// Plays a game to its end, or until the first snake's pilot stops. The others are its category's bots.
void playOut(Game &game, Pilot &first);
