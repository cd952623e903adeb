#pragma once

#include "core/geometry/shapes.h"

namespace pipdelve {

/// For each seed, the ground that is nearer to it than to any other, where the seeds repeat every `period`
/// both ways.
std::vector<Ring> cellsOf(const std::vector<Point>& seeds, double period);

} // namespace pipdelve
