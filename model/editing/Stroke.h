#pragma once

#include "model/editing/Sketch.h"
#include "model/rules/BoardObject.h"

enum class Tool { Pencil, Eraser, Line, Rectangle, Start, Object };

/// A tool, with what it places.
struct Brush {
    Brush(Tool drawingTool) : tool(drawingTool) {}
    Brush(const BoardObject &placed) : tool(Tool::Object), object(&placed) {}

    Tool tool;
    /// Of Tool::Object.
    const BoardObject *object = nullptr;
};

/// Whether a tool's result depends on where its stroke began.
constexpr bool hasTwoEnds(Tool tool)
{
    return tool == Tool::Line || tool == Tool::Rectangle;
}

struct Mirrors {
    bool leftRight = false;
    bool topBottom = false;
};

/// One use of a tool, from putting it down to lifting it. Its cells lie within the sketch.
class Stroke
{
public:
    Stroke(const Sketch &sketch, Brush brush, Mirrors mirrors, Cell from);

    void moveTo(Cell to);
    /// The sketch as it would be if the tool were lifted now.
    const Sketch &result() const { return m_result; }

private:
    /// Visits a cell and its distinct mirror images, each with the mirrors that lead there.
    template <typename Visit>
    void forEachImage(Cell cell, Visit visit) const;
    void drawLine(Cell from, Cell to, char mark);
    /// Places `first`, or on one of `marks` the next. Four marks are directions, which mirrors reverse.
    void placeOrTurn(Cell cell, std::string_view marks, char first);
    void placePortal(Cell cell);

    Sketch m_before;
    Sketch m_result;
    Brush m_brush;
    Mirrors m_mirrors;
    Cell m_first;
    Cell m_last;
};
