#pragma once

#include "model/steering/autopilot/CellGraph.h"

/// What a head meets as it enters a cell.
struct Contact {
    /// It runs beside or into something, and so leaves no gap.
    bool hugs = false;
    /// For how long it cuts the free cells in two; 0 if it does not.
    int split = 0;
};

/// `isTaken(cell)` tells what is in the way, and `lifeOf(cell)` for how many steps a cut against it would
/// last.
template <typename IsTaken, typename LifeOf>
Contact contactAt(const CellGraph &graph, int cell, int travel, IsTaken isTaken, LifeOf lifeOf)
{
    const int ahead = graph.next(cell, travel);
    Contact contact{isTaken(ahead)};
    int openSides = 0;
    for (const int turn : {(travel + 1) & 3, (travel + 3) & 3}) {
        if (const int beside = graph.next(cell, turn); isTaken(beside)) {
            contact.hugs = true;
        } else {
            ++openSides;
            contact.split += isTaken(ahead) ? 0 : lifeOf(graph.next(beside, travel));
        }
    }
    contact.split += openSides == 2 ? lifeOf(ahead) : 0;
    return contact;
}
