#pragma once

#include "core/map/map.h"

/// The floors above and below a building.
namespace pipdelve {

/// The outline of the building that these stairs are in, or stand against. Empty if there is none.
Region buildingRound(const Map& map, const Feature& stairs);

/// Names a new level, and says what it stands in, by where it lies from the building's level `from`.
void makeStorey(Map& map, Id level, Id from);

/// A room for the stairs to arrive in, with as much of the outline as is not built on yet. None if what was
/// rolled is in the way.
Id addStoreyRoom(Map& map, Id level, const Region& building, const Feature& stairs);

/// A room that is built against a window walls it up, and one that is built over a tree fells it. Says how
/// many of each are gone.
QStringList clearBuildingSites(const Map& before, Map& map);

/// The other end of a flight that has been moved or resized goes with it, if there is floor for it there.
void carryFlights(const Map& before, Map& map);

} // namespace pipdelve
