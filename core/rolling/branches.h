#pragma once

#include "core/edit/picking.h"

namespace pipdelve {

/// A rolled area with all that lies only beyond it. Both throw RequestError if it has no roll behind it.

Things branchOf(const Map& map, Id area);
/// Takes away the area and all that lies only beyond it, and rolls as much again. For a spread or a throw,
/// that is the whole run. `kept` spaces stay, and are joined to the new map by tunnels.
void rerollBranch(Map& map, Id area, const Things& kept);

} // namespace pipdelve
