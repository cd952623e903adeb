#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Whether it is a ruin or a lair whose adventure is yet to be rolled.
bool awaitsOpening(const Map& map, Id place);

/// As `followStairs()`. For a place that awaits opening, it first rolls the adventure that was promised, on a
/// level of its own and by a procedure that suits it, with all that is wanted from there inside.
Id goThroughTo(Map& map, Id stairs);

} // namespace pipdelve
