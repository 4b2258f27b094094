#pragma once

#include "model/rules/Board.h"

#include <algorithm>

// The shape of a board's floor, through edges and portals.

inline std::vector<Cell> floorOf(const Board &board)
{
    std::vector<Cell> floor;
    forEachCell(board.bounds(), [&](Cell cell) {
        if (board.isFloor(cell))
            floor.push_back(cell);
    });
    return floor;
}

/// A snake cannot turn back, so it cannot leave such a cell.
inline bool isDeadEnd(const Board &board, Cell cell)
{
    const auto isOpen = [&](Direction way) { return board.isFloor(board.ahead(cell, way)); };
    return std::ranges::count_if(allDirections, isOpen) < 2;
}

/// Whether all floor hangs together.
inline bool isInOnePiece(const Board &board)
{
    const std::vector<Cell> floor = floorOf(board);
    std::vector<Cell> reached{floor.front()};
    Grid<int> visits(board.size());
    visits[floor.front()] = 1;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const Direction way : allDirections) {
            if (const Cell next = board.ahead(reached[index], way);
                board.isFloor(next) && visits[next]++ == 0)
                reached.push_back(next);
        }
    }
    return reached.size() == floor.size();
}
