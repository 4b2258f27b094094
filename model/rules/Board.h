#pragma once

#include "model/rules/Body.h"
#include "model/rules/CellSet.h"
#include "model/rules/ItemStore.h"
#include "model/rules/Level.h"

#include <functional>
#include <span>

enum class Terrain : std::uint8_t { Wall, Floor, Portal };

struct Square {
    Terrain terrain = Terrain::Wall;
    bool food : 1 = false;
    bool hasItem : 1 = false;
    /// Whose segments lie here, if there are any.
    std::uint16_t owner = 0;
    /// More than one only where a snake crosses itself.
    int segments = 0;
    /// The segment that arrived last.
    Body::Serial serial = 0;

    bool operator==(const Square &) const = default;
};

/// What is in each cell. Crashed snakes are not on it.
class Board
{
public:
    /// Floor that cannot be reached from `starts` becomes wall.
    Board(const Level &level, std::span<const Start> starts, bool wrap);

    QSize size() const { return m_squares.size(); }
    QRect bounds() const { return m_squares.bounds(); }
    const Square &operator[](Cell cell) const { return m_squares[cell]; }
    bool isFloor(Cell cell) const
    {
        return m_squares.contains(cell) && m_squares[cell].terrain == Terrain::Floor;
    }
    /// Floor with no snake, no food and no item.
    bool isFree(Cell cell) const { return m_free.contains(m_squares.numberOf(cell)); }

    bool isWall(Cell cell) const
    {
        return !m_squares.contains(cell) || m_squares[cell].terrain == Terrain::Wall;
    }

    /// Where a move from `cell` leads, through any portals: maybe to a wall or, without wrap, outside.
    Cell ahead(Cell cell, Direction direction) const
    {
        const Cell next = beside(cell, offset(direction));
        return m_portals.empty() ? next : throughPortals(next, direction);
    }

    /// Minds wrap, but not portals.
    Cell beside(Cell cell, QPoint way) const
    {
        const Cell next = cell + way;
        return m_wrap && !m_squares.contains(next) ? wrapped(next, size()) : next;
    }

    const std::vector<Portal> &portals() const { return m_portals; }

    /// As at the start: cells that have become rubble keep their numbers.
    int floorCount() const { return m_floorCount; }
    int freeCount() const { return m_free.count(); }
    Cell floorCell(int number) const { return m_squares.cellAt(m_floor.nth(number)); }
    Cell freeCell(int number) const { return m_squares.cellAt(m_free.nth(number)); }

    /// In the order in which it appeared.
    const std::vector<Cell> &food() const { return m_food; }
    void addFood(Cell cell);
    /// With any item that holds it.
    void removeFood(Cell cell);
    /// Moves `food()[index]`, which keeps its index.
    void moveFood(int index, Cell target);
    /// The index in food() of the food in `cell`. It takes constant time until food is added or removed.
    int findFoodIndex(Cell cell);

    /// In the order in which they appeared.
    auto items() const { return m_items.viewAll(); }
    const ItemStore &itemStore() const { return m_items; }
    bool hasItems() const { return !m_items.isEmpty(); }
    /// Null if there is none. The cell is on the board.
    const Item *itemAt(Cell cell) const { return m_squares[cell].hasItem ? &m_items.at(cell) : nullptr; }
    int countOf(ItemType type) const { return m_items.countOf(type); }
    /// A cell holds one item at most.
    void addItem(const Item &item);
    /// Replaces the item in the cell of `item`.
    void replaceItem(const Item &item) { m_items.replace(item); }
    /// Takes a tick off the lifetime of the item in `cell`, and removes the item when none is left.
    void countDownItem(Cell cell);
    void removeItem(Cell cell);
    void removeItemsIf(const std::function<bool(const Item &)> &predicate);

    /// Puts items() in reading order.
    void sortItems() { m_items.sort(); }

    /// The walls that were added in play, in order.
    const std::vector<Cell> &rubble() const { return m_rubble; }
    void addRubble(Cell cell);
    /// Makes floor of the wall on `cell`.
    void removeWall(Cell cell);

    /// Makes floor of the walls elsewhere, and drops all traces of snakes that have left.
    void forgetUnless(const std::function<bool(Cell)> &isKnown);

    void enter(Cell cell, int snake, Body::Serial serial)
    {
        Square &square = m_squares[cell];
        ++square.segments;
        square.owner = static_cast<std::uint16_t>(snake);
        square.serial = serial;
        m_free.erase(m_squares.numberOf(cell));
    }

    void leave(Cell cell)
    {
        if (--m_squares[cell].segments == 0 && !m_squares[cell].hasItem)
            m_free.insert(m_squares.numberOf(cell));
    }

    /// For makeStateKey(). The other members follow from these, the level and the snakes.
    auto tieMembers() const
    {
        const auto &[squares, wrap, floor, free, floorCount, food, foodIndices, portals, items, rubble] =
            *this;
        return std::tie(food, items, rubble);
    }
    bool operator==(const Board &) const = default;

private:
    Cell throughPortals(Cell cell, Direction direction) const;

    Grid<Square> m_squares;
    bool m_wrap;
    CellSet m_floor;
    CellSet m_free;
    int m_floorCount = 0;
    std::vector<Cell> m_food;
    /// A cache for findFoodIndex(); empty until that is called.
    Grid<std::uint16_t> m_foodIndices;
    std::vector<Portal> m_portals;
    ItemStore m_items;
    std::vector<Cell> m_rubble;
};
