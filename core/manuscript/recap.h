#pragma once

#include "core/manuscript/manuscript.h"

namespace pipdelve {

/// What happened in play: the sum of it, and then area by area in the order in which it came.
Articles recapOf(const Map& map);

} // namespace pipdelve
