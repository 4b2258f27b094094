#pragma once

#include "model/rules/Tick.h"

#include <span>

/// What twists, objects and objectives work on once the snakes have moved. Before the first tick, `moves` is
/// empty.
struct TickContext {
    WorldState &world;
    /// The twist's own, or else that of the objects.
    std::mt19937 &generator;
    GameEvents &events;
    /// Indexed by snake.
    std::span<const SnakeMove> moves{};
    /// The food before the snakes moved; empty unless one eats.
    std::span<const Cell> formerFood{};
    /// The twist that is acting, if any.
    std::optional<TwistId> twist{};

    /// The moves that satisfy `predicate`, of the snakes to which `twist` applies.
    SnakeMoves selectMoves(bool (SnakeMove::*predicate)() const) const;
    /// Whether this tick's meals brought the total to or past a multiple of `period`.
    bool completesMeals(int period) const;
    /// Whether a living snake would enter `cell` in its next three moves straight on.
    bool isStraightAhead(Cell cell) const;
    /// Whether `cell` is more than three steps from every living head, and not straight ahead of one.
    bool isClear(Cell cell) const;
    /// A random free cell; none unless the one drawn isClear().
    std::optional<Cell> drawCellAwayFromHeads() const;
    int stepsToNearestHead(Cell cell) const;
    /// The floor within `steps` of a living head, measured as in stepsToNearestHead(). A cell can be listed
    /// twice.
    QVarLengthArray<Cell, 64> listCellsNearHeads(int steps) const;

    void playSound(Effect sound) const { events.emplace_back(SoundTriggered{sound}); }
    /// Plays `sound` if a snake to which `twist` applies has eaten.
    void playSoundOnMeal(Effect sound) const;
    /// Takes `segmentCount` segments off the tail, down to a length of 1.
    void shortenSnake(int snake, int segmentCount) const;
    /// Puts a crashed snake back with length 1, to wait for `restTime`. Returns false if no cell is free.
    bool respawnSnake(int snake, Milliseconds restTime) const;
};
