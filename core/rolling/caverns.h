#pragma once

#include "core/geometry/shapes.h"
#include "core/map/ways.h"

#include <functional>

/// Natural chambers. `grain` is the direction along which the rock has dissolved.
namespace pipdelve {

/// The direction of a run's grain, which is never along the grid.
Point grainOf(Stream run);

/// Overlapping lenses that fill a box of this size about the origin.
Ring lenses(Point size, Point grain, Random& random);

/// With fins and columns of rock left standing in it, and blind cracks, all away from its ways. Cracks keep
/// inside its bounds, and to where `isRock`.
Region carved(const Ring& floor, Point grain, const std::vector<Portal>& ways, Random& random,
              const std::function<bool(Point)>& isRock);

/// Both, with a grain of its own.
Region cavern(Point size, Random& random);

} // namespace pipdelve
