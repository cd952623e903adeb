#pragma once

#include "core/procedures/cave/rules.h"
#include "core/rolling/placement.h"

/// The lines of natural tunnels and crossings. Each starts at the origin, heading east.
namespace pipdelve::cave {

/// As long as the die says. A long tunnel has its bend.
Polyline windingLine(Result result, Random& random);
Placement tunnelPlacement(const Polyline& line, const Portal& wayIn, bool leadsOn);

/// A crossing is a fork, or two staggered ones.
struct Forks {
    struct Arm {
        Polyline line;    ///< from the spine
        double width = 0; ///< 0 for a crack
    };
    Polyline spine;
    std::vector<Arm> arms; ///< in the order of the ways on, and then of the cracks
};

Forks forksFor(const Outcome& outcome, double width, Random& random);
Placement forksPlacement(const Forks& forks, const Portal& wayIn);

} // namespace pipdelve::cave
