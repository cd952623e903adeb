#pragma once

#include "core/procedures/tunnels/leads.h"

namespace pipdelve::tunnels {

/// Rolls and draws 60 ft of tunnel. With `mustGoOn` it never ends by joining mapped ground.
/// False, with no die read, if there is no room within reach.
bool rollSection(Step& step, const Exit& exit, bool mustGoOn, Reach reach);

/// Whether a whole section can be drawn near the exit, without drawing out a map that is to suit a page.
bool hasRoomForSection(const Step& step, const Exit& exit);

/// The best place in a wall of the run's chambers for a new section to start from, if there is any.
std::optional<Exit> wallForSection(const Step& step);

} // namespace pipdelve::tunnels
