#include "model/editing/Stroke.h"

Stroke::Stroke(const Sketch &sketch, Brush brush, Mirrors mirrors, Cell from)
    : m_before(sketch), m_result(sketch), m_brush(brush), m_mirrors(mirrors), m_first(from), m_last(from)
{
    moveTo(from);
}

void Stroke::moveTo(Cell to)
{
    const Cell last = std::exchange(m_last, to);
    if (m_brush.tool != Tool::Pencil && m_brush.tool != Tool::Eraser)
        m_result = m_before;
    switch (m_brush.tool) {
    case Tool::Pencil:
        return drawLine(last, to, Level::wall);
    case Tool::Eraser:
        return drawLine(last, to, Level::floor);
    case Tool::Line:
        return drawLine(m_first, to, Level::wall);
    case Tool::Rectangle:
        for (const Cell corner : {Cell(m_first.x(), to.y()), Cell(to.x(), m_first.y())}) {
            drawLine(m_first, corner, Level::wall);
            drawLine(corner, to, Level::wall);
        }
        return;
    case Tool::Start:
        return placeOrTurn(to, Level::startMarks, Level::startMarks[indexOf(Direction::Right)]);
    case Tool::Object:
        if (m_brush.object->type == ItemType::Portal)
            return placePortal(to);
        return placeOrTurn(to, m_brush.object->marks, m_brush.object->marks.front());
    }
}

template <typename Visit>
void Stroke::forEachImage(Cell cell, Visit visit) const
{
    const Cell across = m_before.bounds().bottomRight() - cell;
    const bool flipsX = m_mirrors.leftRight && across.x() != cell.x();
    const bool flipsY = m_mirrors.topBottom && across.y() != cell.y();
    visit(cell, Mirrors{});
    if (flipsX)
        visit({across.x(), cell.y()}, Mirrors{.leftRight = true});
    if (flipsY)
        visit({cell.x(), across.y()}, Mirrors{.topBottom = true});
    if (flipsX && flipsY)
        visit(across, m_mirrors);
}

void Stroke::drawLine(Cell from, Cell to, char mark)
{
    const QPoint way = to - from;
    const int steps = std::max({1, std::abs(way.x()), std::abs(way.y())});
    for (int step = 0; step <= steps; ++step)
        forEachImage(from + way * step / steps, [&](Cell image, Mirrors) { m_result.set(image, mark); });
}

void Stroke::placeOrTurn(Cell cell, std::string_view marks, char first)
{
    const std::size_t old = marks.find(m_before.at(cell).toLatin1());
    const std::size_t index = old == std::string_view::npos ? marks.find(first) : (old + 1) % marks.size();
    forEachImage(cell, [&](Cell image, Mirrors mirrors) {
        if (marks.size() != allDirections.size())
            return m_result.set(image, marks[index]);
        const Direction facing = allDirections[index];
        const bool isReversed = offset(facing).x() != 0 ? mirrors.leftRight : mirrors.topBottom;
        m_result.set(image, marks[indexOf(isReversed ? opposite(facing) : facing)]);
    });
}

void Stroke::placePortal(Cell cell)
{
    forEachImage(cell, [&](Cell image, Mirrors) {
        if (const std::optional<char> digit = m_result.nextPortal(); digit && !m_result.portalAt(image))
            m_result.set(image, *digit);
    });
}
