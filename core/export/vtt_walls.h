#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// A level as a virtual tabletop needs it: flat, with few and long walls.
struct FlatLevel {
    /// A door, a window, a curtain or a stretch of railing.
    struct Leaf {
        std::array<Point, 2> frame;
        bool seeThrough = false;
    };

    std::vector<Polyline> walls;        ///< a loop ends where it began
    std::vector<Polyline> straightened; ///< those that stray from the ink, as across a cave wall's wobble
    std::vector<Leaf> doors;
    bool hasCrossings = false; ///< of which only the upper way is kept
};

FlatLevel flattened(const Map& map, Id level);

} // namespace pipdelve
