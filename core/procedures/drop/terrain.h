#pragma once

#include "core/procedures/drop/state.h"
#include "core/rolling/step.h"

namespace pipdelve::drop {

/// Once all its tunnels are dug, a wet cave gets a stream through three to five rooms.
void addTerrain(Step& step, const State& state);

} // namespace pipdelve::drop
