#pragma once

#include <QPoint>
#include <QRect>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

using Cell = QPoint;

/// Clockwise, so that turning is arithmetic.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

/// `letter` is one of "URDL".
constexpr Direction directionOfLetter(char letter)
{
    return allDirections.at(std::string_view("URDL").find(letter));
}

constexpr int indexOf(Direction direction)
{
    return static_cast<int>(direction);
}

constexpr Direction turned(Direction direction, int quartersClockwise)
{
    return static_cast<Direction>((indexOf(direction) + quartersClockwise) & 3);
}

constexpr Direction opposite(Direction direction)
{
    return turned(direction, 2);
}

inline constexpr std::array<QPoint, 4> directionOffsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr QPoint offset(Direction direction)
{
    return directionOffsets[indexOf(direction)];
}

constexpr Direction nearestDirection(QPoint way)
{
    if (qAbs(way.x()) > qAbs(way.y()))
        return way.x() > 0 ? Direction::Right : Direction::Left;
    return way.y() > 0 ? Direction::Down : Direction::Up;
}

/// Never negative, unlike `%`: -1 becomes `size - 1`.
constexpr int modulo(int value, int size)
{
    return (value % size + size) % size;
}

constexpr Cell wrapped(Cell cell, QSize size)
{
    return {modulo(cell.x(), size.width()), modulo(cell.y(), size.height())};
}

/// Visits the cells of a rectangle in reading order.
template <typename Visit>
void forEachCell(const QRect &area, Visit visit)
{
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x)
            visit(Cell(x, y));
    }
}

/// One value for each cell of a rectangle, in reading order.
template <typename Value>
class Grid
{
public:
    Grid() = default;
    explicit Grid(QSize size, Value value = {}) : m_size(size), m_values(size.width() * size.height(), value)
    {
    }

    QSize size() const { return m_size; }
    QRect bounds() const { return {Cell(0, 0), m_size}; }
    int count() const { return static_cast<int>(m_values.size()); }
    bool contains(Cell cell) const
    {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < m_size.width() && cell.y() < m_size.height();
    }
    int numberOf(Cell cell) const { return cell.y() * m_size.width() + cell.x(); }
    Cell cellAt(int number) const { return {number % m_size.width(), number / m_size.width()}; }

    Value &operator[](Cell cell) { return m_values[numberOf(cell)]; }
    const Value &operator[](Cell cell) const { return m_values[numberOf(cell)]; }
    bool operator==(const Grid &) const = default;

private:
    QSize m_size{0, 0};
    std::vector<Value> m_values;
};
