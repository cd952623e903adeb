#pragma once

#include "core/dice/random.h"
#include "core/map/map.h"

namespace pipdelve::test {

/// Compares sightFrom() from a few places with a check that knows only the drawn walls and the shut doors:
/// a point is seen if the line to it crosses none. Crossings and secrets are left out. Returns the first
/// fault.
QString sightFault(const Map& map, Random& random);

} // namespace pipdelve::test
