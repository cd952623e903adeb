#pragma once

#include "core/geometry/shapes.h"

namespace pipdelve {

/// Sheets of one size that cover some ground, in rows. Each row is shifted to suit itself.
struct Sheet {
    int row = 0;
    int column = 0;
    Box window;
};

/// About as few as it takes, from the top left. Where ground runs from one to the next, they share `overlap`.
std::vector<Sheet> sheetsCovering(const std::vector<Region>& ground, Point size, double overlap);

/// Where a sheet goes on in another.
struct Overlap {
    std::size_t other = 0; ///< by its index
    Point way;             ///< north, east, south or west
    Box shared;
};

std::vector<Overlap> overlapsOf(const std::vector<Sheet>& sheets, const Sheet& sheet);

} // namespace pipdelve
