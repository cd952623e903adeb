#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// Another floor for a cavern, of about its size, that keeps its walls by its ways and gives way to its
/// neighbours. None if this try came to nothing.
std::optional<Region> recarved(const Map& map, const Space& cavern, Random& random);

} // namespace pipdelve
