#pragma once

#include "core/geometry/shapes.h"

namespace pipdelve {

/// The grid lines on a region.
std::vector<Polyline> gridOn(const Region& region);

} // namespace pipdelve
