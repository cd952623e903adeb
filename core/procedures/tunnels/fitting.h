#pragma once

#include "core/procedures/tunnels/contact.h"

namespace pipdelve::tunnels {

/// The largest room, up to this size, that the free rock behind the portal holds.
std::optional<Box> cutToFit(const Step& step, const Portal& portal, Id exit, Point size, Walls walls);

/// Gives a chamber, which is still its bare box, the shape of a cave or what its builders made of it.
void shapeChamber(Step& step, Id area);

/// Builds a masonry chamber anew within its bounds, with the furniture that it had. False, with nothing
/// changed, if it can have no other shape there.
bool rebuildChamber(Step& step, Id area);

} // namespace pipdelve::tunnels
