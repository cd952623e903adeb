#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Adds loops to a level, and clears the furniture from their mouths. Returns a sentence for each.
QStringList loopLevel(Map& map, Id level, const Run* run = nullptr);

} // namespace pipdelve
