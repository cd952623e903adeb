#pragma once

#include "core/procedures/tarot/spread.h"
#include "core/rolling/step.h"

/// Settles the ground that each card's room is to have, before any is turned up.
namespace pipdelve::tarot {

/// For all the cards that lie face down, round the rooms that there are. Does nothing if the spread has
/// plots.
void planPlots(const Step& step, Spread& spread);

/// For two cards that have just changed places, each with the size that it had. Neighbours give way as far as
/// they must. Returns how far the room of each place is to be moved. Throws RequestError if there is no room.
std::map<int, Point> replanPlots(Step& step, Spread& spread, int a, int b);

/// The whole squares that a shape takes.
Box squaresOf(const Box& box);

} // namespace pipdelve::tarot
