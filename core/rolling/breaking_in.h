#pragma once

#include "core/map/map.h"

/// Leading an exit through the rock into what is already on the map.
namespace pipdelve {

struct WallMet {
    Id space = Id::None;
    Point at;
};

/// The wall that a straight way from a portal of `own` would meet head on within `reach`, with only rock
/// before it and room for a door in it.
std::optional<WallMet> wallAhead(const Map& map, const Run* run, const Portal& portal, double reach, Id own);

/// Whether a way could be opened in the wall here, clear of the space's other ways, its stairs and its
/// fixtures.
bool hasRoomForWay(const Map& map, Id space, const Portal& leaving);

/// Returns the link in the far wall.
Id breakInto(Map& map, const Exit& exit, const WallMet& wall, Look look, const Origin& origin,
             Random& random);

} // namespace pipdelve
