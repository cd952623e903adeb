#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// `position` counts from 0 at the top.
Id addLevel(Map& map, int position);
void moveLevel(Map& map, Id level, int position);
/// With all that is on it. Throws RequestError for the only level.
void deleteLevel(Map& map, Id level);
int positionOf(const Map& map, Id level);

/// Throws RequestError for a level that has too many rooms to stand in the open.
void setStanding(Map& map, Id level, Standing standing);

/// Gives stairs, a ladder or a shaft its other end, on the next level up or down, which is added if need be.
/// It lands in the space that lies there, or else in a new room: from a building, one with its outline, and
/// in rock a small one with an open exit. Returns that end.
Id followStairs(Map& map, Id stairs);
/// Parts stairs from their other end, to lead outside or nowhere.
void leadStairsOut(Map& map, Id stairs, bool outside);
/// Makes two features the two ends of one flight.
void joinStairs(Map& map, Id a, Id b);

} // namespace pipdelve
