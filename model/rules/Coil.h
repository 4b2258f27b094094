#pragma once

#include "model/rules/WorldState.h"

/// One of the parts into which a closed cell has split the floor.
struct Enclosure {
    std::vector<Cell> cells;
    /// It has more cells than a coil may.
    bool isTooLarge = false;
};

/// The most cells that a coil of `snake` may hold.
int getMaxCoilSize(const WorldState &world, const Snake &snake);
/// Floor that joins the cells beside it: no segment or shed skin lies there.
bool isOpenToCoil(const Board &board, Cell cell);

/// Whether `cells` hold food, a creature, or the mark of one that could be caught as it arrives.
bool holdsPrey(const WorldState &world, const std::vector<Cell> &cells);

/// Finds the parts of the floor around a cell. It keeps its buffers, so a search takes the time of the cells
/// that it visits, whatever the board's size.
class CoilFinder
{
public:
    using IsOpen = std::function<bool(Cell)>;

    /// The parts that touch `closer` and that `isOpen` keeps apart, less the largest. Those of more than
    /// `maxSize` cells are left out, or are marked as too large up to `maxReportedSize`.
    std::vector<Enclosure> find(const Board &board, Cell closer, const IsOpen &isOpen, int maxSize,
                                int maxReportedSize = 0);
    /// The cells that the last find() has visited.
    int visitedCount() const { return m_visitedCount; }

private:
    struct Search {
        std::vector<Cell> cells{};
        /// The cells before this index have been expanded.
        std::size_t nextIndex = 0;
        /// The search that it has joined, or its own index.
        int root = 0;
    };
    /// Of all searches with one root.
    struct Part {
        int cellCount = 0;
        bool isComplete = true;
    };

    void join(int first, int second);
    void visit(int search, Cell cell);
    std::array<Part, 4> listParts() const;

    std::array<Search, 4> m_searches;
    /// 4 × m_generation + the index of the search that has visited the cell.
    Grid<std::uint32_t> m_stamps;
    std::uint32_t m_generation = 0;
    int m_visitedCount = 0;
};

/// What `snake` encloses with its head on `head`, where it may not be yet. `liftedTail` counts as open.
std::vector<Enclosure> findEnclosures(const WorldState &world, const Snake &snake, Cell head,
                                      Direction heading, std::optional<Cell> liftedTail = {});
