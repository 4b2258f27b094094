#pragma once

#include "model/steering/Reachability.h"
#include "model/steering/autopilot/EscapeSearch.h"
#include "model/steering/autopilot/Rehearsal.h"

/// Plays where the Planner cannot: it goes for food when it could still get away afterwards.
class Survivor
{
public:
    /// `hunger` counts the moves since the last meal. It makes one of the `preferred` moves if that is safe.
    Direction nextMove(const WorldState &world, int hunger, const std::vector<Direction> &preferred);
    /// The rest of its way to food, or to a means to it. Empty while it has none that is safe.
    std::span<const Direction> route() const { return std::span(m_moves).first(m_routeLength); }
    /// Someone else has steered since its last move.
    void forget();

private:
    /// What a way must leave to be safe.
    struct Margin {
        /// Meals that the escape can stand.
        int slack = 0;
        /// A second escape, for when something lands on the first.
        bool hasSpareEscape = false;
    };

    /// A way and what follows it.
    struct Outlook {
        bool isSafe = false;
        /// Moves that the snake is known to survive.
        int room = 0;
        std::vector<Direction> moves{};
        /// How many of them belong to the way itself.
        int wayLength = 0;
    };

    bool keepsRoute(const std::vector<Direction> &open) const;
    std::optional<Outlook> wayToFood(std::vector<Direction> firstMoves);
    Outlook stall(std::vector<Direction> open);
    Margin marginForFood() const;
    Outlook outlookAfter(const std::vector<Direction> &way, Margin margin);
    bool hasSpareEscape(const std::vector<Direction> &escape);

    const WorldState *m_world = nullptr;
    int m_hunger = 0;
    Reachability m_reachability;
    Rehearsal m_rehearsal;
    EscapeSearch m_escapeSearch;
    /// Its route, and then the escape.
    std::vector<Direction> m_moves;
    int m_routeLength = 0;
    /// As it lay when the route was chosen.
    std::vector<Cell> m_food;
    std::minstd_rand m_random;
};
