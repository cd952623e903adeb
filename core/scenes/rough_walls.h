#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Moves what was set out for the straight walls of a piece off those that a cave has made of them, and has
/// what spans reach them again. In masonry nothing changes.
void fitToRoughWalls(Map& map, Id space);

bool spans(const Feature& feature);
/// Only the second, for a cave whose walls have flared round a mouth.
void stretchToRoughWalls(Map& map, Id space);

} // namespace pipdelve
