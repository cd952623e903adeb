#pragma once

#include "core/rolling/step.h"

/// The one band of monsters that lives in a complex.
namespace pipdelve::cave {

bool isLair(const Space& area);
/// Settles the band, once for a level: in the largest cave, the deepest of equals.
void settleBand(Step& step);
/// Moves the band, or the nearer half of a split one, with its treasure to another area.
void moveBand(Step& step, Id area);
/// Draws another band and hoard for the same lair.
void changeBand(Step& step);

} // namespace pipdelve::cave
