#include "model/rules/Board.h"

#include <algorithm>

Board::Board(const Level &level, std::span<const Start> starts, bool wrap)
    : m_squares(level.size()), m_wrap(wrap), m_floor(m_squares.count()), m_portals(level.portals()),
      m_items(level.size())
{
    for (const Portal &portal : m_portals)
        m_squares[portal.cell].terrain = Terrain::Portal;
    std::vector<Cell> open;
    const auto reach = [&](Cell cell) {
        if (!m_squares.contains(cell) || isFloor(cell) || level.at(cell) == Level::wall)
            return;
        m_squares[cell].terrain = Terrain::Floor;
        m_floor.insert(m_squares.numberOf(cell));
        ++m_floorCount;
        open.push_back(cell);
    };
    for (const Start &start : starts)
        reach(start.cell);
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Direction direction : allDirections)
            reach(ahead(cell, direction));
    }
    m_free = m_floor;
}

void Board::addFood(Cell cell)
{
    m_squares[cell].food = true;
    m_free.erase(m_squares.numberOf(cell));
    m_food.push_back(cell);
}

void Board::removeFood(Cell cell)
{
    removeItem(cell);
    m_squares[cell].food = false;
    m_free.insert(m_squares.numberOf(cell));
    if (const auto found = std::ranges::find(m_food, cell); found != m_food.end())
        m_food.erase(found);
}

void Board::moveFood(int index, Cell target)
{
    const Cell source = std::exchange(m_food[index], target);
    m_squares[source].food = false;
    m_free.insert(m_squares.numberOf(source));
    m_squares[target].food = true;
    m_free.erase(m_squares.numberOf(target));
    if (m_foodIndices.count() > 0)
        m_foodIndices[target] = static_cast<std::uint16_t>(index);
}

int Board::findFoodIndex(Cell cell)
{
    if (m_foodIndices.count() == 0)
        m_foodIndices = Grid<std::uint16_t>(size());
    if (m_foodIndices[cell] >= m_food.size() || m_food[m_foodIndices[cell]] != cell) {
        for (std::uint16_t index = 0; const Cell food : m_food)
            m_foodIndices[food] = index++;
    }
    return m_foodIndices[cell];
}

void Board::addItem(const Item &item)
{
    m_squares[item.cell].hasItem = true;
    m_free.erase(m_squares.numberOf(item.cell));
    m_items.add(item);
}

void Board::countDownItem(Cell cell)
{
    Item item = m_items.at(cell);
    if (--item.ticksLeft == 0)
        removeItem(cell);
    else
        m_items.replace(item);
}

void Board::removeItem(Cell cell)
{
    Square &square = m_squares[cell];
    if (!square.hasItem)
        return;
    square.hasItem = false;
    if (square.segments == 0 && !square.food)
        m_free.insert(m_squares.numberOf(cell));
    m_items.remove(cell);
}

void Board::removeItemsIf(const std::function<bool(const Item &)> &predicate)
{
    for (const Item &item : items()) {
        if (predicate(item))
            removeItem(item.cell);
    }
}

void Board::addRubble(Cell cell)
{
    m_squares[cell].terrain = Terrain::Wall;
    m_free.erase(m_squares.numberOf(cell));
    m_rubble.push_back(cell);
}

void Board::forgetUnless(const std::function<bool(Cell)> &isKnown)
{
    std::erase_if(m_rubble, std::not_fn(isKnown));
    forEachCell(bounds(), [&](Cell cell) {
        Square &square = m_squares[cell];
        if (square.segments == 0) {
            square.owner = 0;
            square.serial = 0;
        }
        if (square.terrain == Terrain::Wall && !isKnown(cell))
            removeWall(cell);
    });
}

void Board::removeWall(Cell cell)
{
    std::erase(m_rubble, cell);
    m_squares[cell].terrain = Terrain::Floor;
    const int number = m_squares.numberOf(cell);
    m_floorCount += m_floor.contains(number) ? 0 : 1;
    m_floor.insert(number);
    m_free.insert(number);
}

Cell Board::throughPortals(Cell cell, Direction direction) const
{
    // Every passage can be run backwards, so one that began on the floor cannot loop.
    while (m_squares.contains(cell) && m_squares[cell].terrain == Terrain::Portal)
        cell = beside(std::ranges::find(m_portals, cell, &Portal::cell)->twin, offset(direction));
    return cell;
}
