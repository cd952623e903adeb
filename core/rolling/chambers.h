#pragma once

#include "core/dice/random.h"
#include "core/geometry/shapes.h"

/// Room shapes that several procedures share. Each fills a box of the given size about the origin.
namespace pipdelve {

/// Masonry: plain, cross-shaped, eight-sided, round, with an apse, a notch or bays.
Region hall(Point size, Random& random);

} // namespace pipdelve
