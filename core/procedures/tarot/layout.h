#pragma once

#include "core/procedures/tarot/spread.h"
#include "core/rolling/step.h"

namespace pipdelve::tarot {

/// Finds ground for the spread, settles where its start is, and draws that room, joined to the step's exit
/// or with stairs of its own.
void layStart(Step& step, Spread& spread);

} // namespace pipdelve::tarot
