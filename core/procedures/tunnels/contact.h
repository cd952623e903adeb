#pragma once

#include "core/edit/clearance.h"
#include "core/rolling/step.h"

/// How a new floor lies against those that are there.
namespace pipdelve::tunnels {

/// Whether a square of rock stands all round a floor, or it may lie wall to wall with the run's masonry.
enum class Walls { Own, Shared };

/// Whether a new floor is in free rock, but for any walls that it may share.
bool hasRoomFor(const Step& step, const Rock& rock, const Region& floor, Walls walls);

/// Whether the floor of `own`, or a new one, has a square of wall or more in common with each that it
/// touches.
bool liesWell(const Step& step, const Region& floor, Id own = Id::None);

/// Whether the floor would meet another at just a corner, with rock on both sides of it.
bool meetsAtACorner(const Map& map, Id level, const Region& floor, Id own = Id::None);

} // namespace pipdelve::tunnels
