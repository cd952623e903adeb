#pragma once

#include "core/map/map.h"

#include <array>
#include <functional>
#include <set>

namespace pipdelve {

/// A space's own floor as it is drawn, wobble and all.
Region bareFloor(const Space& space);

struct Floor {
    Region ground;   ///< the bare floor, with the throats of its links and the stubs of its exits
    Region unwalled; ///< where the ground runs on into the unknown or the open air, and so has no wall
};

/// Looks up bareFloor(), from a cache if the caller has one.
using BareFloors = std::function<Region(const Space&)>;

Floor floorOf(const Map& map, const Space& space, const BareFloors& bare = bareFloor);

/// The frame of a door, from jamb to jamb. `own` and `far` are the two sides; an exit has no far one.
std::array<Point, 2> doorFrame(const Map& map, const Side& own, const Side& far, const Portal& leaving,
                               const Region& ground);
/// How far back from a portal the outline begins, across its whole width. None if that is too far.
std::optional<double> stubLength(const Region& outline, const Portal& portal);

/// The outlines of the spaces among these things as one, with the stubs between them.
Region jointOutline(const Map& map, const std::set<Id>& things);

/// The floor of such a space depends on all that it is linked to, since its open air keeps clear of them.
bool hasEntrance(const Map& map, Id space);
/// The open air before an entrance, which nothing else may be rolled into.
Ring groundBefore(const Portal& entrance);

/// Whether the walls of two spaces open where their floors overlap.
bool runTogether(const Map& map, const Space& a, const Space& b);
/// In square squares.
double floorArea(const Map& map, Id level);

} // namespace pipdelve
