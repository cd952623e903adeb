#pragma once

#include "core/floorplan/walls.h"

namespace pipdelve {

/// What the `floors` of a level leave of the box. A cave keeps a rim of rock, and a gap that nothing opens on
/// is solid. `seen` is the part that is known, if not all.
Floor outdoorsRound(Id level, const Box& box, const std::vector<FloorPtr>& floors, const Region& seen);

} // namespace pipdelve
