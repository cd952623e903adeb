#pragma once

#include "core/edit/picking.h"

/// Drawing and reshaping rooms. A shape that crosses itself is untangled. One with no size is refused with
/// a RequestError.
namespace pipdelve {

enum class Roof { Yes, No };

/// A new numbered room, or with no roof a yard, linked to whatever it overlaps. One that lies within a room
/// of a building is walled off from that.
Id addRoom(Map& map, Id level, const Region& shape, Look look, Roof roof = Roof::Yes);
/// Adds floor to the areas that the shape overlaps or abuts, which become one; or makes a room if there are
/// none.
Id addFloor(Map& map, Id level, const Region& shape, Look look, Roof roof = Roof::Yes);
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
/// Divides each room of a building that the line runs right across, with a wall. False if there is none.
bool partitionRooms(Map& map, Id level, const Polyline& line);

} // namespace pipdelve
