#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Joins areas of the level that lie close but three or more links apart, by a crawl, a chimney or a window,
/// until it has one such way for every seven areas, or none is left to make. `run` is the one that digs, and
/// then only its own areas count. Returns the new passages.
std::vector<Id> addLoops(Map& map, Id level, const Run* run = nullptr);

} // namespace pipdelve
