#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Throws Error, with the id, for the first thing that refers to nothing or makes no sense. A map that
/// passes can be drawn and edited.
void checkMap(const Map& map);
void checkKit(const Kit& kit);

} // namespace pipdelve
