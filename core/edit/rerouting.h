#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// A passage that has been stretched to follow a space.
struct Stretched {
    Side end;            ///< its end at that space
    Passage was;         ///< before it was stretched
    Portal mouth;        ///< where that end belongs now, facing into the passage
    bool chosen = false; ///< the GM has put the mouth there, so it stays
};

/// Leaves each as it is if a draughtsman would. Otherwise finds it a new way, with as much of the old one as
/// still serves. A passage that has no room left, and holds nothing, goes, and its neighbours meet.
/// `before` is the map before anything moved.
void reroute(Map& map, const Map& before, std::vector<Stretched> stretched);

} // namespace pipdelve
