#pragma once

#include "core/edit/picking.h"

/// Drawing and reshaping rooms. A shape that crosses itself is untangled. One with no size is refused with
/// a RequestError.
namespace pipdelve {

/// A new numbered room, linked to whatever it overlaps.
Id addRoom(Map& map, Id level, const Region& shape, Look look);
/// Adds floor to the areas that the shape overlaps or abuts, which become one; or makes a room if there are
/// none.
Id addFloor(Map& map, Id level, const Region& shape, Look look);
/// Turns floor back to rock. An area cut in two becomes two.
void carve(Map& map, Id level, const Region& shape);

void moveCorner(Map& map, Id room, std::size_t ring, std::size_t index, Point to);
/// Pushes the wall that starts at this corner in or out. One that another room shares moves as a partition.
void moveWall(Map& map, Id room, std::size_t ring, std::size_t index, double outward);
/// Returns the index of the new corner.
std::size_t addCorner(Map& map, Id room, const Spot& wall);
void removeCorner(Map& map, Id room, std::size_t ring, std::size_t index);

/// One area from several that touch or are linked, with all their notes.
Id mergeSpaces(Map& map, const Things& things);
/// Divides each area that the line runs right across. The halves stay open to each other.
void splitSpaces(Map& map, Id level, Point from, Point to);

} // namespace pipdelve
