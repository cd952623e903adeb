#pragma once

#include "core/render/land/lie.h"

namespace pipdelve {

/// The ink of one box of land.
struct LandInk {
    /// Each goes over all boxes before the next, so that where they overlap nothing shows.
    std::array<Drawing, 4> coats;
    /// Pictures that stand up, with the lines that they stand on. They go on from the back to the front.
    std::vector<std::pair<double, Stamp>> standing;
};

/// What of the box is known land, and a little more.
Region knownGroundOf(const Lie& lie);
/// The ground's colours, and lakes and the sea with their shores and ripples.
void addGround(LandInk& ink, const Lie& lie, const Region& known, const Style& style);

} // namespace pipdelve
