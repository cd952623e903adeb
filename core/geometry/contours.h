#pragma once

#include "core/geometry/shapes.h"

#include <functional>

namespace pipdelve {

/// Where `field` is above 0, within the box. It is sampled on one grid of `cell` for the whole plane, so
/// boxes that overlap give the same points away from their rims.
Region contourOf(const Box& box, double cell, const std::function<double(Point)>& field);

} // namespace pipdelve
