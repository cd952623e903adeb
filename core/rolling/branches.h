#pragma once

#include "core/dice/dice.h"
#include "core/edit/picking.h"

namespace pipdelve {

/// A rolled area with all that lies only beyond it. Both throw RequestError if it has no roll behind it.

Things branchOf(const Map& map, Id area);
/// Takes away the area and all that lies only beyond it, and rolls as much again. For a spread or a throw,
/// that is the whole run. `precious` spaces stay, with the areas that they join, and are joined to the new
/// map by tunnels.
void rerollBranch(Map& map, Id area, const Things& precious, EnteredDice dice = {});

/// Takes away all that a run has rolled, and the run. Returns the exit at which it began, open again, if it
/// began at one.
Id takeBackRun(Map& map, Id run);

} // namespace pipdelve
