#pragma once

#include "core/import/cell_dungeon.h"

#include <set>

namespace pipdelve::importing {

/// One side of a cell.
struct Edge {
    Cell cell;
    Compass facing = Compass::North;

    Edge across() const { return {cell.beyond(facing), opposite(facing)}; }
    Portal portal() const { return {cell.centre() + wayOf(facing) * 0.5, wayOf(facing), 1}; }
    auto operator<=>(const Edge&) const = default;
};

/// Where doors that took a whole cell come to stand: each on one edge of that cell.
struct Seams {
    std::map<Edge, Door> doors; ///< under both of the edge's names
    /// Secret doors that can be come upon from either side. Their cell is only the thickness of a room's
    /// wall, and each is listed by its edge on the far side from that room.
    std::set<Edge> thickWalls;
    /// The same between two corridors, where the cell is a secret passage of its own.
    std::set<Cell> secretCells;
};

/// A door stands in its room's wall. A secret one stands on the side that is known first, so that its cell
/// belongs to what it hides. Adds to the dungeon's `leftOut`.
Seams seamsOf(CellDungeon& dungeon);

} // namespace pipdelve::importing
