#pragma once

#include "core/map/map.h"

namespace pipdelve::test {

/// Reads each area's line of exits as a GM would, and holds it against the map. Returns the first that is
/// untrue.
QString exitLineFault(const Map& map);

} // namespace pipdelve::test
