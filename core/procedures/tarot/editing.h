#pragma once

#include "core/procedures/tarot/spread.h"
#include "core/rolling/step.h"

/// What the GM can do with cards on the table. The links, the doors and the reading follow.
/// Each throws RequestError if it cannot be done.
namespace pipdelve::tarot {

void turnRound(Step& step, int place);
void swapCards(Step& step, int a, int b);
void moveDoor(Step& step, Edge edge);

} // namespace pipdelve::tarot
