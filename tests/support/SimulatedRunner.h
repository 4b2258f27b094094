#pragma once

#include "model/creatures/Moves.h"
#include "model/expedition/Edition.h"
#include "model/steering/Sight.h"
#include "model/steering/expedition/OfferPolicy.h"
#include "model/steering/expedition/RunPilot.h"
#include "tests/support/SimulatedPlayer.h"

#include <deque>
#include <map>

/// Plays an expedition with one of medalSkills. It sees creatures as they were a reaction time ago, overlooks
/// some of what they announce, and needs its reaction time again after each catch and each slip. It keeps the
/// further from obstacles the more it slips.
class SimulatedRunner : public Pilot
{
public:
    enum class Choosing : std::uint8_t { ForBuild, AtRandom, NoPerks };
    struct Habits {
        bool plansRings = true;
        Choosing choosing = Choosing::ForBuild;
        std::optional<PerkFamily> family{};
    };

    SimulatedRunner(const Skill &skill, Habits habits, Seed seed)
        : m_skill(skill), m_habits(habits), m_random(seed),
          m_pilot(
              {.turnCosts = {.quick = 1 + qRound(skill.slips * 10), .risky = 2 + qRound(skill.slips * 30)},
               .foresight = skill.foresight,
               .plansRings = habits.plansRings})
    {
    }

    Decision choose(const WorldState &world, int snake) override
    {
        if (world.isChoosing() && m_habits.choosing == Choosing::NoPerks)
            return Run::encodeOption(world.run->stage == Run::Stage::Doors ? 0 : Run::skipOption);
        if (world.isChoosing())
            return Run::encodeOption(m_habits.choosing == Choosing::AtRandom
                                         ? drawOffer(*world.run)
                                         : chooseOffer(world, m_habits.family));
        const Snake &self = world.snakes[snake];
        const int reactionTicks =
            static_cast<int>((m_skill.reaction + world.tickDuration / 2) / world.tickDuration);
        // A game that waits leaves time to look.
        if (world.awaitsInput()) {
            m_views.clear();
            m_alertTick = 0;
        }
        m_views.push_back(observe(world));
        if (std::ssize(m_views) > reactionTicks + 1)
            m_views.pop_front();
        if (self.lastCatchTick == world.ticks)
            m_alertTick = world.ticks + reactionTicks;
        // A turn that has slipped is made a tick late, without a second look.
        if (const std::optional<Direction> lateTurn = std::exchange(m_lateTurn, {});
            lateTurn && !world.awaitsInput()) {
            m_alertTick = world.ticks + reactionTicks;
            return *lateTurn;
        }
        const Sight sight(world, snake);
        const Direction move = m_pilot.steer(sight.world(), perceive(world),
                                             world.ticks >= m_alertTick ? RunPilot::Attention::Alert
                                                                        : RunPilot::Attention::Distracted);
        // After a catch the game waits for the turn that avoids a crash.
        const bool isHeld =
            world.ticks - self.lastCatchTick.value_or(-2) < 2 && !planMove(world, self.heading).advances();
        if (move == self.heading || world.awaitsInput() || isHeld
            || m_random() >= getSlipChance(m_skill, 120.0 / static_cast<double>(world.tickDuration.count()))
                                 * std::mt19937::max())
            return move;
        m_lateTurn = move;
        return self.heading;
    }

private:
    /// The creatures, without the announcements that it overlooks.
    std::vector<Creature> observe(const WorldState &world)
    {
        std::vector<Creature> creatures = world.creatures;
        for (Creature &creature : creatures) {
            const int endTick = world.ticks + creature.ticksLeft + creature.stunTicks;
            auto &[knownEndTick, isOverlooked] = m_announcements[creature.id];
            if (std::exchange(knownEndTick, endTick) != endTick)
                isOverlooked = m_random() < std::sqrt(m_skill.slips) / 2 * std::mt19937::max();
            if (isOverlooked && !world.awaitsInput() && creature.activity != Creature::Activity::Recovering)
                beginRest(creature, creature.ticksLeft);
        }
        return creatures;
    }

    /// The oldest view, with its countdowns run on, and without those that have popped.
    std::vector<Creature> perceive(const WorldState &world) const
    {
        std::vector<Creature> creatures = m_views.front();
        std::erase_if(creatures, [&](const Creature &creature) { return !findCreature(world, creature.id); });
        for (Creature &creature : creatures)
            creature.ticksLeft = std::max(0, creature.ticksLeft - static_cast<int>(m_views.size()) + 1);
        return creatures;
    }

    /// It skips only if it can take nothing.
    int drawOffer(const Run &run)
    {
        std::vector<int> options;
        for (int option = 0; option < Run::skipOption; ++option) {
            if (run.allowedInputs[option])
                options.push_back(option);
        }
        return options.empty() ? Run::skipOption : options[drawIndex(m_random, options.size())];
    }

    Skill m_skill;
    Habits m_habits;
    std::mt19937 m_random;
    RunPilot m_pilot;
    std::deque<std::vector<Creature>> m_views;
    int m_alertTick = 0;
    std::optional<Direction> m_lateTurn;
    /// By creature id: the tick at which its activity ends, and whether that is overlooked.
    std::map<int, std::pair<int, bool>> m_announcements;
};
