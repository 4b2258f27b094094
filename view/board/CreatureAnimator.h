#pragma once

#include "model/rules/GameEvent.h"
#include "view/board/Scene.h"

#include <flat_map>

/// The part of an Animator that shows creatures, what they announce, and the coils within reach.
class CreatureAnimator
{
public:
    static constexpr Milliseconds moveTime = 320ms;

    void reset(const WorldState &world);
    void noteMove(const WorldState &world, const GameEvents &events, Instant now);
    /// Without `now`, every creature is at rest.
    void addTo(Scene &scene, std::optional<Instant> now) const;

private:
    struct Motion {
        Instant began{};
        /// None if it has come onto the board.
        std::optional<Cell> from{};
        bool facesLeft = true;
    };

    void addCreature(Scene &scene, const Creature &creature, std::optional<Instant> now) const;

    /// By creature id.
    std::flat_map<int, Motion> m_motions;
    /// The cells that a lone snake's next move could coil.
    std::vector<Cell> m_coilableCells;
};

/// A creature of `type` at rest, with its top left on `cell`.
Prop makeCreatureProp(ItemType type, QPointF cell);
