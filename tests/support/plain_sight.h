#pragma once

#include "core/dice/random.h"
#include "core/map/map.h"

namespace pipdelve::test {

/// Compares sightFrom() from a few places with a check that knows only the walls and doors of an exported
/// tabletop scene: a point is seen if the line to it crosses none. A flat scene cannot speak for crossings,
/// nor for what lies past an exit. Returns the first fault.
QString sightFault(const Map& map, Random& random);

} // namespace pipdelve::test
