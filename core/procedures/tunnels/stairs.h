#pragma once

#include "core/procedures/tunnels/rules.h"
#include "core/rolling/step.h"

namespace pipdelve::tunnels {

/// Sets a way up or down in a recess or a corner of a chamber, or else along a wall, clear of its doors.
void addStairs(Step& step, Id area, int levelsDown, Purpose beyond);

/// Finds the rolled stairs of a chamber their places again, after its shape has changed.
void resetStairs(Map& map, Id area);

/// Leaves an adventure two ways to other levels, and says what became of the rest.
void thinStairs(Step& step);

} // namespace pipdelve::tunnels
