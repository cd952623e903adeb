#pragma once

#include "core/procedures/tarot/spread.h"
#include "core/rolling/step.h"

namespace pipdelve::tarot {

/// Digs and fills in halls until they are just those that the cards lying face up, and the doors, call for.
void followLinks(Step& step, Spread& spread);

/// Takes away the way between two rooms, so that followLinks() makes it anew. False if there was none.
bool fillIn(Step& step, Spread& spread, Edge edge);

} // namespace pipdelve::tarot
