#pragma once

#include "core/map/map.h"

/// Natural passages swell and pinch, as far as the rock beside them allows.
namespace pipdelve {

/// Gives a passage bays, narrows and pockets, by its grain.
void swell(Map& map, Id passage, const Run* run = nullptr);
/// Takes back as much of them as now comes too near to something else.
void pinchToFit(Map& map, Id passage, const Run* run = nullptr);

/// The same way between the same ends, which now winds by up to `sway` squares where the rock is free.
void wind(Map& map, Id passage, double sway, const Run* run = nullptr);

} // namespace pipdelve
