#pragma once

#include "core/map/map.h"

namespace pipdelve::geomorph {

/// Deals with each arm of a piece that leads to a walled side. A room's is cut back to a niche, and a
/// hallway's to where it branches; a hallway that just stops ends in a cave-in or at a statue. Sides that are
/// not yet rolled are left, as is all that the GM has worked on.
void finishArms(Map& map, const Run& run, Id area);

/// After a piece is turned: a cave-in or a statue that has come before a door moves to an end that is now
/// blind, or else is broken up into stones.
void unblockEnds(Map& map, const Run& run, Id area);

} // namespace pipdelve::geomorph
