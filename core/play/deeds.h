#pragma once

#include "core/map/map.h"

/// The record of play, from which the recap is printed.
namespace pipdelve {

/// Adds it with the turn, and with the heading of the area or the hex that this floor belongs to.
void record(Map& map, Deed deed, Id floor);

/// The area or the hex whose entry goes with this floor, if any.
Id placeOfFloor(const Map& map, Id floor);
bool isTaken(const Map& map, Id place);
/// Records that the party has its treasure, or takes that back.
void setTaken(Map& map, Id place, bool taken);

} // namespace pipdelve
