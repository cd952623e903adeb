#pragma once

#include "core/procedures/cave/foresight.h"
#include "core/rolling/placement.h"

namespace pipdelve::cave {

/// A natural area, shaped and set down to lie close against those that are there. None if the exit is hemmed
/// in.
std::optional<Placement> packed(const Step& step, const Exit& exit, const Outcome& outcome,
                                const Foresight& foresight);

} // namespace pipdelve::cave
