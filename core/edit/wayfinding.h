#pragma once

#include "core/edit/tolls.h"

/// Choosing where a passage leaves one space, how it runs, and where it enters another.
namespace pipdelve {

/// Where a passage may begin or end.
struct Outlet {
    Portal portal;   ///< faces into the passage
    double cost = 0; ///< of choosing it, in squares
    Id host = Id::None;
    bool inLine = false; ///< it is no wall, but a place on the passage's old line
};

/// All round the outer wall of a space, each dearer by `pull` for every square from `wanted`.
std::vector<Outlet> outletsOf(const Map& map, const Space& space, const Bore& bore, Point wanted,
                              double pull);
/// Whether something stands just inside this opening of the space.
bool isFurnished(const Map& map, Id space, const Portal& leaving);

struct Course {
    std::size_t start = 0; ///< which of the outlets
    std::size_t end = 0;
    Polyline line;
};

/// The cheapest. There is always one, if only a straight line.
Course findCourse(Tolls& tolls, const std::vector<Outlet>& starts, const std::vector<Outlet>& ends);

/// An opening near `wanted` in a wall that two spaces share, facing from `a` to `b`.
std::optional<Portal> wayThroughSharedWall(const Map& map, const Space& a, const Space& b, double width,
                                           Point wanted);

} // namespace pipdelve
