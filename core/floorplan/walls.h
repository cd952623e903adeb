#pragma once

#include "core/floorplan/floor.h"

namespace pipdelve {

/// A space near the one whose walls are wanted.
struct Neighbour {
    enum class Relation {
        Joined, ///< the walls open where the floors overlap
        Above,  ///< crosses over it
        Below
    };
    const Floor* floor = nullptr;
    Relation relation = Relation::Joined;
    bool older = false;
};

Neighbour::Relation relationOf(const Map& map, const Space& space, const Space& other);

/// Each line has its floor on the right.
struct Walls {
    std::vector<Polyline> seen;
    std::vector<Polyline> underneath; ///< of the part that passes under another space
};

Walls wallsOf(const Floor& floor, const std::vector<Neighbour>& neighbours);

/// The grid lines on a region.
std::vector<Polyline> gridOn(const Region& region);

} // namespace pipdelve
