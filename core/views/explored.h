#pragma once

#include "core/map/map.h"

namespace pipdelve {

/// What the party has seen, and nothing else: built up from that, not cut down from the GM's map.
Map exploredView(const Map& map);
/// The same for one part of one level, at a cost that does not depend on the rest. Whatever is as it was in
/// `previous` is shared with that, so that its ink is still remembered.
Map exploredView(const Map& map, Id level, const Box& window, Map previous);

} // namespace pipdelve
