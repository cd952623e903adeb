#pragma once

#include "core/map/map.h"

#include <set>

namespace pipdelve {

/// A ring given in squares ahead of the portal and to its right.
Ring ahead(const Portal& portal, const Ring& ring);
inline Portal turnedBack(const Portal& portal) {
    return {portal.at, -portal.out, portal.width};
}
/// Its left and its right end.
std::array<Point, 2> jambsOf(const Portal& portal);

/// How far back from a portal the outline begins, across its whole width. None if that is too far.
std::optional<double> stubLength(const Region& outline, const Portal& portal);
/// The outlines of the spaces among these things as one, with the stubs between them.
Region jointOutline(const Map& map, const std::set<Id>& things);

/// How far the cliff's face is drawn to either side of an entrance, in squares.
inline constexpr double cliffSpan = 3.2;
/// The open air before an entrance, which nothing else may be rolled into.
Ring groundBefore(const Portal& entrance);
/// The valley that it opens on, which a roll keeps out of, so that the cliff stays whole and the ground open.
Ring countryBefore(const Portal& entrance);

} // namespace pipdelve
