#pragma once

#include "core/procedures/geomorph/lattice.h"
#include "core/rolling/step.h"

namespace pipdelve::geomorph {

/// Rolls the sides of a piece that has just been laid, or with `openings=on-sight` those that can be seen
/// from its way in. The rest wait in the run's record.
void rollOpenings(Step& step, Id area, const Piece& laid, const std::optional<BlockSide>& wayIn);

std::vector<BlockSide> unrolledSides(const Run& run, const Space& area);
/// The pick for rollWaitingSides(), if any unrolled side of the area is in `seen`.
Pick sidesInSight(const Run& run, const Space& area, const Region& seen);
/// The sides that the step's pick names, or else all those of the oldest piece that has any.
void rollWaitingSides(Step& step);
bool hasWaitingSides(const Run& run);
/// Leaves an area's unrolled sides as walls, or those of all the run's areas for none.
void forgetWaitingSides(Run& run, Id area = Id::None);

} // namespace pipdelve::geomorph
