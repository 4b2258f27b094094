#pragma once

#include "model/base/Keyed.h"
#include "model/rules/Board.h"
#include "model/rules/Creature.h"
#include "model/rules/Run.h"
#include "model/rules/Setup.h"

#include <numeric>
#include <random>

enum class Crash : std::uint8_t { None, Wall, Self, Snake, Obstacle };

inline constexpr std::array<Keyed<Crash>, 5> crashes{{{Crash::None, ""},
                                                      {Crash::Wall, "wall"},
                                                      {Crash::Self, "self"},
                                                      {Crash::Snake, "snake"},
                                                      {Crash::Obstacle, "obstacle"}}};

/// What has ended a snake's game.
struct CrashCause {
    Crash crash = Crash::None;
    /// The object that was hit.
    std::optional<ItemType> obstacle{};

    bool operator==(const CrashCause &) const = default;
};

/// What perks have changed of a snake's rules.
struct Abilities {
    /// So many open cells straight ahead of the head still close a coil.
    int coilGap = 0;
    /// Multiplies the most cells that a coil may hold.
    int coilScale = 1;
    /// So many more cuts take nothing off.
    int cutShieldCount = 0;

    bool operator==(const Abilities &) const = default;
};

struct Snake {
    Body body;
    /// Its last move, the fatal one included; at the start, its facing.
    Direction heading = Direction::Right;
    int score = 0;
    Crash crash = Crash::None;
    /// Its layer, where there are two.
    bool isLow = false;
    /// It was blocked in the last tick of a peaceful game.
    bool isWaiting = false;
    /// After coming back from a crash, it stays where it is for so many more ticks.
    int restTicks = 0;
    /// Where it entered the board.
    Start start{};
    /// Those of the game's twists that apply to this snake; at first all of them.
    TwistSet twists{};

    /// The object that it has crashed into.
    std::optional<ItemType> obstacle{};
    /// Its tail stays down in so many more moves without a meal. Between the rooms of a run it can be
    /// negative.
    int pendingGrowth = 0;
    /// The part of its length that it does not take out of a run's room.
    int stretch = 0;
    Abilities abilities{};
    /// WorldState::ticks after its last coil that caught something.
    std::optional<int> lastCatchTick{};

    int getFullLength() const { return body.length() + pendingGrowth; }
    bool isAlive() const { return crash == Crash::None; }
    bool operator==(const Snake &) const = default;
};

/// All that a player can see of a game. It holds nothing that tells where food will appear.
struct WorldState {
    Rules rules;
    Board board;
    std::vector<Snake> snakes{};
    int ticks = 0;
    /// Game time: the sum of all ticks' durations.
    Milliseconds elapsed{};
    /// Of the tick to come.
    Milliseconds tickDuration{};
    Outcome outcome = Outcome::Playing;
    /// Of several snakes, once the game has ended; none for a draw.
    std::optional<int> winner{};

    /// Pieces of food eaten, by all snakes together.
    int meals = 0;
    int foodTarget = 1;
    std::optional<Milliseconds> timeLimit{};
    /// How many cells from a living head players can see; none for the whole board.
    std::optional<int> sightRadius{};
    bool hasExit = false;
    /// Whether the level has an object with BoardObject::isOpen.
    bool hasDoors = false;
    /// Shared by all snakes, where the objective has any.
    int lives = 0;
    /// Counted only while there are twists or objects.
    int ticksSinceLastMeal = 0;
    /// Pieces of food that twists have been offered to guard.
    int guardOfferCount = 0;
    /// Cells that become wall as soon as no segment lies there.
    std::vector<Cell> closingCells{};
    /// In the order of their ids.
    std::vector<Creature> creatures{};
    /// All that have been added, which is the last id.
    int creatureCount = 0;
    /// None outside an expedition.
    std::optional<Run> run{};

    /// Food is seen from anywhere.
    bool isInSight(Cell cell) const
    {
        return !sightRadius || std::ranges::any_of(snakes, [&](const Snake &snake) {
            const QPoint way = cell - snake.body.head();
            return snake.isAlive() && QPoint::dotProduct(way, way) <= *sightRadius * *sightRadius;
        });
    }

    int snakeCount() const { return static_cast<int>(snakes.size()); }

    /// The first snake's, or that of all who play together. A run adds points for its rooms.
    int score() const
    {
        if (run)
            return run->getFinishedRoomCount() * Run::pointsPerRoom
                   + std::min(snakes.front().score, Run::pointsPerRoom - 1);
        return rules.objective().isCooperative
                   ? std::transform_reduce(snakes.begin(), snakes.end(), 0, std::plus(),
                                           std::mem_fn(&Snake::score))
                   : snakes.front().score;
    }
    int leadingScore() const { return std::ranges::max_element(snakes, {}, &Snake::score)->score; }
    /// Whether the game has no next tick until its player answers.
    bool awaitsInput() const { return run && run->stage != Run::Stage::Moving; }
    bool isChoosing() const { return run && run->isChoosing(); }
    bool allows(int snake, Direction direction) const
    {
        if (awaitsInput())
            return run->allowedInputs[indexOf(direction)];
        return direction != opposite(snakes[snake].heading)
               || (ticks == 0 && snakes[snake].body.length() == 1);
    }

    /// Whether a snake can enter at `start` in the coming tick.
    bool allowsEntry(const Start &start) const
    {
        return board.isFloor(start.cell) && board.isFree(start.cell);
    }
    /// Adds a snake that lies straight behind `start`. Throws LevelError if it does not fit.
    Snake &addSnake(const Start &start, int length);

    bool operator==(const WorldState &) const = default;
};

/// A world and the random generators that decide its future.
struct GameState {
    WorldState world;
    std::mt19937 foodGenerator;
    /// One for each twist that is on, in the order of twists().
    std::vector<std::mt19937> twistGenerators{};
    /// Serves the objects on the board, which a level can place without any twist.
    std::mt19937 objectGenerator{};

    bool operator==(const GameState &) const = default;
};

/// Puts the objects that `level` has on the board.
void placeObjects(WorldState &world, const Level &level);
/// Throws Refusal if the level has no room for the snakes, or the twists do not suit each other or the
/// objective.
GameState initialState(const Setup &setup);

/// Whether initialState() accepts this category.
bool isPlayable(const Category &category);
/// With the snakes as much shorter as the level needs; none if no length will do.
std::optional<Category> shortenedToFit(Category category);
