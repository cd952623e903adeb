#pragma once

#include "core/generators/cave/rules.h"
#include "core/generators/placement.h"

/// The shapes of what the die calls for.
namespace pipdelve::cave {

/// The ways in which an outcome can be set down. A crossing's cracks follow its ways on among the exits.
Poses posesFor(const Outcome& outcome, Look look, Stream noise);

/// A cavern with lobes, bays and perhaps a pillar, that fills a box of this size about the origin.
Region cavern(Point size, Random& random);

} // namespace pipdelve::cave
