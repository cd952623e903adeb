#pragma once

#include "core/map/map.h"

#include <set>

/// What lies at a point. `reach` is how far off, in squares, still counts as a hit.
namespace pipdelve {

/// Spaces, hexes, features, exits and links (for their doors), mixed.
using Things = std::set<Id>;

/// The uppermost, leaving out `ignored`.
Id spaceAt(const Map& map, Id level, Point point, double reach = 0, Id ignored = Id::None);
/// The space whose wall is meant: a building's, before the yard that it stands on.
Id wallOwnerAt(const Map& map, Id level, Point point, double reach);
Id featureAt(const Map& map, Id level, Point point, double reach);
/// The link or exit whose door this is.
Id doorAt(const Map& map, Id level, Point point, double reach);
Id openExitAt(const Map& map, Id level, Point point, double reach);
/// The smallest thing there: a door, a feature, or a space.
Id thingAt(const Map& map, Id level, Point point, double reach);
/// The spaces and loose features that lie mostly within the box.
Things thingsIn(const Map& map, Id level, const Box& box);

/// With all that is grouped with them.
Things withGroups(const Map& map, Things things);

/// Where the marker of an open exit stands.
Point markerOf(const Exit& exit);
Box boundsOf(const Map& map, const Things& things);
/// None for an id that names nothing with a place.
Id levelOf(const Map& map, Id thing);

} // namespace pipdelve
