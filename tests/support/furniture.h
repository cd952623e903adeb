#pragma once

#include "core/map/map.h"

namespace pipdelve::test {

/// The first rolled thing that lies on a wall or in a doorway, or that should span something and does not. It
/// goes by the finished floor plan, and shares nothing with the code that sets things out.
QString furnitureFault(const Map& map);

} // namespace pipdelve::test
