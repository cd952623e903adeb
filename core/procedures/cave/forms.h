#pragma once

#include "core/procedures/cave/rules.h"
#include "core/rolling/placement.h"

/// The shapes of what the die calls for.
namespace pipdelve::cave {

/// In squares, the longer side first.
Point sizeOf(Result cave);

/// The ways in which an outcome can be set down. A crossing's cracks follow its ways on among the exits.
Poses posesFor(const Outcome& outcome, Look look, Stream noise);

} // namespace pipdelve::cave
