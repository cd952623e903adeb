#pragma once

#include "core/procedures/tarot/spread.h"
#include "core/rolling/step.h"

namespace pipdelve::tarot {

/// Digs and fills in halls until they are just those that the cards lying face up, and the doors, call for.
void followLinks(Step& step, Spread& spread);

/// Where a hall one square wide, coming from `from`, meets the outline across its whole width.
std::optional<Point> wallAhead(const Region& outline, Point from, Point way, double reach);

} // namespace pipdelve::tarot
