#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// The corners of a short walk to a point of the floor, with that point last. It goes round walls, and
/// through doors that yield to a push. None if there is no way, or none within about 10,000 squares of floor.
std::optional<Polyline> walkBetween(const Map& map, const Position& from, Point to);

} // namespace pipdelve
