#pragma once

#include "core/map/map.h"

/// Editing a wilderness by hand.
namespace pipdelve {

/// Changes a hex as the GM's own work. Unknown land becomes known by it, flat and open to begin with.
Id paintHex(Map& map, Id level, Axial at, const std::function<void(Terrain&)>& paint);

/// Turns the level, with its rivers, roads and places, between flat and pointed tops.
void setPointed(Map& map, Id level, bool pointed);

} // namespace pipdelve
