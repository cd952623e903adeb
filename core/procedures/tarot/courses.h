#pragma once

#include "core/procedures/tarot/lanes.h"
#include "core/rolling/step.h"

/// Fitting a lane to the rooms as they really are.
namespace pipdelve::tarot {

/// Where a way that leaves by this mouth, or from further back, meets the outline across its whole width.
std::optional<Point> wallBehind(const Region& outline, const Portal& mouth);

/// Whether a feature stands in the way through this opening.
bool standsIn(const Form& form, const Portal& opening);

/// The lane that was kept for the tie, or else the best like it, from wall to wall. None if nothing so
/// simple serves. It is one square wide if it must be `narrow`.
std::optional<Lane> courseFor(const Step& step, const Spread& spread, Tie tie, bool narrow);

} // namespace pipdelve::tarot
